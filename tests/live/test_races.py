"""Requests that arrive together. SQLite runs them one by one; PostgreSQL does only if told to."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from io import BytesIO
from threading import Barrier

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.urls import reverse
from PIL import Image

from tabletop.accounts.models import User
from tabletop.campaigns.models import Campaign
from tabletop.characters.models import Character
from tabletop.encounters.viewpoint import FightId
from tabletop.services.fights import spoils
from tests.campaigning import accepted, do, fresh
from tests.factories import PASSWORD, CharacterFactory, PartyMemberFactory, UserFactory
from tests.live.remote import PATIENCE
from tests.playing import act, money
from tests.preparing import add, won
from tests.transfer.helpers import confirmation, download, preview
from tests.web import send, signed_in

pytestmark = pytest.mark.django_db(transaction=True)
CLICKS = 6


def together(*jobs):
    start = Barrier(len(jobs))

    def run(job):
        try:
            connection.ensure_connection()
            start.wait(PATIENCE)
            return job()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


def clicked_many_times(user, click):
    for response in together(*(partial(click, signed_in(user)) for _ in range(CLICKS))):
        accepted(response)


def spending(table, character, times=10):
    gm = signed_in(table.head.user)
    return lambda: [act(gm, character, "spend", amount=1).status_code for _ in range(times)]


def test_joining_many_times_takes_one_seat(table):
    user, url = UserFactory(), reverse("join", args=[table.campaign.invitation])
    clicked_many_times(user, lambda client: send(client, url))
    assert table.campaign.members.filter(user=user).count() == 1


def test_one_of_the_guests_who_want_a_name_gets_it(table):
    url = reverse("join", args=[table.campaign.invitation])
    answers = together(*(partial(send, Client(), url, name="Gil") for _ in range(CLICKS)))
    assert sorted(each.status_code for each in answers) == [200] + [422] * (CLICKS - 1)


def test_a_repeated_click_starts_one_character(owner):
    url = reverse("start", args=["gaia"])
    clicked_many_times(owner, lambda client: send(client, url, key="once"))
    assert Character.objects.count() == 1


def test_a_repeated_click_starts_one_campaign(owner):
    form = {"key": "once", "name": "The Salt Road", "game": "gaia"}
    clicked_many_times(owner, lambda client: send(client, reverse("start_campaign"), **form))
    assert Campaign.objects.count() == 1


def test_a_repeated_click_imports_one_campaign(table):
    content = download(table.gm, "export_campaign", table.campaign)
    form = {"key": "once", "confirm": confirmation(preview(table.gm, "campaign", content))}
    clicked_many_times(table.head.user, lambda client: preview(client, "campaign", content, **form))
    assert Campaign.objects.count() == 2


def test_a_repeated_click_spends_once(table):
    spend = partial(act, amount=3, key="once")
    clicked_many_times(table.anns_seat.user, lambda client: spend(client, table.hero, "spend"))
    assert money(table.hero) == 97


def test_gifts_that_cross_both_arrive(table):
    def giving(client, giver, taker, amount):
        form = {"to": taker.public_id, "amount": amount}
        return lambda: [accepted(do(client, "give", giver, "money", **form)) for _ in range(10)]

    together(
        giving(table.ann, table.hero, table.rival, 1), giving(table.bob, table.rival, table.hero, 3)
    )
    assert (money(table.hero), money(table.rival)) == (120, 80)


def test_portraits_change_during_play(table):
    picture = BytesIO()
    Image.new("RGB", (8, 8)).save(picture, "PNG")

    def paint(client):
        for _ in range(5):
            upload = SimpleUploadedFile("face.png", picture.getvalue())
            accepted(do(client, "set_portrait", table.hero, portrait=upload))

    painters = (partial(paint, each) for each in (table.ann, table.gm))
    together(*painters, spending(table, table.hero), spending(table, table.hero))
    assert money(table.hero) == 80
    assert fresh(table.hero).portrait.jpeg


def test_characters_are_taken_over_during_play(table):
    for number in range(5):
        kept = PartyMemberFactory(seat=table.head, owner=None, money=9, handover=f"link{number}")
        take = partial(send, table.ann, reverse("take_over", args=[kept.handover]))
        together(take, spending(table, kept, 2), spending(table, kept, 2))
        assert (fresh(kept).owner, money(kept)) == (table.anns_seat.user, 5)


def test_guests_sign_up_during_play(table):
    for name in ("gil", "hal", "ida", "jo", "kit"):
        guest = table.guest(name)
        token = guest.session["visitor"]
        theirs = PartyMemberFactory(seat=table.head, owner=None, visitor=token, money=50)
        form = {"username": name, "password1": PASSWORD}
        sign_up = partial(guest.post, reverse("account_signup"), form)
        together(sign_up, spending(table, theirs, 5), spending(table, theirs, 5))
        assert (fresh(theirs).owner.username, money(theirs)) == (name, 40)


def test_an_account_is_deleted_during_play(table):
    leave = partial(table.ann.post, reverse("delete_account"), {"password": PASSWORD})
    _, *spent = together(leave, spending(table, table.hero), spending(table, table.hero))
    assert {*spent[0], *spent[1]} <= {200, 404}
    assert not User.objects.filter(username="ann").exists()


def test_a_character_comes_and_goes_during_play(table):
    user = table.anns_seat.user
    drifter = CharacterFactory(owner=user, finished=True, money=100)

    def drift():
        for _ in range(8):
            accepted(table.post(table.ann, "bring_to_campaign", character=drifter.public_id))
            accepted(do(table.ann, "withdraw", drifter))

    def spend(client):
        return [act(client, drifter, "spend", amount=1).status_code for _ in range(15)]

    table.ann.get("/")
    _, *spent = together(drift, *(partial(spend, signed_in(user)) for _ in range(3)))
    assert money(drifter) == 100 - sum(each.count(200) for each in spent)


def test_of_two_who_claim_one_sword_at_once_one_has_it(table):
    bout = won(table, add(table, "street_thug"))
    here = FightId(table.campaign.public_id, bout.encounter.public_id)
    [club] = spoils.look(table.head.viewer, here).lots
    claims = together(
        *(partial(bout.post, e, "claim_spoils", club.key) for e in (table.ann, table.bob))
    )
    assert sorted(each.status_code for each in claims) == [200, 422]
    gms = [signed_in(table.head.user) for _ in range(2)]
    sharings = together(*(partial(bout.post, each, "share_spoils") for each in gms))
    assert sorted(each.status_code for each in sharings) == [200, 422]
    assert money(table.stash) == 10
