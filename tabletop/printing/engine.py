"""The one typst compiler of this process. Finding the host's fonts is too slow to repeat."""

from functools import cache
from pathlib import Path
from threading import Lock
from typing import Any, cast

import typst
from django.conf import settings

TEMPLATES: Path = settings.ASSETS / "templates" / "printing"

# A compiler holds its inputs, so it can serve only one thread at a time.
_turn = Lock()


@cache
def _compiler() -> typst.Compiler:
    return typst.Compiler(root=TEMPLATES, font_paths=typst.Fonts())


def typeset(source: Path | bytes, **options: Any) -> bytes:
    with _turn:
        return cast(bytes, _compiler().compile(cast(Any, source), format="pdf", **options))
