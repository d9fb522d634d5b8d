"""Another server may change the database at any time, and tells this one nothing."""

from tabletop.campaigns.models import Campaign
from tabletop.characters.models import Character


def read(character):
    return Character.objects.get(pk=character.pk).subject


def test_answers_last_only_while_the_document_and_the_rules_do(table):
    first = read(table.hero)
    assert read(table.hero) is first

    document = table.hero.document | {"name": "Renamed elsewhere"}
    Character.objects.filter(pk=table.hero.pk).update(document=document)
    assert read(table.hero).sheet.name == "Renamed elsewhere"

    points = read(table.hero).audit.budgets["points"].total
    Campaign.objects.update(switches={"starting_points": 25 + 7}, rules_stamp="elsewhere")
    assert read(table.hero).audit.budgets["points"].total == points + 7
