import re

from django.test import Client
from django.urls import reverse

from tests.campaigning import accepted, fresh, refusal, view
from tests.factories import PASSWORD, CampaignFactory, UserFactory
from tests.web import address, send, signed_in, words


def seated_guest(table):
    guest = table.guest()
    accepted(table.post(guest, "build_in_campaign", start="duelist"))
    return guest, table.campaign.members.get(name="Gil"), table.newest


def sign_in(client, name):
    form = {"login": name, "password": PASSWORD, "next": reverse("campaigns")}
    return client.post(reverse("account_login"), form, follow=True)


def say_yes(client, asked):
    seen = re.search(r'name="seen" value="(.*?)"', asked.content.decode())[1]
    return client.post(asked.redirect_chain[-1][0], {"seen": seen})


def link_for(table, seat):
    table.run("offer_seat", seat.public_id)
    return reverse("take_seat_again", args=[fresh(seat).seat_link])


def test_signing_in_on_a_guests_phone_asks_and_takes_nothing(table):
    phone, seat, character = seated_guest(table)
    for _ in range(2):
        assert "The seat of Gil in The Salt Road" in words(sign_in(phone, "ann"))
        assert (fresh(seat).user, fresh(character).owner) == (None, None)
        phone.post(reverse("account_logout"))
        assert "Kaede" in view(phone, "sheet", character)
    accepted(table.post(phone, "build_in_campaign"))
    assert table.newest.visitor == seat.visitor


def test_the_guest_outlasts_a_borrowers_session_being_ended_elsewhere(table):
    phone, _, character = seated_guest(table)
    borrower = UserFactory(username="cy")
    sign_in(phone, "cy")
    borrower.set_password("another one")
    borrower.save()
    assert "Kaede" in view(phone, "sheet", character)


def test_saying_yes_as_a_member_leaves_one_seat_with_all_that_both_had(table):
    phone, _, character = seated_guest(table)
    accepted(table.post(phone, "begin_journal_page", title="Diary"))
    assert say_yes(phone, sign_in(phone, "ann")).url == reverse("campaigns")
    assert table.campaign.members.count() == 3
    assert fresh(character).owner == table.anns_seat.user
    assert table.campaign.journal.get().author == table.anns_seat


def test_yes_moves_only_what_was_shown(table):
    phone, seat, _ = seated_guest(table)
    asked = sign_in(phone, "ann")
    table.rival.owner, table.rival.visitor = None, seat.visitor
    table.rival.save()
    assert "has changed" in words(say_yes(phone, asked))
    assert fresh(seat).user is None


def test_a_link_seats_a_guest_again_once(table):
    lost, seat, character = seated_guest(table)
    link, new = link_for(table, seat), Client()
    assert fresh(seat).seat_link in table.gm.get(table.url("people")).content.decode()
    assert fresh(seat).seat_link not in table.ann.get(table.url("people")).content.decode()
    for _ in range(2):
        accepted(send(new, link, key="same"))
    assert "Kaede" in view(new, "history", character)
    assert "Gil was seated again" in table.read(table.ann, "log")
    assert send(Client(), link).status_code == 404
    assert lost.get(table.url("dashboard")).status_code == 404


def test_the_link_gives_nothing_outside_its_campaign(table):
    lost, seat, _ = seated_guest(table)
    other = CampaignFactory()
    accepted(send(lost, reverse("join", args=[other.invitation]), name="Gil"))
    lost.post(reverse("start", args=["soar"]))
    new = signed_in(UserFactory())
    accepted(send(new, link_for(table, seat)))
    for page in (address("dashboard", other), address("history", table.newest)):
        assert (new.get(page).status_code, lost.get(page).status_code) == (404, 200)


def test_a_link_dies_when_it_is_revoked_or_the_guest_signs_up(table):
    guest, seat, _ = seated_guest(table)
    link = link_for(table, seat)
    assert "Send it to them" in refusal(send(table.gm, link))
    table.run("offer_seat", seat.public_id, revoke="yes")
    assert send(Client(), link).status_code == 404
    link = link_for(table, seat)
    guest.post(reverse("account_signup"), {"username": "gil", "password1": PASSWORD})
    assert send(Client(), link).status_code == 404
