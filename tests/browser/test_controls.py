"""No control of a form hides a property of the form that scripts rely on."""

import re

from django.conf import settings

from rulesets.core.discovery import games
from tests.campaigning import playing
from tests.fighting import brawl
from tests.junk.crawling import Reader, forms_from
from tests.web import address

PROPERTIES = """() => {
  const names = [];
  for (const name in document.createElement("form")) names.push(name);
  return names;
}"""
# Neither htmx nor static/js reads these from a form.
HARMLESS = {"name", "title", "target", "hidden", "action", "method", "after", "when"}
# A dialog's form is replaced whole, and never morphed.
HARMLESS_IN_A_DIALOG = {"remove"}
# htmx asks every element for its `form`.
ALSO_READ = {"form"}


def hiding(tab, names):
    return set(names) & (set(tab.evaluate(PROPERTIES)) - HARMLESS | ALSO_READ)


def names_in(forms):
    return {name for form in forms for name in form.names}


def test_the_names_in_templates(tab):
    sources = "".join(each.read_text() for each in (settings.ASSETS / "templates").rglob("*.html"))
    given = re.findall(r"<(?:input|button|select|textarea|fieldset)\b[^>]*", sources)
    names = re.findall(r' (?:name|id)="([^"]*)"', "".join(given))
    # A name may be chosen by an expression, among quoted words.
    assert not hiding(tab, names + re.findall(r"'(\w+)'", " ".join(names)))


@playing(*games())
def test_the_names_that_a_game_makes(tab, table):
    bout, hero = brawl(table), table.hero
    pages = [bout.url(), *map(table.url, ["house_rules", "library", "dashboard"])]
    pages += [address("sheet", hero), address("builder", hero, "awards")]
    reader = Reader("")
    for page in pages:
        reader.feed(table.gm.get(page).content.decode())
    reader.close()
    assert not hiding(tab, names_in(reader.forms))
    assert hiding(tab, names_in(forms_from(table.gm, pages))) <= HARMLESS_IN_A_DIALOG
