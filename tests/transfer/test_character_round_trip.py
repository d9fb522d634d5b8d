import json
from contextlib import suppress
from random import Random

import pytest
from django.urls import reverse
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from rulesets.core.dice import MAX_DICE, RandomDice
from rulesets.core.errors import Refusal
from rulesets.core.play import playing
from rulesets.core.shape import MAX_LINE
from rulesets.core.sheet import numbers_in
from tabletop.characters.portraits import jpeg_of
from tabletop.history.models import Audience, Entry
from tests.campaigning import accepted, do, filled, fresh, view
from tests.factories import CharacterFactory, PartyMemberFactory
from tests.history.test_any_run import answer
from tests.library.test_library import CHOICES, form
from tests.playing import act, entries, offered, undo
from tests.rulesets.helpers import every_game
from tests.transfer.helpers import CASES, case, download, import_character, paint, past
from tests.web import choose, stored


@pytest.fixture
def schema(client, db):
    published = client.get(reverse("schema")).json()
    return Draft202012Validator(published)


def play(client, hero, random):
    families = {}
    for key in offered(client, hero):
        families.setdefault(key.partition(".")[0], []).append(key)
    for family in random.sample(sorted(families), min(12, len(families))):
        key, inputs = random.choice(families[family]), ()
        with suppress(Refusal):
            inputs = playing.action(stored(hero).scratch(), key).inputs
        act(client, hero, key, **{each.key: answer(each, random) for each in inputs})
    accepted(act(client, hero, "gain", amount=7, reason="Found “under” a bridge"))
    accepted(undo(client, hero, entries(hero)[-1]))


@every_game
def test_a_played_character_comes_back_the_same(game, owner, player, schema, monkeypatch):
    @settings(max_examples=3, phases=[Phase.generate])
    @given(st.integers(0, 2**32))
    def check(seed):
        random = Random(seed)

        def faces(self, number, sides, label):
            return tuple(random.randint(1, sides) for _ in range(number))

        monkeypatch.setattr(RandomDice, "_faces", faces)
        example = random.choice(game.examples).key
        hero = CharacterFactory(
            owner=owner, system=game.slug, example=example, finished=True, money=3_000
        )
        play(player, hero, random)
        paint(hero := fresh(hero))
        content = download(player, "export_character", hero)
        schema.validate(json.loads(content))
        copy = import_character(player, content)
        assert copy.document == hero.document
        assert copy.subject.sheet == hero.subject.sheet
        assert past(copy)[:-1] == past(hero)
        assert jpeg_of(copy) == jpeg_of(hero)
        assert "Imported from a file" in view(player, "history", copy)

    check()


@every_game
def test_a_blank_draft_comes_back_as_a_draft(game, owner, player):
    draft = CharacterFactory(owner=owner, system=game.slug)
    copy = import_character(player, download(player, "export_character", draft))
    assert copy.document == draft.document


def test_the_sample_files_fit_the_schema_and_a_misspelt_key_does_not(schema):
    Draft202012Validator.check_schema(schema.schema)
    for path in CASES.glob("*-*.json"):
        schema.validate(case(path.stem))
    assert not schema.is_valid(case("gaia-keith", nmae="Keith"))


@pytest.mark.parametrize(("table", "kind", "more", "step", "click"), CHOICES, indirect=["table"])
def test_a_campaigns_own_choice_goes_along(table, player, kind, more, step, click):
    table.run("add_to_library", kind, **form(table, kind, name="Moon gift", **more))
    taker = PartyMemberFactory(seat=table.anns_seat, finished=False, approval="building")
    if kind == "element":
        accepted(choose(table.ann, taker, "class", "take build.class magi"))
    accepted(choose(table.ann, taker, step, f"{click} moon_gift"))
    copy = import_character(player, download(table.ann, "export_character", taker))
    assert copy.subject.sheet == stored(taker).sheet
    assert copy.subject.audit.problems == stored(taker).audit.problems


def test_a_roll_of_something_with_the_longest_name_travels(player):
    data = case("soar-wren", name="W" * MAX_LINE)
    data["build"]["skills"][0]["name"] = "S" * MAX_LINE
    hero = import_character(player, data)
    accepted(do(player, "finish", hero))
    rolls = [each.roll for each in numbers_in(stored(hero).sheet.blocks) if each.roll]
    for key in rolls:
        act(player, hero, key, **filled(playing.action(stored(hero).scratch(), key).inputs))
    assert any(each.throws and "SSS" in each.text for each in entries(hero))
    copy = import_character(player, download(player, "export_character", hero))
    assert past(copy)[:-1] == past(hero)


def test_a_file_holds_no_secret_roll_or_gm_note_even_for_the_gm(table):
    accepted(do(table.gm, "gm_notes", table.hero, do="write gm_notes", text="A traitor"))
    accepted(act(table.gm, table.hero, "gain", amount=1, reason="Whispered"))
    Entry.objects.filter(pk=table.last_entry.pk).update(audience=Audience.SECRET)
    assert fresh(table.hero).gm_notes
    for client in (table.gm, table.ann):
        content = download(client, "export_character", table.hero)
        assert b"traitor" not in content
        assert b"Whispered" not in content


def test_another_players_download_holds_only_what_they_may_read(table):
    accepted(act(table.gm, table.hero, "gain", amount=1, reason="Between us"))
    Entry.objects.filter(pk=table.last_entry.pk).update(audience=Audience.GM)
    assert b"Between us" in download(table.ann, "export_character", table.hero)
    url = reverse("export_character", args=[table.hero.public_id])
    assert b"Between us" not in table.bob.get(url).content


def test_the_approving_gm_sees_which_awards_and_dice_were_imported(table):
    at = "2020-01-01T00:00:00Z"
    history = [
        {"at": at, "kind": "award", "text": "Gained 900 gold"},
        {"at": at, "kind": "roll", "text": "Luck", "dice": [["Luck", 6, [6, 6], []]]},
    ]
    data = json.loads(download(table.ann, "export_character", table.hero))
    copy = import_character(table.ann, data | {"history": history})
    accepted(table.post(table.ann, "bring_to_campaign", character=copy.public_id))
    review = view(table.gm, "review", copy)
    assert "It was imported from a file" in review
    assert "Gained 900 gold (imported)" in review
    assert "rolled by the server" not in view(table.gm, "history", copy)
    assert undo(table.gm, copy, entries(copy)[0]).status_code == 422


def test_a_roll_of_as_many_throws_as_the_dice_allow_travels(table):
    accepted(act(table.gm, table.hero, "gain", amount=1))
    Entry.objects.filter(pk=table.last_entry.pk).update(throws=[["", 6, [6], []]] * MAX_DICE)
    copy = import_character(table.ann, download(table.ann, "export_character", table.hero))
    assert past(copy)[:-1] == past(table.hero)
