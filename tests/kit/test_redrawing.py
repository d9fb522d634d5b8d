"""A page that is drawn from what a change has just saved is the page that a reload would give."""

import re

from tests.campaigning import accepted, every_game
from tests.factories import PartyMemberFactory
from tests.fighting import brawl
from tests.playing import IN_A_PAGE
from tests.web import address


def main_of(response):
    page = re.search(r"<main .*</main>", accepted(response).content.decode(), re.DOTALL)[0]
    return re.sub(r'(data-key|name="key" value)="\w+"', "", page)


def check(client, page, url, **data):
    before = main_of(client.get(page, headers=IN_A_PAGE))
    headers = IN_A_PAGE | {"HX-Current-URL": f"http://testserver{page}"}
    answer = main_of(client.post(url, data, headers=headers))
    assert before != answer == main_of(client.get(page, headers=IN_A_PAGE))


@every_game
def test_after_an_attack(table):
    bout = brawl(table)
    check(table.ann, bout.url(), bout.url("attack", table.hero), target=bout.ogre.public_id)
    check(
        table.gm, bout.url(), bout.url("attack", bout.ogre), target=table.hero.public_id, harm=999
    )


def test_after_a_click_in_the_builder(table):
    draft = PartyMemberFactory(
        seat=table.anns_seat, example="duelist", finished=False, approval="building"
    )
    page, url = (address(name, draft, "levels") for name in ("builder", "choose"))
    check(table.ann, page, url, do="lower build.bought.focus_damage")
