"""Every route, and who gets it. A new one needs a row in TABLE, and perhaps one of `things`."""

from typing import NamedTuple

import pytest
from django.apps import apps
from django.urls import reverse
from django.utils import timezone

from tabletop.api.kit.shapes import pools_of
from tabletop.db.ids import random_id
from tabletop.encounters.viewpoint import FightId
from tabletop.hosting.models import RateCount
from tabletop.services import bestiary
from tabletop.services.boards import table_screen
from tabletop.services.fights import days, fair, spoils
from tests.campaigning import accepted, do
from tests.factories import CampaignFactory, CharacterFactory, MemberFactory, PartyMemberFactory
from tests.fighting import Bout
from tests.playing import act
from tests.preparing import without_a_worker, won
from tests.stored import rows_of
from tests.storytelling import Story, a_picture, hang
from tests.transfer.helpers import paint

YES, REFUSED, UNSEEN, SIGN_IN = "yes", "refused", "not found", "sent to sign in"


class Gets(NamedTuple):
    visitor: str = UNSEEN
    outsider: str = UNSEEN
    removed: str = UNSEEN
    player: str = UNSEEN
    owner: str = UNSEEN
    gm: str = UNSEEN


NOBODY = Gets()
GM = Gets(gm=YES)
OWNER = Gets(owner=YES)
OWNER_AND_GM = Gets(owner=YES, gm=YES)
MEMBERS = Gets(player=YES, owner=YES, gm=YES)
ANYONE = Gets(*[YES] * 6)
USERS = ANYONE._replace(visitor=SIGN_IN)


class Row(NamedTuple):
    # The route's name and arguments. A word in capitals is a key of `things`.
    call: str
    gets: Gets
    # Good answers, so that whoever is allowed succeeds. These may be keys of `things` too.
    posted: dict | None = None


WRITING = {"do": "write text", "text": "Words"}
SAYING = {"voice": "ooc", "text": "Words"}
DOOR, LINE = "0 0 0 100", {"x1": 0, "y1": 0, "x2": 100, "y2": 0}
PACK = """{"pack": 1, "things": [
    {"kind": "gear", "system": "soar", "entry": "item", "definition": {"name": "Lamp"}}]}"""
TABLE = [
    Row("home", ANYONE),
    Row("themes", ANYONE),
    Row("examples soar", ANYONE),
    Row("rules soar", ANYONE),
    Row("blank_pdf soar", ANYONE),
    Row("start soar", ANYONE),
    Row("characters", ANYONE),
    # Accounts
    Row("account", USERS),
    Row("account_change_password", USERS),
    Row("adopt", USERS),
    Row("send_confirmation", USERS),
    Row("confirm_email stale", USERS),
    Row("account_signup", ANYONE),
    Row("account_login", ANYONE),
    Row("account_logout", ANYONE),
    Row("account_inactive", ANYONE),
    Row("account_reset_password", ANYONE),
    Row("account_reset_password_done", ANYONE),
    Row("account_reset_password_from_key 1 stale", ANYONE),
    Row("account_reset_password_from_key_done", ANYONE),
    Row("tokens", USERS),
    Row("make_token", USERS, {"name": "Bot"}),
    Row("revoke_token TOKEN", OWNER._replace(visitor=SIGN_IN)),
    Row("api_reference", ANYONE),
    # A character
    Row("sheet HERO", MEMBERS),
    Row("sheet DRAFT", OWNER_AND_GM),
    Row("sheet NPC", GM),
    Row("sheet HIDDEN", GM),
    Row("sheet STASH", NOBODY),
    Row("pdf HERO", MEMBERS),
    Row("pdf NPC", GM),
    Row("portrait HERO", MEMBERS),
    Row("portrait NPC", MEMBERS),
    Row("portrait HIDDEN", GM),
    Row("set_portrait HERO", OWNER_AND_GM, {"clear": "yes"}),
    Row("uncropped HERO", OWNER_AND_GM),
    Row("uncropped NPC", GM),
    Row("crop HERO", OWNER_AND_GM, {"zoom": 200}),
    Row("inventory HERO", OWNER_AND_GM),
    Row("history HERO", OWNER_AND_GM),
    Row("undo HERO PURCHASE", OWNER_AND_GM),
    Row("undo HERO AWARD", GM._replace(owner=REFUSED)),
    Row("builder HERO details", OWNER_AND_GM),
    Row("choose HERO details", OWNER_AND_GM, {"do": "write notes", "text": "Words"}),
    Row("surprise DRAFT", OWNER_AND_GM),
    Row("finish HERO", OWNER_AND_GM),
    Row("ask HERO free", OWNER_AND_GM),
    Row("ask HERO gain", GM._replace(owner=REFUSED)),
    Row("act HERO free", OWNER_AND_GM, {"notation": "d6"}),
    Row("act HERO gain", GM._replace(owner=REFUSED), {"amount": 5}),
    Row("act STASH spend", GM, {"amount": 1}),
    Row("duplicate HERO", OWNER),
    Row("archive HERO", OWNER),
    Row("delete HERO", OWNER),
    Row("delete NPC", GM),
    Row("delete STASH", NOBODY),
    Row("restore ARCHIVED", OWNER),
    # A campaign and its people
    Row("campaigns", ANYONE),
    Row("start_campaign", ANYONE._replace(visitor=REFUSED), {"name": "New"}),
    Row("version CAMPAIGN", MEMBERS),
    Row("configure CAMPAIGN", GM),
    Row("delete_campaign CAMPAIGN", GM),
    Row("restore_campaign BINNED", GM),
    Row("people BINNED", NOBODY),
    Row("offer_seat CAMPAIGN GUEST", GM),
    Row("offer_seat CAMPAIGN SEAT", Gets(gm=REFUSED)),
    Row("offered_seat SEAT_LINK", ANYONE),
    Row("take_seat_again SEAT_LINK", ANYONE._replace(gm=REFUSED)),
    Row("people CAMPAIGN", MEMBERS),
    Row("manage_member CAMPAIGN SEAT", GM, {"role": "remove"}),
    Row("invite CAMPAIGN", GM),
    Row("leave CAMPAIGN", MEMBERS._replace(gm=REFUSED)),
    Row("invitation INVITATION", ANYONE),
    Row("join INVITATION", ANYONE, {"name": "Gil"}),
    Row("house_rules CAMPAIGN", MEMBERS),
    Row("rules_in_force CAMPAIGN", MEMBERS),
    Row("preview_house_rules CAMPAIGN", GM, {"tool_limit": 3}),
    Row("save_house_rules CAMPAIGN", GM, {"tool_limit": 3}),
    Row("library CAMPAIGN", GM),
    Row("add_to_library CAMPAIGN item", GM, {"name": "Lamp"}),
    Row("edit_in_library CAMPAIGN rope", GM, {"price": 3}),
    Row("offer_in_library CAMPAIGN rope", GM, {"hide": "yes"}),
    # The party
    Row("dashboard CAMPAIGN", MEMBERS),
    Row("party_summary CAMPAIGN", GM),
    Row("party_pdf CAMPAIGN", GM),
    Row("build_in_campaign CAMPAIGN", MEMBERS),
    Row("bring_to_campaign CAMPAIGN", Gets(player=REFUSED, owner=YES, gm=REFUSED)),
    Row("withdraw HERO", OWNER_AND_GM),
    Row("review SUBMITTED", GM),
    Row("consent HERO REQUEST", GM),
    Row("decline HERO REQUEST", OWNER_AND_GM),
    Row("dismiss_declined HERO", OWNER_AND_GM),
    Row("gm_notes HERO", GM, WRITING),
    Row("offer_handover KEPT", GM),
    Row("offer_handover HERO", NOBODY),
    Row("offer_handover NPC", NOBODY),
    Row("handover HANDOVER", ANYONE),
    Row("take_over HANDOVER", ANYONE, {"name": "Gil"}),
    Row("add_npcs CAMPAIGN", GM, {"start": "scout"}),
    Row("copy_npc NPC", GM),
    Row("reveal HIDDEN", GM),
    Row("together CAMPAIGN hurt", GM, {"amount": 1, "everyone": "on"}),
    Row("stash CAMPAIGN", MEMBERS),
    Row("give HERO money", OWNER_AND_GM, {"amount": 1}),
    Row("give STASH money", MEMBERS, {"amount": 1}),
    Row("give HIDDEN money", Gets(gm=REFUSED), {"amount": 1}),
    # Preparing. PET is Hero's companion, and SHELVED the GM's.
    Row("bestiary CAMPAIGN", GM),
    Row("bestiary_cards CAMPAIGN", GM),
    Row("add_creature CAMPAIGN wisp", GM),
    Row("write_creature CAMPAIGN", GM, {"name": "Imp"}),
    Row("vary_creature CAMPAIGN wisp", GM),
    Row("stat_block NPC", GM),
    Row("stat_block HERO", NOBODY),
    Row("npcs CAMPAIGN", GM),
    Row("npc_cards CAMPAIGN", GM),
    Row("arrange_npcs CAMPAIGN", GM, {"who": "NPC", "do": "away"}),
    Row("import_npc CAMPAIGN", GM),
    Row("receive_npc CAMPAIGN", GM, {"pasted": '{"format": 1, "system": "soar"}'}),
    Row("give_companion NPC", GM, {"owner": "HERO"}),
    Row("give_companion PET", GM),
    Row("sheet PET", OWNER_AND_GM),
    Row("history PET", GM),
    Row("act PET free", GM, {"notation": "d6"}),
    Row("shelf CAMPAIGN", GM),
    Row("put_on_shelf CAMPAIGN", GM, {"creature": "NPC"}),
    Row("use_from_shelf CAMPAIGN SHELVED", GM),
    Row("delete_from_shelf SHELVED", GM),
    Row("restore_to_shelf SHELVED", GM),
    Row("export_pack", USERS),
    Row("import_pack CAMPAIGN", GM),
    Row("receive_pack CAMPAIGN", GM, {"pasted": PACK}),
    Row("fair_fight CAMPAIGN", GM),
    Row("prepare_fair_fight CAMPAIGN", GM, {"party": "HERO", "foes": "wisp", "offer": "OFFER"}),
    Row("offer_spoils CAMPAIGN WON", GM),
    Row("withdraw_spoils CAMPAIGN WON", GM),
    Row("claim_spoils CAMPAIGN WON LOT", MEMBERS),
    Row("hold_spoils CAMPAIGN WON LOT", GM),
    Row("add_to_spoils CAMPAIGN WON money", GM),
    Row("share_spoils CAMPAIGN WON", GM),
    # A season, in a campaign of Roma Eternal. DAY is announced, and EVE is not.
    Row("downtime ARENA", MEMBERS),
    Row("downtime CAMPAIGN", NOBODY),
    Row("choose_pursuit GLADIATOR", OWNER_AND_GM, {"pursuit": "work"}),
    Row("pass_time ARENA", GM, {"who": "GLADIATOR"}),
    Row("begin_day ARENA", GM),
    Row("begin_day CAMPAIGN", NOBODY),
    Row("day ARENA DAY", MEMBERS),
    Row("day ARENA EVE", GM),
    Row("bill_pdf ARENA DAY", MEMBERS),
    Row("copy_bill ARENA DAY", MEMBERS),
    Row("copy_bill ARENA EVE", GM),
    Row("add_bout ARENA DAY", GM, {"east": "GLADIATOR", "west": "LION"}),
    Row("reckon_odds ARENA DAY", GM),
    Row("announce_day ARENA EVE", GM),
    Row("configure_day ARENA DAY", GM),
    Row("move_bout_up ARENA DAY BOUT", GM),
    Row("take_bout_off ARENA DAY BOUT", GM),
    # The chronicle
    Row("log CAMPAIGN", MEMBERS),
    Row("roll CAMPAIGN", MEMBERS, {"notation": "d6"}),
    Row("journal CAMPAIGN", MEMBERS),
    Row("begin_journal_page CAMPAIGN", MEMBERS, {"title": "Day two"}),
    Row("journal_page CAMPAIGN PAGE", OWNER_AND_GM),
    Row("journal_page CAMPAIGN PLAN", GM),
    Row("write_journal_page CAMPAIGN PAGE", OWNER_AND_GM, WRITING),
    Row("write_journal_page CAMPAIGN PLAN", GM, WRITING),
    Row("file_journal_page CAMPAIGN PAGE", OWNER_AND_GM, {"do": "delete"}),
    Row("file_journal_page CAMPAIGN PLAN", GM, {"do": "share"}),
    Row("handout CAMPAIGN PAGE", MEMBERS),
    Row("handout CAMPAIGN PLAN", GM),
    Row("handout CAMPAIGN LETTER", OWNER_AND_GM),
    Row("journal_page CAMPAIGN LETTER", GM),
    Row("on_screen CAMPAIGN LETTER", OWNER_AND_GM),
    Row("show_journal_page CAMPAIGN PLAN", GM, {"to": "SEAT"}),
    Row("show_journal_page CAMPAIGN PAGE", GM._replace(owner=REFUSED)),
    Row("begin_division CAMPAIGN 2", GM),
    Row("close_division CAMPAIGN", GM),
    # Threads. ASIDE is Ann's and the GM's, as are WHISPER and ASKED.
    Row("threads CAMPAIGN", MEMBERS),
    Row("start_thread CAMPAIGN", MEMBERS, {"title": "Inn", "open_to": "everyone"}),
    Row("start_first_thread CAMPAIGN", MEMBERS),
    Row("thread CAMPAIGN THREAD", MEMBERS),
    Row("thread CAMPAIGN ASIDE", OWNER_AND_GM),
    Row("configure_thread CAMPAIGN ASIDE", GM, {"title": "Inn", "open_to": "everyone"}),
    Row("delete_thread CAMPAIGN THREAD", GM),
    Row("restore_thread CAMPAIGN THREAD", GM),
    Row("post CAMPAIGN THREAD", MEMBERS, SAYING),
    Row("post CAMPAIGN ASIDE", OWNER_AND_GM, SAYING),
    Row("preview_post CAMPAIGN ASIDE", OWNER_AND_GM, SAYING),
    Row("edit_post CAMPAIGN SAID", Gets(player=REFUSED, owner=YES, gm=REFUSED), SAYING),
    Row("edit_post CAMPAIGN WHISPER", OWNER._replace(gm=REFUSED), SAYING),
    Row("post_versions CAMPAIGN WHISPER", OWNER_AND_GM),
    Row("delete_post CAMPAIGN SAID", OWNER_AND_GM._replace(player=REFUSED)),
    Row("delete_post CAMPAIGN WHISPER", OWNER_AND_GM),
    Row("restore_post CAMPAIGN WHISPER", OWNER_AND_GM),
    Row("mark_read CAMPAIGN WHISPER", OWNER_AND_GM),
    Row("rolls_to_write CAMPAIGN ASIDE", OWNER_AND_GM),
    Row("write_roll HERO MOVE", OWNER_AND_GM),
    Row("ask_for_roll CAMPAIGN THREAD", GM, {"test": "TEST", "who": "HERO", "secrecy": "open"}),
    Row("answer_roll CAMPAIGN ASKED HERO", OWNER_AND_GM),
    Row("answer_roll_now CAMPAIGN ASKED HERO", OWNER_AND_GM),
    Row("roll_the_rest CAMPAIGN ASKED", GM),
    Row("book CAMPAIGN", MEMBERS),
    Row("book_pdf CAMPAIGN 1", MEMBERS),
    Row("book_markdown CAMPAIGN", MEMBERS),
    Row("book_bbcode CAMPAIGN", MEMBERS),
    # Pictures, and the pitch
    Row("add_post_picture CAMPAIGN ASIDE", OWNER_AND_GM, {"picture": "FILE"}),
    Row("add_journal_picture CAMPAIGN PAGE", OWNER_AND_GM, {"picture": "FILE"}),
    Row("add_banner CAMPAIGN", GM, {"picture": "FILE"}),
    Row("picture CAMPAIGN BANNER", MEMBERS),
    Row("picture CAMPAIGN WHISPERED", OWNER_AND_GM),
    Row("picture CAMPAIGN UNPOSTED", OWNER),
    Row("picture CAMPAIGN MAP", GM),
    Row("remove_picture CAMPAIGN WHISPERED", GM._replace(owner=REFUSED)),
    Row("restore_picture CAMPAIGN UNPOSTED", OWNER),
    Row("write_pitch CAMPAIGN", GM, {"pitch": "Salt"}),
    Row("invited_banner INVITATION", ANYONE),
    # Fights
    Row("encounters CAMPAIGN", MEMBERS),
    Row("prepare_encounter CAMPAIGN", GM),
    Row("encounter CAMPAIGN FIGHT", MEMBERS),
    Row("encounter CAMPAIGN PREPARED", GM),
    Row("configure_encounter CAMPAIGN FIGHT", GM),
    Row("add_fighters CAMPAIGN PAUSED", GM, {"who": "HIDDEN"}),
    Row("arrange_fighter CAMPAIGN FIGHT HERO", GM),
    Row("rehearse CAMPAIGN PREPARED", GM),
    Row("rehearse CAMPAIGN FIGHT", GM),
    Row("next_round CAMPAIGN FIGHT", GM, {"round": 1}),
    Row("narrate CAMPAIGN FIGHT", MEMBERS, {"narration": "Rain"}),
    Row("narrate CAMPAIGN PREPARED", Gets(gm=REFUSED), {"narration": "Rain"}),
    Row("attack CAMPAIGN FIGHT HERO", OWNER_AND_GM),
    Row("attack CAMPAIGN FIGHT NPC", GM),
    Row("attack CAMPAIGN FIGHT HIDDEN", GM),
    Row("fight_move CAMPAIGN FIGHT HERO MOVE", OWNER_AND_GM),
    Row("end_turn CAMPAIGN FIGHT HERO", OWNER_AND_GM),
    Row("end_turn CAMPAIGN FIGHT HIDDEN", Gets(gm=REFUSED)),
    Row("delay CAMPAIGN FIGHT HERO", OWNER_AND_GM),
    Row("prefer_defense CAMPAIGN FIGHT HERO", OWNER_AND_GM),
    Row("prefer_defense CAMPAIGN FIGHT HIDDEN", GM),
    Row("prefer_defense CAMPAIGN PREPARED HERO", GM),
    Row("answer_attack CAMPAIGN PAUSED HERO", OWNER_AND_GM, {"defense": "agility"}),
    Row("call_off CAMPAIGN PAUSED", GM),
    Row("undo_call CAMPAIGN FIGHT BLOW", GM),
    Row("overrule CAMPAIGN FIGHT BLOW", GM, {"outcome": "miss"}),
    Row("end_encounter CAMPAIGN FIGHT", GM),
    # Boards. FIGHT and PREPARED each have one.
    Row("board_view CAMPAIGN FIGHT", MEMBERS),
    Row("board_view CAMPAIGN PREPARED", GM),
    Row("copy_board CAMPAIGN FIGHT", MEMBERS),
    Row("board_picture CAMPAIGN PREPARED", GM),
    Row("board_ground CAMPAIGN FIGHT GROUND", MEMBERS),
    Row("board_ground CAMPAIGN FIGHT UNSEEN_GROUND", NOBODY),
    Row("board_ground CAMPAIGN PREPARED UNSEEN_GROUND", GM),
    Row("picture CAMPAIGN UNSEEN_GROUND", NOBODY),
    Row("walk CAMPAIGN FIGHT HERO", OWNER_AND_GM, {"to": "a1"}),
    Row("walk CAMPAIGN FIGHT HIDDEN", GM, {"to": "c1"}),
    Row("put_fighter CAMPAIGN FIGHT HERO", GM, {"to": "a1"}),
    Row("use_door CAMPAIGN FIGHT", GM, {"door": DOOR, "opening": "yes"}),
    Row("edit_board CAMPAIGN FIGHT", GM),
    Row("choose_board CAMPAIGN FIGHT", GM),
    Row("add_board CAMPAIGN FIGHT", GM, {"source": "SPARE"}),
    Row("upload_board CAMPAIGN FIGHT", GM, {"file": "FILE"}),
    Row("configure_board CAMPAIGN FIGHT", GM),
    Row("draw_line CAMPAIGN FIGHT", GM, LINE),
    Row("mark_cover CAMPAIGN FIGHT", GM, {"square": "a1", "level": 1}),
    Row("erase_from_board CAMPAIGN FIGHT", GM, {"x": 0, "y": 50}),
    Row("remove_board CAMPAIGN FIGHT", GM),
    Row("keep_board CAMPAIGN FIGHT", GM),
    Row("delete_board CAMPAIGN SPARE", GM),
    Row("restore_board CAMPAIGN SPARE", GM),
    Row("screen_link CAMPAIGN", GM),
    Row("set_screen_link CAMPAIGN", GM),
    Row("screen SCREEN", ANYONE),
    Row("screen CAMPAIGN", NOBODY),
    Row("screen_version SCREEN", ANYONE),
    Row("screen_picture SCREEN NPC", ANYONE),
    Row("screen_picture SCREEN GROUND", ANYONE),
    Row("screen_picture SCREEN HIDDEN", NOBODY),
    Row("screen_picture SCREEN UNSEEN_GROUND", NOBODY),
    # Sharing
    Row("share HERO", OWNER_AND_GM),
    Row("set_share_link HERO", OWNER),
    Row("share_notes HERO", OWNER),
    Row("set_share_link KEPT", GM),
    Row("set_share_link STASH", NOBODY),
    Row("copy_sheet HERO", OWNER_AND_GM),
    Row("copy_standings CAMPAIGN", MEMBERS),
    Row("copy_fight CAMPAIGN FIGHT BLOW round", MEMBERS),
    Row("shared_sheet LINK", ANYONE),
    Row("shared_pdf LINK", ANYONE),
    Row("shared_portrait LINK", NOBODY),
    Row("shared_roll ROLL", ANYONE),
    Row("shared_roll AWARD", NOBODY),
    Row("copy_roll ROLL", ANYONE),
    # Import and export
    Row("schema", ANYONE),
    Row("import_character", ANYONE),
    Row("receive_character", ANYONE, {"pasted": '{"format": 1, "system": "soar"}'}),
    Row("update_character HERO", OWNER_AND_GM),
    Row("update_character STASH", NOBODY),
    Row("receive_update DRAFT", OWNER_AND_GM, {"pasted": '{"format": 1, "system": "soar"}'}),
    Row("receive_update HIDDEN", GM, {"pasted": '{"format": 1, "system": "soar"}'}),
    Row("set_aside DRAFT", OWNER_AND_GM),
    Row("export_character HERO", OWNER_AND_GM),
    Row("export_character NPC", GM),
    Row("import_campaign", ANYONE),
    Row("receive_campaign", Gets(*[REFUSED] * 6), {"pasted": "No archive"}),
    Row("export_campaign CAMPAIGN", GM),
    Row("hand_back CAMPAIGN", GM),
    Row("export_library CAMPAIGN", GM),
    Row("import_library CAMPAIGN", GM),
    Row("receive_library CAMPAIGN", GM, {"pasted": "name\nLamp"}),
    Row("export_account", USERS),
    Row("delete_account", USERS),
]


@pytest.fixture
def things(table, monkeypatch):
    """The public id of each. Ann is the owner, and Bob the other player."""
    hero, ann, campaign = table.hero, table.anns_seat, table.campaign
    found = {
        "CAMPAIGN": campaign,
        "SEAT": table.bobs_seat,
        "GUEST": campaign.members.create(name="Gus", visitor="gus", seat_link="again"),
        "BINNED": CampaignFactory(name="Gone", gm=table.head.user, deleted=timezone.now()),
        "HERO": hero,
        "STASH": table.stash,
        "DRAFT": PartyMemberFactory(seat=ann, finished=False, approval="building"),
        "SUBMITTED": PartyMemberFactory(seat=ann, approval="submitted"),
        "ARCHIVED": PartyMemberFactory(seat=ann, archived=True),
        "KEPT": PartyMemberFactory(seat=ann, owner=None, handover="token", share="link"),
        "NPC": table.npc("Ogre", hidden=False),
        "HIDDEN": table.npc("Ghost"),
        "PAGE": campaign.journal.create(author=ann, title="Day one", shared=True),
        "PLAN": campaign.journal.create(author=table.head, title="The plan"),
    }
    found["BINNED"].members.create(user=ann.user, name="ann", role="gm")
    found["LOOSE"] = CharacterFactory(owner=ann.user, system=campaign.system)
    found["TOKEN"] = ann.user.tokens.create(name="Bot", digest="digest")
    for name in ("HERO", "NPC", "HIDDEN"):
        paint(found[name])
    table.run("add_to_library", "item", name="Rope")
    table.run("begin_division", 1)
    accepted(act(table.gm, table.stash, "gain", amount=5))
    accepted(act(table.gm, hero, "gain", amount=5))
    found["AWARD"] = table.last_entry
    accepted(act(table.ann, hero, "spend", amount=1))
    found["PURCHASE"] = table.last_entry
    accepted(act(table.ann, hero, "add.rope"))
    found["REQUEST"] = hero.requests.get()
    table.run("roll", notation="d6", audience="table")
    found["ROLL"] = table.last_entry
    found |= fights(table, found["NPC"], found["HIDDEN"])
    found |= story(table, found["PLAN"])
    without_a_worker(monkeypatch)
    found |= preparations(table) | season(table)
    gm, won_ = table.head.viewer, FightId(campaign.public_id, found["WON"].public_id)
    ids = {name: each.public_id for name, each in found.items()}
    move = f"skill.skill_{hero.subject.character.build.skills[0].id}"
    return ids | {
        "INVITATION": campaign.invitation,
        "HANDOVER": "token",
        "SEAT_LINK": "again",
        "MOVE": move,
        "POOL": next(iter(pools_of(hero.subject.gauges)), "none"),
        "LINK": "link",
        "SCREEN": table_screen.set_link(table.head.viewer, "screen", campaign.public_id),
        "LOT": next(iter(spoils.look(gm, won_).hoard.lots)),
        "OFFER": f"0_0_1_{fair.match(gm, campaign.public_id, {'foes': [first_foe(table)]}).stamp}",
        "TEST": found["ASKED"].request["test"],
    }


def fights(table, npc, hidden):
    hero = table.hero
    prepared, paused = Bout(table, [hero], [npc]), Bout(table, [hero], [npc]).start()
    paused.run("prefer_defense", hero, preference="ask")
    paused.strike(npc, hero)
    running = Bout(table, [hero], [npc, hidden]).start(hero, npc, hidden)
    found = {}
    for name, bout in (("GROUND", running), ("UNSEEN_GROUND", prepared)):
        bout.run("upload_board", file=a_picture(), across=3)
        found[name] = table.campaign.pictures.last()
    running.run("draw_line", kind="door", x1=0, y1=0, x2=0, y2=100)
    running.put(A2=hero, B2=npc, B1=hidden).run("keep_board")
    found["SPARE"] = table.campaign.boards.get(encounter=None)
    running.strike(hero, npc, harm=1)
    named = {"PREPARED": prepared, "PAUSED": paused, "FIGHT": running}
    return found | {k: each.encounter for k, each in named.items()} | {"BLOW": running.last_step}


def first_foe(table):
    return "wisp" if table.campaign.system == "soar" else "wolf"


def preparations(table):
    pet, beaten = table.npc("Hound"), table.npc("Thief", hidden=False)
    found = {"PET": pet, "WON": won(table, beaten).encounter}
    accepted(do(table.gm, "give_companion", pet, owner=table.hero.public_id))
    table.run("put_on_shelf", gear="rope")
    return found | {"SHELVED": table.head.user.shelf.get()}


def season(table):
    arena = CampaignFactory(name="Arena", system="roma", gm=table.head.user)
    ann, _ = (
        MemberFactory(campaign=arena, user=e.user) for e in (table.anns_seat, table.bobs_seat)
    )
    gladiator, gm = PartyMemberFactory(seat=ann), table.head.viewer
    [lion] = bestiary.add(gm, random_id(), arena.public_id, "lion", {})
    day, eve = (arena.days.create(name="Games", announced=each) for each in (True, False))
    sides = {"east": [gladiator.public_id], "west": [lion.public_id]}
    bout = days.add(gm, random_id(), arena.public_id, day.public_id, sides)
    return {
        "ARENA": arena,
        "GLADIATOR": gladiator,
        "LION": lion,
        "DAY": day,
        "EVE": eve,
        "BOUT": bout,
    }


def story(table, plan):
    ann, told = table.anns_seat, Story(table)
    aside = told.start("Aside", ann)
    found = {"THREAD": told.thread, "ASIDE": aside, "SAID": told.say(ann, "Hello")}
    found["WHISPER"] = told.say(ann, "Psst", whisper=True)
    found["ASKED"] = told.ask(table.hero, secrecy="private")
    found["LETTER"] = table.campaign.journal.create(title="Letter", shown_to=ann.public_id)
    holders = {
        "BANNER": {"banner": True},
        "WHISPERED": {"post": found["WHISPER"]},
        "UNPOSTED": {"draft": told.thread, "uploader": ann.public_id},
        "MAP": {"page": plan},
    }
    return found | {name: hang(table.campaign, **each) for name, each in holders.items()}


def url_of(row, things):
    name, *arguments = row.call.split()
    return reverse(name, args=[things[each] if each.isupper() else each for each in arguments])


def everything_stored():
    models = [each for each in apps.get_models() if each.__module__.startswith("tabletop.")]
    models.remove(RateCount)
    return rows_of(models)
