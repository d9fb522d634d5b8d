"""Playing a character through the site's own addresses."""

import html
import re

from tests.web import address, send, stored

IN_A_PAGE = {"HX-Request": "true"}


def act(client, character, action, /, **data):
    return send(client, address("act", character, action), address("sheet", character), **data)


def ask(client, character, action):
    return client.get(address("ask", character, action), headers=IN_A_PAGE)


def entries(character):
    return [change.entry for change in character.changes.order_by("id")]


def undo(client, character, entry, **data):
    url = address("undo", character, entry.public_id)
    return send(client, url, address("history", character), **data)


def money(character):
    return stored(character).character.state.money


def item_id(character, name):
    return next(each.item.id for each in stored(character).load if each.name == name)


def offered(client, character, way="ask|act"):
    """The keys of the actions that the sheet, the gear page and the Advance page offer."""
    pages = [("sheet",), ("inventory",), ("builder", "awards")]
    text = "".join(client.get(address(n, character, *more)).content.decode() for n, *more in pages)
    keys = re.findall(rf'/{character.public_id}/(?:{way})/([^"?]+)', html.unescape(text))
    return list(dict.fromkeys(keys))
