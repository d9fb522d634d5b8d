"""The manual's links lead somewhere, and the addresses that it promises exist."""

import re

import pytest
from django.conf import settings
from django.urls import resolve

PAGES = [settings.ASSETS / "README.md", *sorted((settings.ASSETS / "docs").glob("*.md"))]


def anchors(file):
    headings = re.findall(r"^#+ (.+)$", file.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


@pytest.mark.parametrize("file", PAGES, ids=lambda file: file.name)
def test_links(file):
    for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", file.read_text()):
        target = file.parent / path if path else file
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), anchor
    assert file.name == "README.md" or f"(docs/{file.name})" in PAGES[0].read_text()


def test_public_addresses(db, client):
    promised = (settings.ASSETS / "docs/compatibility.md").read_text()
    addresses = set(re.findall(r"`(/[^`]*)`", promised))
    assert client.get("/health").status_code == 200
    # Each must lead to a view of its own, and not to one that happens to match.
    found = {resolve(each).url_name for each in addresses - {"/health"}}
    assert found == {
        *("schema", "examples", "rules", "blank_pdf", "shared_sheet", "shared_pdf", "shared_roll"),
        *("invitation", "handover", "sheet", "pdf", "export_character", "dashboard", "encounter"),
        *("export_campaign", "export_library", "offered_seat", "screen"),
    }
