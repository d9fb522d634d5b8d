"""Decoding in a process of its own. A small file can take gigabytes, which a server would keep."""

import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

import rulesets
from rulesets.core.errors import Refusal

GIVE_UP_SECONDS = 30
_REFUSED = 3


def run(
    module: str,
    content: bytes,
    what: str,
    unreadable: str,
    seconds: int = GIVE_UP_SECONDS,
    arguments: Sequence[str] = (),
) -> bytes:
    """`module`, as a program, calls `serve`."""
    try:
        done = subprocess.run(
            [sys.executable, "-m", module, *arguments],
            input=content,
            capture_output=True,
            cwd=Path(rulesets.__file__).parent.parent,
            timeout=seconds,
        )
    except subprocess.TimeoutExpired:
        raise Refusal(f"That {what} takes too long. Try a smaller one.") from None
    if done.returncode:
        raise Refusal(done.stdout.decode() if done.returncode == _REFUSED else unreadable)
    return done.stdout


def serve(convert: Callable[[bytes], bytes]) -> None:
    try:
        sys.stdout.buffer.write(convert(sys.stdin.buffer.read()))
    except Refusal as refusal:
        sys.stdout.buffer.write(str(refusal).encode())
        sys.exit(_REFUSED)
