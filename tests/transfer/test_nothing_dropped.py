"""Whatever can be kept goes out and comes back, however much of it there is."""

import json
from datetime import timedelta
from typing import get_args

import pytest
from django.utils import timezone

from rulesets.core import library
from rulesets.core.changes.command import Perform
from rulesets.core.discovery import games
from rulesets.core.files import character_file
from rulesets.core.files.attachments import HistoryRecord
from rulesets.core.inputs import inputs_of
from tabletop.campaigns.models import Campaign, LibraryEntry
from tabletop.characters.models import Character, ConsentRequest
from tabletop.chronicle.models import Division, JournalPage
from tabletop.encounters.models import Call, Encounter
from tabletop.formats.archive import container
from tabletop.formats.spreadsheet.table import MAX_ROW_BYTES
from tabletop.history.events import Event
from tabletop.history.models import Change, Entry
from tabletop.pictures.models import Picture
from tabletop.services import together
from tabletop.services.library import listing
from tabletop.services.transfer import characters
from tabletop.threads.models import Post, Roll, Thread, Version
from tests.campaigning import accepted, do, fresh, playing, view
from tests.factories import CampaignFactory, MemberFactory
from tests.playing import act, entries, undo
from tests.storytelling import Story, hang
from tests.transfer.archives import import_campaign, unzipped
from tests.transfer.helpers import case, download, import_character, past
from tests.transfer.test_campaign_round_trip import contents, log
from tests.transfer.test_spreadsheet import stock
from tests.web import signed_in

# Accounts, secrets, what a server makes for itself, and what only undo needs.
NOT_CARRIED = {
    Campaign: "public_id rules_stamp invitation gm_version player_version shown_page shown_at",
    LibraryEntry: "campaign",
    Character: "public_id owner visitor campaign switches handover kept_for share imported "
    "portrait_version keeper",
    ConsentRequest: "public_id key character",
    JournalPage: "public_id campaign author shown_to",
    Division: "campaign closed_by",
    Encounter: "public_id campaign state thread day odds spoils shared_by",
    Call: "encounter entry lines cast way_back attack",
    Entry: "public_id key imported actor campaign member data public_roll undoes departed",
    Change: "entry character edits",
    # What these refer to is compared in tests/threads/test_moving.py.
    Thread: "public_id key campaign readers scene",
    Post: "public_id key thread author character mentioned whisper quotes entry",
    Version: "post",
    Roll: "post character entry player",
    Picture: "public_id campaign post page draft uploader jpeg size",
}


def moved(table, player):
    return import_campaign(player, download(table.gm, "export_campaign", table.campaign))


def test_every_column_is_carried_or_is_known_not_to_be(table, bout, player):
    bout.strike(table.hero, bout.ogre, harm=1)
    table.run("add_to_library", "item", name="Rope")
    table.run("offer_in_library", "rope", hide="yes")
    table.hero.requests.create(key="k", command={"action": "gain"}, text="Gold", declined="No")
    table.campaign.journal.create(title="Binned", text="Words", deleted=True)
    accepted(do(table.gm, "delete", table.npc()))
    story = Story(table)
    story.edit(table.anns_seat, story.say(table.anns_seat, "@bob [[d6]]", voice="ooc"), "Rather")
    story.ask(table.hero)
    hang(table.campaign, banner=True, caption="Dunes")
    accepted(do(table.bob, "delete", table.rival))
    brought = [["element", "moon", {"name": "Moon"}, True]]
    Character.objects.filter(pk=table.hero.pk).update(library=brought)
    Campaign.objects.update(
        pitch="Salt", build_notes="Any", archived=True, typed_dice=False, open_sheets=False
    )

    def rows(model):
        left_out = ["id", *NOT_CARRIED[model].split()]
        names = [each.name for each in model._meta.concrete_fields if each.name not in left_out]
        return list(model.objects.order_by("pk").values(*names))

    before = {model: rows(model) for model in NOT_CARRIED}
    copy = moved(table, player)
    for model, there in before.items():
        assert rows(model)[len(there) : 2 * len(there)] == there, model
    assert "Bring back" in view(player, "dashboard", copy)


def test_every_kind_of_entry_has_a_place_in_a_file():
    assert {each.kind for each in Event} <= set(
        get_args(HistoryRecord.model_fields["kind"].annotation)
    )


def test_texts_and_fights_of_any_length(table, bout, player):
    bout.strike(table.hero, bout.ogre, harm=1)
    long, call = "x" * 50_000, Call.objects.latest("pk")
    throws = [["", 6, [6] * 1_001, []]] * 2
    Entry.objects.filter(pk=call.entry_id).update(
        reason=long, result=long, price=long, throws=throws, event="plain", data={"words": long}
    )
    Call.objects.filter(pk=call.pk).update(lines=call.lines * 1_001, round=10_001)
    copy = moved(table, player)
    assert contents(copy) == contents(fresh(table.campaign))
    assert log(copy)[:-1] == log(table.campaign)
    alone = import_character(player, download(table.ann, "export_character", table.hero))
    assert past(alone)[:-1] == past(table.hero)


def test_an_archive_is_never_out_of_proportion(table, player, monkeypatch):
    monkeypatch.setattr(container, "ALWAYS_ALLOWED", 10**5)
    for _ in range(50):
        table.campaign.journal.create(title="Chant", text="om " * 6_000)
    assert "padding" in unzipped(download(table.gm, "export_campaign", table.campaign))
    assert contents(moved(table, player)) == contents(table.campaign)


def test_the_log_keeps_its_order_and_its_undos_under_a_wrong_clock(table, player, monkeypatch):
    monkeypatch.setattr("tabletop.db.batches.AT_A_TIME", 2)
    accepted(act(table.gm, table.hero, "gain", amount=1))
    first = entries(table.hero)[-1]
    Entry.objects.filter(pk=first.pk).update(created=timezone.now() + timedelta(days=365))
    accepted(act(table.gm, table.rival, "gain", amount=2))
    accepted(undo(table.gm, table.hero, first))
    old = [{"at": "2020-01-01T00:00:00Z", "text": "Born"}]
    keith = import_character(table.ann, case("gaia-keith", history=old))
    accepted(table.post(table.ann, "bring_to_campaign", character=keith.public_id))
    copy = moved(table, player)
    assert log(copy)[:-1] == log(table.campaign)
    assert contents(copy)["histories"] == contents(table.campaign)["histories"]


def test_the_log_keeps_the_lines_of_a_character_who_has_left_for_the_gm_alone(table, player):
    accepted(act(table.gm, table.hero, "gain", amount=7))
    alone = table.last_entry.text
    together.do(table.head.viewer, "both", table.campaign.public_id, Perform("gain", {"amount": 9}))
    shared = table.last_entry.changes.get(character=table.hero).text
    accepted(table.post(table.ann, "leave"))
    copy = moved(table, player)
    again = import_campaign(player, download(player, "export_campaign", copy))
    for line in (f"Hero: {alone}", f"Hero: {shared}", f"Rival: {shared}"):
        assert line in view(player, "log", again)
    seen = view(signed_in(MemberFactory(campaign=again).user), "log", again)
    assert (f"Rival: {shared}" in seen, f"Hero: {shared}" in seen) == (True, False)


@pytest.mark.parametrize(("limit", "most"), [("MAX_HISTORY", 3), ("PLAIN_BYTES", 500)])
def test_a_history_too_long_to_spell_out(table, monkeypatch, limit, most):
    monkeypatch.setattr(characters, limit, most)
    monkeypatch.setattr(characters, "LATEST", 2)
    for number in range(5):
        accepted(act(table.gm, table.hero, "gain", amount=1, reason=f"Wages {number}"))
    accepted(undo(table.gm, table.hero, entries(table.hero)[-1]))
    content = download(table.ann, "export_character", table.hero)
    earlier, last = json.loads(content)["history"]
    assert (earlier["reason"], last["undoes"]) == ("Wages 4", 0)
    assert character_file.read(content).character.name == "Hero"
    assert past(import_character(table.ann, content))[:-1] == past(table.hero)


def test_a_character_with_every_text_at_its_longest(player):
    line, words = "😀" * 200, "😀" * 2_000
    row = {"name": line, "description": words}
    data = case("soar-wren", items=[{"notes": words, "custom": {"kind": "item", **row}}] * 200)
    data["build"] |= {"abilities": [row] * 200, "flaws": [row] * 200}
    data["committed"] = data["build"]
    hero = import_character(player, json.dumps(data, ensure_ascii=False).encode())
    content = download(player, "export_character", hero)
    assert len(content) > 10**7
    assert character_file.read(content).character.document() == hero.document


def test_too_many_values_are_refused_but_commas_in_a_text_are_none():
    assert character_file.parse(rb'{"a": "\",,,,[[{{"}', 1)
    with pytest.raises(character_file.Unreadable, match="at most 3 values"):
        character_file.parse(rb'{"a": "\\", "b": [[]]}', 3)


@pytest.mark.parametrize("game", games().values(), ids=games())
def test_the_longest_library_entry_fits_in_a_row(game):
    def longest(asked):
        return 4 * asked.most + 4 if asked.kind == "text" else 12 + len(str(list(asked.options)))

    for shape in library.kinds(game).values():
        # With room for the key, the empty cells and the header.
        assert sum(map(longest, inputs_of(shape))) + 1_000 < MAX_ROW_BYTES


@playing("soar")
def test_a_library_of_over_two_megabytes(table):
    for n in range(260):
        definition = {"name": f"Rune {n}", "description": "😀" * 2_000}
        table.campaign.library.create(kind="item", key=f"rune_{n}", definition=definition)
    content = download(table.gm, "export_library", table.campaign)
    assert len(content) > 2_000_000
    other = CampaignFactory(system="soar", gm=table.head.user)
    stock(table, content, other)
    assert listing(other) == listing(table.campaign)
