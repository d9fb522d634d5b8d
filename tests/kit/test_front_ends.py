"""What the import contracts cannot see: a front end leaves storing to the services."""

import ast

from django.conf import settings

STORING = {"objects", "atomic", "create", "update", "bulk_create", "get_or_create", "touch"}
# A service may have one of these names, and is called through its module.
ON_A_ROW = {"save", "delete"}


def stores(tree):
    modules = {
        name.name
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom) and node.module.startswith("tabletop.")
        for name in node.names
    }
    return [
        ast.unparse(node)
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute)
        and node.attr in STORING | ON_A_ROW
        and (node.attr == "objects" or ast.unparse(node.value) not in modules)
        # Jinja's environment has `update`, django-allauth's forms `save`, and a router `delete`.
        and not ast.unparse(node).startswith(("env.", "super().", "routes."))
    ]


def test_the_check_finds_a_query_a_save_and_a_transaction():
    code = "from tabletop.x import Entry\nEntry.objects\nrow.save()\ntransaction.atomic"
    assert len(stores(ast.parse(code))) == 3


def test_no_view_queries_saves_or_opens_a_transaction():
    sources = [
        p for end in ("web", "api") for p in (settings.ASSETS / "tabletop" / end).rglob("*.py")
    ]
    assert sources
    assert [each for path in sources for each in stores(ast.parse(path.read_text()))] == []
