"""A few bad values in every field of a fight's dialogs, in every game."""

import re
from itertools import product

from django.db import transaction

from tests.campaigning import every_game, playing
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


@playing("srpg")
def test_nothing_sent_to_a_board_is_a_server_error(table):
    bout, statuses = brawl(table).on_board("street"), set()
    line, door = {"x1": 0, "y1": 0, "x2": 100, "y2": 100, "kind": "wall"}, "300 500 400 500"
    good = {
        ("add_board",): {"source": "blank", "width": 5, "height": 5},
        ("configure_board",): {"metres": 1, "width": 5, "height": 5, "light": 1},
        ("draw_line",): line,
        ("mark_cover",): {"square": "A1", "level": 1},
        ("erase_from_board",): {"x": 0, "y": 0},
        ("use_door",): {"door": door, "fighter": "", "opening": "yes"},
        ("keep_board",): {"name": "Street"},
        ("walk", table.hero): {"to": "E9", "seen": ""},
        ("put_fighter", table.hero): {"to": "E9"},
    }
    for route, answers in good.items():
        for name, junk in product(answers, JUNK):
            with transaction.atomic():
                sent = send(table.gm, bout.url(*route), "/nowhere", **answers | {name: junk})
                statuses.add(sent.status_code)
                transaction.set_rollback(True)
    assert statuses == {200, 404, 422}
    for junk in (*JUNK, "ZZ999", table.hero.public_id):
        assert bout.get(table.ann, "board_view", at=junk, hold=junk).status_code == 200


@every_game
def test_the_attack_form_is_redrawn_whatever_has_been_typed(table):
    bout = brawl(table)
    form = bout.get(table.gm, "attack", table.hero).content.decode()
    names = set(re.findall(r' name="(\w+)"', form))
    for junk in JUNK:
        answers = dict.fromkeys(names, junk)
        assert bout.get(table.gm, "attack", table.hero, **answers).status_code == 200
