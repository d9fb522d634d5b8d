"""A link to pass on, with its QR code."""

from typing import NamedTuple

import segno
from django.http import HttpRequest
from markupsafe import Markup

from tabletop.web.kit.addresses import is_loopback, shareable


class Link(NamedTuple):
    """An address to pass to someone else."""

    url: str

    @property
    def works_only_here(self) -> bool:
        return is_loopback(self.url)

    @property
    def qr(self) -> Markup:
        code = segno.make_qr(self.url)
        return Markup(
            code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title="QR code of the link")
        )


def link(request: HttpRequest, path: str) -> Link:
    return Link(shareable(request, path))
