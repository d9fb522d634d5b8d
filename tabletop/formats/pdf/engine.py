"""The one typst compiler of this process. Finding the host's fonts is too slow to repeat."""

from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any, Literal, cast

import typst
from django.conf import settings

TEMPLATES: Path = settings.ASSETS / "templates" / "printing"

# Typst remembers its work for the last ten documents, which is 60 MB of sheets. Each blank document
# that follows a sheet pushes some of that out, and what all sheets share stays.
BLANKS = 3

# A compiler holds its inputs, so it can serve only one thread.
_typesetter = ThreadPoolExecutor(1, "typesetter")


@cache
def _compiler() -> typst.Compiler:
    return typst.Compiler(root=TEMPLATES, font_paths=typst.Fonts())


def _compile(source: Any, format: Literal["pdf", "png"] = "pdf", **options: Any) -> bytes:
    return cast(bytes, _compiler().compile(source, format=format, **options))


def typeset(source: Path | bytes, **options: Any) -> bytes:
    done = _typesetter.submit(_compile, source, **options)
    for _ in range(BLANKS):
        _typesetter.submit(_compile, b"", sys_inputs={})
    return done.result()
