"""Typesetting a long document in a process of its own, which gives its memory back afterwards.

As a program, it turns the JSON on standard input into a PDF on standard output.
"""

import json
from pathlib import Path

import typst

from tabletop.formats import apart


def _typeset(job: bytes) -> bytes:
    template = Path(json.loads(job)["template"])
    return typst.compile(template, root=template.parent, sys_inputs={"job": job.decode()})


if __name__ == "__main__":
    apart.serve(_typeset)
