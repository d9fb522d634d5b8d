"""Marked secrets are planted, and then a player fetches everything that they can."""

import html
import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.urls import get_resolver, reverse

from rulesets.core.errors import Refusal
from tabletop.characters.models import Character
from tabletop.db.ids import random_id
from tabletop.history.models import Entry
from tabletop.services import handover
from tabletop.services.transfer import characters, packing
from tabletop.threads.models import Post
from tests.campaigning import accepted, do, fresh, refusal, view
from tests.factories import CampaignFactory, MemberFactory, PartyMemberFactory
from tests.fighting import Bout
from tests.playing import IN_A_PAGE, act, item_id, undo
from tests.preparing import won, write
from tests.printing.helpers import words_in
from tests.storytelling import Story, a_jpeg, a_picture, hang
from tests.web import address, choose, signed_in, words

FROM_EVERY_PLAYER = {
    *("hushnpcx", "hushnpcnotesx", "hushnpcrollx", "hushrevealednotesx", "hushrevealedhurtx"),
    *("hushsecretrollx", "hushblindrollx", "hushgmrollx", "hushtablerollx", "hushgmnotesx"),
    *("hushtitlex", "hushplanx", "hushhandoverx"),
    *("hushpreparedx", "hushsidex", "hushnarrationx", "hushboardx"),
    *("hushnarratorx", "hushmapx", "hushbinnedthreadx"),
    *("hushgroupx", "hushhabitx", "hushlootx", "hushshelvedx"),
}
BOBS_OWN = {
    *("hushbobsrollx", "hushbobsrequestx", "hushcommentx"),
    *("hushwhisperx", "hushwhisperrollx", "hushearlierx", "hushcaptionx", "hushaskedx"),
    *("hushthreadx", "hushasidex", "hushasiderollx", "hushletterx"),
    *("hushcellarx", "hushcreakx"),
}
ON_BOBS_SHEET = {"hushbobsnotesx", "hushbobsconditionx"}
# Exactly these, since a random id now and then begins as they do.
MARK = re.compile("|".join(FROM_EVERY_PLAYER | BOBS_OWN | ON_BOBS_SHEET))


def write_notes(client, character, text):
    accepted(choose(client, character, "details", "write notes", text=text))


def roll(client, character, label, audience):
    return accepted(act(client, character, "free", notation=f"d6 {label}", audience=audience))


def plant_in_fights(table, hidden, revealed, thread):
    hero, lurker = table.hero, table.npc("hushnpcx")
    Bout(table, [hero], [revealed], "hushpreparedx")
    ended, paused, running = (Bout(table, [hero], [revealed, hidden]) for _ in range(3))
    for bout in (ended, paused, running):
        bout.start(hidden, hero, revealed)
        bout.run("add_fighters", who=lurker.public_id, side="hushsidex")
    ended.run("configure_encounter", name="Ambush", thread=thread.public_id)
    ended.strike(hidden, hero, harm=1)
    ended.undo()
    ended.strike(hidden, hero, harm=1)
    ended.strike(revealed, hidden, outcome="miss")
    ended.strike(lurker, hidden, outcome="miss", narration="hushnarrationx")
    ended.run("arrange_fighter", lurker, remove="on")
    ended.run("end_encounter")
    running.on_board(A1=hero, B1=hidden, C1=lurker, D2=revealed).run(
        "keep_board", name="hushboardx"
    )
    running.run("walk", hidden, to="B2")
    running.run("walk", hero, to="C1")
    table.run("delete_board", table.campaign.boards.get(encounter=None).public_id)
    table.run("set_screen_link")
    # A new round restores Roma's action points, without which nobody is asked how to defend.
    paused.next_round()
    paused.run("prefer_defense", hero, preference="ask")
    paused.strike(hidden, hero)
    assert paused.fight.pending
    paused.run("configure_encounter", name="Paused", thread=thread.public_id)


def fight_aside(table, aside, foe):
    bout = Bout(table, [table.rival], [foe], "hushcellarx")
    bout.run("configure_encounter", name="hushcellarx", thread=aside.public_id)
    bout.start(table.rival, foe)
    bout.run("narrate", narration="hushcreakx")
    bout.strike(foe, table.rival, outcome="miss")
    return bout


def plant_in_threads(table, hidden, revealed):
    gm, bob, story = table.head, table.bobs_seat, Story(table)
    whisper = story.say(bob, "hushearlierx @ann [[d6 hushwhisperrollx]]", whisper=True)
    story.edit(bob, whisper, "hushwhisperx @ann")
    hang(table.campaign, post=whisper, caption="hushcaptionx")
    hang(table.campaign, page=table.campaign.journal.get(), caption="hushmapx")
    story.say(bob, "As I was saying", quotes=whisper.public_id)
    story.say(gm, "hushnarratorx", whisper=True)
    story.say(gm, "A voice from nowhere", voice=hidden.public_id)
    story.answer(bob, story.ask(table.rival, secrecy="private", text="hushaskedx"), table.rival)
    aside = story.start("hushthreadx", bob)
    story.say(bob, "hushasidex @ann [[d6 hushasiderollx]]", to_thread=aside)
    fight_aside(table, aside, revealed)
    table.run("delete_thread", story.start("hushbinnedthreadx").public_id)
    table.campaign.journal.create(title="hushletterx", shown_to=bob.public_id)
    return story.thread


def plant_in_preparations(table):
    accepted(write(table, name="hushshelvedx", how_many=0, shelve=True))
    accepted(
        write(
            table, name="Troll", habit="hushhabitx", group="hushgroupx", hidden=False, shelve=False
        )
    )
    troll = table.newest
    accepted(act(table.gm, troll, "custom.item", name="hushlootx"))
    accepted(act(table.gm, troll, f"notes.{item_id(troll, 'hushlootx')}", notes="Cursed"))
    bout = won(table, troll)
    bout.run("add_to_spoils", "money", amount=1)


def plant(table):
    gm, hero, rival = table.gm, table.hero, table.rival
    hidden, revealed = table.npc("hushnpcx"), table.npc("Ogre", hidden=False)
    write_notes(gm, hidden, "hushnpcnotesx")
    roll(gm, hidden, "hushnpcrollx", "table")
    write_notes(gm, revealed, "hushrevealednotesx")
    accepted(act(gm, revealed, "hurt", amount=1, reason="hushrevealedhurtx"))
    table.run("together", "hurt", amount=1, who=[hidden.public_id, hero.public_id])
    accepted(undo(gm, hero, table.last_entry))
    table.run("together", "hurt", amount=1, who=[hidden.public_id, hero.public_id])
    roll(gm, hero, "hushsecretrollx", "secret")
    assert not MARK.search(words(roll(table.ann, hero, "hushblindrollx", "secret")))
    table.run("roll", notation="d6 hushgmrollx", audience="gm")
    table.run("roll", notation="d6 hushtablerollx", audience="secret")
    accepted(do(gm, "gm_notes", hero, do="write gm_notes", text="hushgmnotesx"))
    table.run("begin_journal_page", title="hushtitlex", secret="on")
    plan = table.campaign.journal.get().public_id
    table.run("write_journal_page", plan, do="write text", text="hushplanx")
    PartyMemberFactory(seat=table.head, owner=None, handover="hushhandoverx")
    plant_in_fights(table, hidden, revealed, plant_in_threads(table, hidden, revealed))

    plant_in_preparations(table)
    roll(table.bob, rival, "hushbobsrollx", "gm")
    accepted(act(table.bob, rival, "custom.item", name="hushbobsrequestx"))
    second = PartyMemberFactory(seat=table.bobs_seat, approval="submitted")
    accepted(do(gm, "review", second, verdict="returned", comment="hushcommentx"))
    write_notes(table.bob, rival, "hushbobsnotesx")
    accepted(act(gm, rival, "condition", name="hushbobsconditionx"))


def of_the_story(table):
    threads = [each.public_id for each in table.campaign.threads.all()]
    posts = [each.public_id for each in Post.objects.exclude(kind="call")]
    yield from (table.url("handout", each.public_id) for each in table.campaign.journal.all())
    yield from (table.url("picture", each.public_id) for each in table.campaign.pictures.all())
    yield from (f"{table.url('thread', each)}?from={posts[0]}" for each in threads)
    yield from (f"{table.url('book_markdown')}?thread={each}" for each in threads)
    yield from (table.url(r, each) for each in posts for r in ("post_versions", "edit_post"))
    yield from (table.url("threads") + "?q=hush", table.url("book_pdf", 1))


def starts(table):
    """Every address that needs one id, with every id, whether or not a page links to it."""
    characters = [each.public_id for each in table.campaign.characters.all()]
    ids = {("public_id",): characters, ("campaign_id",): [table.campaign.public_id]}
    for name, (possibilities, *_) in get_resolver().reverse_dict.items():
        if isinstance(name, str):
            yield from (reverse(name, args=[i]) for i in ids.get(tuple(possibilities[0][1]), []))
    yield from (f"{table.url('log')}?who={each}" for each in characters)
    yield from (table.url("journal_page", each.public_id) for each in table.campaign.journal.all())
    yield from of_the_story(table)
    yield from (table.url("encounter", each.public_id) for each in table.campaign.encounters.all())
    for fight in table.campaign.encounters.exclude(board_stamp=""):
        yield from (f"{table.url('board_view', fight.public_id)}?at={e}" for e in ("B2", "C1"))
    yield reverse("screen", args=[fresh(table.campaign).screen_link])
    yield from (reverse("home"), reverse("characters"), reverse("campaigns"))


def marks_in(response):
    if response["Content-Type"] == "image/jpeg":
        return {"hushcaptionx"} if response.content == a_jpeg() else set()
    if response["Content-Type"] == "image/png":
        return set()
    pdf = response["Content-Type"] == "application/pdf"
    text = words_in(response.content) if pdf else response.content.decode().casefold()
    return set(MARK.findall(text + str(response.headers).casefold()))


def sweep(client, table):
    waiting, seen, found = set(starts(table)), set(), set()
    while waiting:
        seen.add(url := waiting.pop())
        response = client.get(url, headers=IN_A_PAGE)
        found |= marks_in(response)
        if response["Content-Type"].startswith("text/html"):
            for link in re.findall(r'(?:href|hx-get)="([^"]+)"', response.content.decode()):
                link = (url.partition("?")[0] if link[0] == "?" else "") + html.unescape(link)
                # An action's dialog is drawn from one sheet alone, and there are hundreds.
                if link.startswith(("/campaigns/", "/characters/")) and not re.search(
                    r"/ask/|from=|thread=|paper=|show=\w.*who=\w|who=\w.*show=\w", link
                ):
                    waiting |= {link} - seen
    for entry in Entry.objects.all():
        found |= marks_in(undo(client, table.hero, entry))
    return found


@pytest.mark.parametrize(
    ("table", "open_sheets"), [("soar", True), ("roma", False)], indirect=["table"]
)
def test_a_player_finds_no_secret(table, open_sheets):
    plant(table)
    table.configure(open_sheets=open_sheets)
    assert sweep(table.ann, table) == (ON_BOBS_SHEET if open_sheets else set())


def test_the_gm_finds_every_mark_where_it_was_planted(table):
    plant(table)
    pages = [table.url(name) for name in ("dashboard", "log", "journal", "threads", "shelf")]
    pages += [*(f"{table.url('log')}?page={n}" for n in (2, 3)), *of_the_story(table)]
    pages += [table.url("encounter", each.public_id) for each in table.campaign.encounters.all()]
    pages += [address("sheet", each) for each in table.campaign.characters.exclude(role="stash")]
    found = set().union(*(marks_in(table.gm.get(each)) for each in pages))
    assert found == FROM_EVERY_PLAYER | BOBS_OWN | ON_BOBS_SHEET


def test_a_character_takes_no_secret_out_of_the_campaign(table):
    plant(table)
    accepted(table.post(table.ann, "leave"))
    for route in ("sheet", "history", "pdf"):
        assert not marks_in(accepted(table.ann.get(address(route, table.hero))))


def hand_over(table, character, to):
    accepted(do(table.gm, "offer_handover", character))
    handover.take_over(to.viewer, random_id(), fresh(character).handover, {})


def test_whoever_takes_a_character_over_does_not_get_its_whispers(table):
    plant(table)
    own = {"hushbobsrollx", "hushwhisperrollx", "hushasiderollx"}
    pages = [address(route, table.rival) for route in ("history", "export_character")]
    assert all(own <= marks_in(table.bob.get(each)) for each in pages)
    assert not own & marks_in(table.gm.get(pages[1]))
    Character.objects.filter(pk=table.rival.pk).update(owner=None)
    hand_over(table, table.rival, table.anns_seat)
    for each in (*pages, table.url("log"), table.url("log") + "?page=2"):
        assert not own & marks_in(accepted(table.ann.get(each)))
    Character.objects.filter(pk=table.rival.pk).update(owner=None)
    hand_over(table, table.rival, table.bobs_seat)
    assert own <= marks_in(table.bob.get(pages[0]))


def test_the_gm_of_a_later_campaign_does_not_get_them(table):
    plant(table)
    accepted(table.post(table.bob, "leave"))
    later = CampaignFactory()
    MemberFactory(campaign=later, user=table.bobs_seat.user)
    Character.objects.filter(pk=table.rival.pk).update(campaign=later)
    history, gm = address("history", table.rival), signed_in(later.members.get(role="head").user)
    assert "hushwhisperrollx" in marks_in(table.bob.get(history))
    assert not marks_in(accepted(gm.get(history))) - ON_BOBS_SHEET
    with ZipFile(BytesIO(packing.packed(later))) as archive:
        assert "hushwhisperrollx" not in archive.read("log.jsonl").decode()


def test_a_private_threads_fight_is_only_for_its_readers(table):
    aside, ogre = Story(table).start("Aside", table.bobs_seat), table.npc(hidden=False)
    bout = fight_aside(table, aside, ogre)
    assert "hushcreakx" in bout.read(table.bob)
    assert "hushcellarx" in table.read(table.bob, "log")
    assert bout.get(table.ann).status_code == 404
    assert not table.campaign.history.filter(public_roll=True).exists()
    added = bout.post(table.gm, "add_fighters", who=table.hero.public_id, side="Party")
    assert "so ann must be in that thread." in refusal(added)


def test_secrets_do_not_move_a_players_version(table):
    revealed, story, bob = table.npc("Ogre", hidden=False), Story(table), table.bobs_seat
    gms, anns = table.version(table.gm), table.version(table.ann)
    hidden = table.npc("Ghost")
    for npc in (hidden, revealed):
        accepted(act(table.gm, npc, "hurt", amount=1))
        write_notes(table.gm, npc, "Afraid")
        write_notes(table.gm, npc, "Afraid of fire")
    roll(table.gm, hidden, "lurking", "table")
    roll(table.gm, table.hero, "noticing", "secret")
    table.run("roll", notation="d6", audience="gm")
    table.run("begin_journal_page", title="Plan", secret="on")
    plan = table.campaign.journal.get().public_id
    table.run("write_journal_page", plan, do="write text", text="Ambush")
    table.run("file_journal_page", plan, do="delete")
    accepted(do(table.gm, "gm_notes", table.hero, do="write gm_notes", text="Cursed"))
    accepted(do(table.gm, "delete", hidden))
    whisper = story.say(bob, "Psst @ann [[d6]]", whisper=True)
    story.edit(bob, whisper, "Hush")
    accepted(table.post(table.bob, "delete_post", whisper.public_id))
    aside = story.start("Aside", bob)
    story.say(bob, "[[d6]]", to_thread=aside)
    fight_aside(table, aside, revealed).undo()
    accepted(table.post(table.bob, "add_post_picture", story.thread.public_id, picture=a_picture()))
    story.answer(bob, story.ask(table.rival, secrecy="blind"), table.rival)
    table.run("show_journal_page", plan, to=bob.public_id)
    table.run("delete_thread", aside.public_id)
    assert table.version(table.ann) == anns
    assert table.version(table.gm) != gms


def test_a_refused_undo_does_not_betray_a_hidden_npc(table):
    table.run("together", "hurt", amount=1, who=[table.hero.public_id])
    alone = refusal(undo(table.ann, table.hero, table.last_entry))
    table.run("together", "hurt", amount=1, who=[table.hero.public_id, table.npc().public_id])
    together = refusal(undo(table.ann, table.hero, table.last_entry))
    assert "Only the GM can undo the GM's changes." in alone
    assert "Only the GM can undo the GM's changes." in together


def test_a_secret_roll_does_not_betray_itself_by_blocking_an_undo(table):
    accepted(act(table.ann, table.hero, "condition", name="Prone"))
    prone = table.last_entry
    roll(table.gm, table.hero, "noticing", "secret")
    accepted(undo(table.ann, table.hero, prone))
    assert "Prone" not in view(table.ann, "sheet", table.hero)


def test_a_fights_earlier_steps_follow_its_threads_readers(table):
    story, ogre = Story(table), table.npc(hidden=False)
    bout = fight_aside(table, story.thread, ogre)
    bout.next_round()
    bout.strike(table.rival, ogre, outcome="miss")
    link = reverse("shared_roll", args=[bout.last_step.public_id])
    assert table.ann.get(link).status_code == 200
    with pytest.raises(Refusal, match="bob must be in that thread"):
        story.configure(open_to="chosen", readers=[table.anns_seat.public_id])
    story.configure(open_to="chosen", readers=[table.bobs_seat.public_id])
    version = table.version(table.ann)
    bout.run("narrate", narration="Rain")
    bout.undo()
    assert (table.ann.get(link).status_code, table.version(table.ann)) == (404, version)
    assert "hushcellarx" not in table.read(table.ann, "log")
    story.configure(readers=[table.bobs_seat.public_id, table.anns_seat.public_id])
    assert "hushcellarx" in table.read(table.ann, "log")


def test_a_whisper_that_travels_in_a_file_is_kept_from_the_next_gm(table):
    Story(table).say(table.bobs_seat, "[[d6 hushwhisperrollx]]", whisper=True)
    bob = table.bobs_seat.viewer
    found = characters.preview(characters.export(bob, table.rival.public_id)[1])
    copy = characters.take_in(bob, random_id(), found)
    Character.objects.filter(pk=copy.pk).update(campaign=table.campaign)
    readers = (marks_in(each.get(address("history", copy))) for each in (table.bob, table.gm))
    assert list(readers) == [{"hushwhisperrollx"}, set()]
