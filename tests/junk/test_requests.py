"""No malformed request is a server error."""

import re
from urllib.parse import quote

import pytest
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.test.client import BOUNDARY, encode_multipart
from django.urls import reverse

from rulesets.core.discovery import games
from tests import postgres
from tests.access.routes import TABLE, url_of
from tests.campaigning import playing
from tests.factories import CharacterFactory
from tests.fighting import brawl
from tests.junk.crawling import Form, forms_from
from tests.junk.probe import some
from tests.playing import IN_A_PAGE
from tests.web import address, send

# What PostgreSQL refuses and SQLite does not.
UNSTORABLE = ["a\0b", "x" * 201, str(2**63)]
TEXTS = [
    *("", " ", "\n", "-1", "0", "1.5", "1e999", "NaN", "²", "٣", "10000", str(2**31), "9" * 5000),
    *("x" * 200, "x" * 30_000, "ß" * 150, "ﷺ" * 200, "😀\u202e", "{0}%s{{", "[]", "null", "../.."),
    *("a\r\nb: c", "//[", "1000d1000000", "1 " * 1001),
]
OTHERS = [b"\xed\xa0\x80", b"\xff\xfe", ["1", "1"], ["", "junk"], [], "A FILE"]
QUERY_NAMES = {"next"} | {
    name
    for source in (settings.ASSETS / "tabletop").rglob("*.py")
    for name in re.findall(r'request\.GET(?:\.get\(|\[)"(\w+)"', source.read_text())
}


def spoil(probe, client, form, values):
    """One field at a time, so that the rest of the form gets past its checks."""
    for name in sorted(form.names):
        for junk in values(name):
            if name == "do" and isinstance(junk, str) and " " in form.answers.get(name, ""):
                junk = f"{form.answers[name].rpartition(' ')[0]} {junk}"
            sent = SimpleUploadedFile("a", b"\0") if junk == "A FILE" else junk
            with probe.trying(client, form.url, name, junk):
                probe.saw(send(client, form.url, form.page, **form.answers | {name: sent}))


def a_sample(form, always=()):
    rest = [each for each in UNSTORABLE + TEXTS + OTHERS if each not in always]
    return lambda name: [*always, *some(rest, 1, form.kind, name)]


@playing("soar")
def test_every_form(table, things, probe):
    urls = [url_of(row, things) for row in TABLE]
    slow = {"pdf", "blank_pdf", "party_pdf", "shared_pdf", "rehearse"}
    pages = [url for url in urls if Form(url, "").route not in slow]
    stranger = Client()
    forms = [(table.gm, each) for each in forms_from(table.gm, pages)]
    forms += [(stranger, each) for each in forms_from(stranger, pages)]
    for row, url in zip(TABLE, urls, strict=True):
        answers = {key: things.get(each, each) for key, each in (row.posted or {}).items()}
        forms.append((table.gm, Form(url, "/nowhere", answers, set(answers))))
    # With no mail, this form is not drawn, but it is still answered.
    forms.append((stranger, Form(reverse("account_reset_password"), "/", names={"email"})))
    assert {"account_signup", "join", "choose", "attack"} <= {form.route for _, form in forms}
    for client, form in {form.kind: (client, form) for client, form in forms[::-1]}.values():
        form.page = "/nowhere"
        spoil(probe, client, form, a_sample(form, UNSTORABLE if postgres.URL else ()))
    assert min(probe.statuses[200], probe.statuses[422]) > 100


@playing(*games())
def test_the_forms_that_each_game_makes(table, probe):
    bout, hero = brawl(table), table.hero
    draft = CharacterFactory(owner=table.head.user, system=hero.system)
    pages = [bout.url(), table.url("house_rules"), table.url("library"), table.url("dashboard")]
    pages += [address("sheet", hero), address("inventory", hero)]
    pages += [address("builder", hero, "awards")]
    pages += [address("builder", draft, step) for step in draft.subject.steps]
    for form in forms_from(table.gm, pages):
        spoil(
            probe,
            table.gm,
            form,
            lambda name, form=form: some(
                UNSTORABLE + TEXTS + OTHERS, 1, hero.system, form.kind, name
            ),
        )
    assert min(probe.statuses[200], probe.statuses[422]) > 10


@playing("soar")
def test_every_query_string_and_part_of_a_path(table, things, probe):
    gm, values = table.gm, UNSTORABLE + TEXTS + OTHERS[:2]
    assert {"q", "page", "so_far"} <= QUERY_NAMES
    for row in TABLE:
        url = url_of(row, things)
        for junk in [UNSTORABLE[0], *some(values, 1, row.call)]:
            query = "&".join(f"{name}={quote(junk)}" for name in sorted(QUERY_NAMES))
            with probe.trying(gm, url, query):
                probe.saw(gm.get(f"{url}?{query}&%&=&{query}"))
            for argument in row.call.split()[1:]:
                part = re.escape(things.get(argument, argument))
                spoilt = re.sub(rf"(?<=[/-]){part}(?=[/-]|$)", quote(junk, safe=""), url)
                for method in (gm.get, gm.post):
                    with probe.trying(gm, method.__name__, spoilt):
                        probe.saw(method(spoilt, headers=IN_A_PAGE))
    assert min(probe.statuses[200], probe.statuses[404]) > 100


@playing("soar")
def test_the_page_that_a_change_says_it_came_from(table, things, probe):
    pages = [
        "http://[",
        "//[",
        "\0",
        "http://testserver:x/",
        "http://testserver//[",
        "?" + "&" * 2000,
    ]
    pages += ["http://testserver/characters/?" + "a&" * 2000]
    for row in TABLE:
        for argument in row.call.split()[1:]:
            url = url_of(row, things).replace(things.get(argument, argument), "a\0")
            pages.append(f"http://testserver{url}")
    for page in dict.fromkeys(pages):
        with probe.trying(table.gm, page):
            headers = IN_A_PAGE | {"HX-Current-URL": page}
            probe.saw(table.gm.post(table.url("invite"), headers=headers))
    assert probe.statuses[400] > 50
    assert probe.statuses[200]


@pytest.mark.parametrize("onward", ["//[", "nowhere", "/\0", "/a\r\nb: c", "//example.org/"])
def test_the_page_to_go_on_to_after_signing_in(player, onward):
    response = player.get(reverse("account_login"), {"next": onward})
    assert response.status_code == 302
    assert not response.url.startswith("//")


@pytest.mark.parametrize(
    ("content_type", "body"),
    [
        # Half a surrogate pair, which only another charset can spell.
        (
            f"multipart/form-data; boundary={BOUNDARY}; charset=utf-7",
            encode_multipart(BOUNDARY, {"name": "+2AA-"}),
        ),
        ("application/x-www-form-urlencoded; charset=utf-7", b"name=%2B2AA-"),
        ("application/x-www-form-urlencoded", b"a=1&" * 1001),
        ("multipart/form-data", b"name=Gil"),
    ],
)
def test_a_body_that_is_no_form_is_a_bad_request(table, client, content_type, body):
    url = reverse("join", args=[table.campaign.invitation])
    assert client.generic("POST", url, body, content_type).status_code == 400
