"""No control of a form hides a property of the form that scripts rely on."""

import re

from django.conf import settings

from rulesets.core.discovery import games
from tests.campaigning import playing
from tests.fighting import brawl
from tests.junk.crawling import forms_from
from tests.web import address

PROPERTIES = """() => {
  const names = [];
  for (const name in document.createElement("form")) names.push(name);
  return names;
}"""
# These only mirror an attribute, and neither htmx nor static/js reads them from a form.
HARMLESS = {"name", "title", "target", "hidden", "action", "method", "style", "role", "part"}
# htmx asks every element for its `form`.
ALSO_READ = {"form"}


def hiding(tab, names):
    return set(names) & (set(tab.evaluate(PROPERTIES)) - HARMLESS | ALSO_READ)


def test_the_names_in_templates(tab):
    sources = "".join(each.read_text() for each in (settings.ASSETS / "templates").rglob("*.html"))
    given = re.findall(r'<(?:input|button|select|textarea|fieldset)\b[^>]*', sources)
    names = re.findall(r' (?:name|id)="([^"]*)"', "".join(given))
    assert not hiding(tab, [word for name in names for word in re.findall(r"[-\w]+", name.replace("{{ id }}", ""))])


@playing(*games())
def test_the_names_that_a_game_makes(tab, table):
    bout, hero = brawl(table), table.hero
    pages = [bout.url(), *map(table.url, ["house_rules", "library", "dashboard"])]
    pages += [address("sheet", hero), address("builder", hero, "awards")]
    assert not hiding(tab, {name for form in forms_from(table.gm, pages) for name in form.names})
