"""A few bad values in every field of a fight's dialogs, in every game."""

import re

from django.db import transaction

from tests.campaigning import every_game
from tests.fighting import brawl
from tests.playing import IN_A_PAGE
from tests.web import send

JUNK = ("", "junk\0", "-1", "9" * 30)


def dialogs(table, bout):
    page = bout.get(table.gm).content.decode()
    urls = set(re.findall(r'hx-get="([^"?]+)', page))
    others = (table.rival.public_id, bout.ogre.public_id, "/skill.", "/copy/")
    return sorted(url for url in urls if not any(each in url for each in others))


@every_game
def test_no_answer_to_any_dialog_is_a_server_error(table):
    bout = brawl(table)
    table.npc("Troll")
    bout.strike(bout.ogre, table.hero, outcome="miss")
    statuses = set()
    for url in dialogs(table, bout):
        form = table.gm.get(url, headers=IN_A_PAGE).content.decode()
        for name in set(re.findall(r'<(?:input|select|textarea)[^>]* name="(\w+)"', form)):
            for junk in JUNK:
                with transaction.atomic():
                    statuses.add(send(table.gm, url, "/nowhere", **{name: junk}).status_code)
                    transaction.set_rollback(True)
    assert statuses == {200, 422}


@every_game
def test_the_attack_form_is_redrawn_whatever_has_been_typed(table):
    bout = brawl(table)
    form = bout.get(table.gm, "attack", table.hero).content.decode()
    names = set(re.findall(r' name="(\w+)"', form))
    for junk in JUNK:
        answers = dict.fromkeys(names, junk)
        assert bout.get(table.gm, "attack", table.hero, **answers).status_code == 200
