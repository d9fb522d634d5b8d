"""The manual's links lead somewhere, and the addresses that it promises exist."""

import re

import pytest
from django.conf import settings
from django.urls import resolve

PAGES = [settings.ASSETS / "README.md", *sorted((settings.ASSETS / "docs").glob("*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), anchor
    assert page.name == "README.md" or f"(docs/{page.name})" in PAGES[0].read_text()


def test_public_addresses(db, client):
    promised = (settings.ASSETS / "docs/compatibility.md").read_text()
    addresses = set(re.findall(r"`(/[^`]*)`", promised))
    assert client.get("/health").status_code == 200
    # Each must lead to a view of its own, and not to one that happens to match.
    found = {resolve(each).url_name for each in addresses - {"/health"}}
    assert found == {
        *("schema", "examples", "rules", "blank_pdf", "shared_sheet", "shared_pdf", "shared_roll"),
        *("invitation", "handover", "sheet", "pdf", "export_character", "dashboard", "encounter"),
        *("export_campaign", "export_library"),
    }
