"""What anyone at the table may try next. Anything secret has HUSH in it."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import product

from rulesets.core.boards.squares import name_of
from rulesets.core.changes.command import Perform
from rulesets.core.errors import Refusal
from tabletop.encounters.viewpoint import FightId, viewpoint_of
from tabletop.errors import NotFound
from tabletop.history.models import Audience
from tabletop.services import (
    bestiary,
    campaigns,
    characters,
    companions,
    consent,
    downtime,
    history,
    inventory,
    journal,
    npcs,
    play,
    story,
    together,
    undo,
)
from tabletop.services.boards import keeping, laying, moving
from tabletop.services.fights import attacks, lineup, rounds, spoils, turns
from tabletop.services.shelf import putting
from tabletop.services.threads import asking, managing, posting, reading
from tabletop.services.transfer import updates
from tests.rulesets.contract.acting import any_action
from tests.rulesets.contract.clicking import any_click

# No random id has an "o".
HUSH = "hoosh"


def _do(world, by, public_id, command):
    world.replay.before(world.character(public_id))
    world.call(play.do, by, public_id, command)
    if isinstance(command, Perform):
        command = replace(
            command, answers={k: v for k, v in command.answers.items() if k != "seen"}
        )
    world.replay.after(world.character(public_id), command)


def act(world):
    public_id, by = world.someone()
    for _ in range(3):
        key = any_action(world.character(public_id).subject, world.random)

        def answering(answers, key=key):
            answers.pop("audience", None)
            _do(world, by, public_id, Perform(key, answers))

        world.ask(partial(play.ask_to_do, by, public_id, key), answering)


def click(world):
    public_id, by = world.someone()
    _do(world, by, public_id, any_click(world.character(public_id).subject, world.random))


def take_back(world):
    """Undo works exactly where it is offered, and leaves things as if it had never happened."""
    public_id, by = world.someone()
    with suppress(NotFound):
        lines = history.of_character(by, public_id)[1].lines[:10]
        for line in world.random.sample(lines, min(3, len(lines))):
            [now] = undo.offered(
                by, [replace(line, entry=type(line.entry).objects.get(pk=line.entry.pk))]
            )
            world.replay.before(world.character(public_id))
            worked = world.call(undo.undo, by, public_id, line.entry.public_id)
            assert bool(worked) == bool(now.undo_through), line.entry
            if worked:
                world.tally["undone"] += world.replay.check_undone(
                    world.character(public_id), line.entry
                )


def to_several(world):
    key = world.random.choice(together.offered(world.campaign)).action
    world.ask(
        partial(together.ask_to_do, world.gm, world.id, key),
        lambda answers: world.call(together.do, world.gm, world.id, Perform(key, answers)),
    )


def _dialog(world, asking, service, by, *arguments, **fixed):
    answering = partial(world.call, service, by, *arguments)
    world.ask(partial(asking, by, *arguments), answering, **fixed)


def give(world):
    public_id, by = world.someone()
    owned = [each.id for each in world.character(public_id).subject.character.owned]
    what = world.random.choice(["money", *owned])
    _dialog(world, inventory.ask_to_give, inventory.give, by, public_id, what)


def update_from_a_file(world):
    """One that was downloaded before the game began."""
    public_id, by = world.someone()
    world.call(updates.update, by, public_id, world.files[public_id])


def answer_a_request(world):
    public_id, by = world.someone()
    for asked in world.character(public_id).requests.filter(declined="")[:1]:
        if world.random.random() < 0.7:
            world.call(consent.agree, by, public_id, asked.public_id)
        else:
            _dialog(world, consent.ask_to_decline, consent.decline, by, public_id, asked.public_id)


def keep_a_secret(world):
    gm, (public_id, _) = world.gm, world.someone()
    match world.random.randrange(5):
        case 0:
            notes = world.character(public_id).gm_notes
            world.call(characters.write_gm_notes, gm, public_id, f"{notes} {HUSH}notes", notes)
        case 1:
            world.call(
                play.roll, gm, world.id, {"notation": f"1d6 {HUSH}roll", "audience": "secret"}
            )
        case 2:
            command = Perform("free", {"notation": f"1d6 {HUSH}check"})
            world.call(play.do, gm, public_id, command, Audience.SECRET)
        case 3:
            answers = {"title": f"{HUSH}title", "secret": world.random.random() < 0.5}
            page = world.call(journal.begin, gm, world.id, answers).public_id
            world.call(journal.write, gm, world.id, page, "text", f"{HUSH}text", "")
            world.call(journal.delete, gm, world.id, page, back=world.random.random() < 0.5)
            world.call(journal.share, gm, world.id, page, shared=False)
        case 4:
            start = world.random.choice(world.game.examples).key
            [npc] = world.call(npcs.add, gm, world.id, {"start": start, "name": f"{HUSH}npc"})
            if world.random.random() < 0.5:
                world.call(npcs.reveal, gm, npc.public_id)
                world.call(npcs.reveal, gm, npc.public_id, hide=True)


def run_the_table(world):
    gm = world.gm
    match world.random.randrange(4):
        case 0:
            flags = {each: world.random.random() < 0.7 for each in ("typed_dice", "open_sheets")}
            _dialog(world, campaigns.ask_to_configure, campaigns.configure, gm, world.id, **flags)
        case 1:
            _dialog(world, story.ask_to_begin, story.begin, gm, world.id, world.random.randrange(3))
        case 2:
            _dialog(world, story.ask_to_close, story.close, gm, world.id)
        case 3:
            _dialog(
                world,
                npcs.ask_to_add,
                npcs.add,
                gm,
                world.id,
                start=world.game.examples[0].key,
                how_many=1,
                hidden=False,
            )


def use_the_board(world, viewpoint, here, by, fighter):
    gm, random = world.gm, world.random
    if not viewpoint.laid:
        return world.call(laying.add, gm, here, {"source": "blank", "width": 5, "height": 4})
    square, doors = (
        name_of((random.randrange(5), random.randrange(4))),
        viewpoint.laid.terrain.doors,
    )
    match random.randrange(8):
        case 0:
            ends = {each: 100 * random.randrange(5) for each in ("x1", "y1", "x2", "y2")}
            world.call(laying.draw, gm, here, ends | {"kind": random.choice(["wall", "door"])})
        case 1:
            world.call(laying.cover, gm, here, {"square": square, "level": 1})
            _dialog(world, keeping.ask_to_keep, keeping.keep, gm, here, name=HUSH)
        case 2 if doors:
            door, opening = random.choice(list(doors)), random.random() < 0.7
            world.call(moving.use_door, by, here, door, opening=opening, fighter_id=fighter)
        case 3:
            world.call(moving.put, gm, here, random.choice(list(viewpoint.arena.everyone)), square)
        case 4 if random.random() < 0.3:
            world.call(laying.remove, gm, here)
        case _:
            world.call(moving.walk, by, here, fighter, square)
    return None


def _board_of(viewpoint):
    squares = {key: each.fighter.at for key, each in viewpoint.arena.everyone.items()}
    return viewpoint.laid and viewpoint.laid.terrain.layout, squares


def play_on_a_board(world):
    """A step that is undone leaves the board as it was."""
    for encounter in world.campaign.encounters.exclude(phase="ended")[:1]:
        here = FightId(world.id, encounter.public_id)
        for _ in range(3):
            viewpoint, steps = viewpoint_of(world.gm, here), encounter.calls.count()
            fighter = next(iter(viewpoint.arena.fight.acting()), "")
            use_the_board(world, viewpoint, here, world.owners.get(fighter, world.gm), fighter)
            if encounter.calls.count() > steps and world.random.random() < 0.3:
                assert world.call(
                    rounds.undo, world.gm, here, encounter.calls.last().entry.public_id
                )
                assert _board_of(viewpoint_of(world.gm, here)) == _board_of(viewpoint)


def fight(world):
    gm, random = world.gm, world.random
    encounter = world.campaign.encounters.exclude(phase="ended").first()
    if encounter is None:
        foes = [each.public_id for each in world.campaign.characters.filter(role="npc")][-2:]
        foes = foes or list(world.owners)[:1]
        return _dialog(world, lineup.ask_to_prepare, lineup.prepare, gm, world.id, foes=foes)
    here = FightId(world.id, encounter.public_id)
    for _ in range(4):
        viewpoint = viewpoint_of(gm, here)
        state, latest = viewpoint.arena.fight, encounter.calls.filter(entry__undone_by=None).last()
        fighter = state.pending.waits_for if state.pending else next(iter(state.acting()), "")
        by, luck = random.choice([gm, world.owners.get(fighter, gm)]), random.random()
        if luck < 0.12 and latest.round:
            world.call(rounds.undo, gm, here, latest.entry.public_id)
        elif luck < 0.15:
            _dialog(world, rounds.ask_to_end, rounds.end, gm, here)
        elif state.pending:
            world.call(attacks.answer, by, here, fighter, state.pending.needs, {})
        elif not fighter:
            world.call(rounds.next_round, gm, here, state.round)
        elif luck < 0.25:
            _dialog(world, lineup.ask_to_arrange, lineup.arrange, gm, here, fighter)
        elif luck < 0.35:
            _dialog(world, turns.ask_to_prefer, turns.prefer, by, here, fighter)
        elif luck < 0.5:
            tended = random.choice(["hurt", "heal", "condition"])
            answers = {"name": "Dazed", "rounds": 1} if tended == "condition" else {"amount": 1}
            world.call(turns.move, gm, here, fighter, Perform(tended, answers))
            world.call(lineup.configure, gm, here, {"rounds_follow": luck < 0.45})
        else:
            with suppress(Refusal):
                world.call(attacks.attack, by, here, fighter, {})
            world.call(turns.end_turn, by, here, fighter)
    return None


def _thread(world, by):
    found = managing.threads(by, world.id).threads
    started = found[0].thread if found else world.call(managing.start_first, by, world.id)
    return started.public_id


def write_a_post(world):
    by, luck = world.random.choice([world.gm, *world.players]), world.random.random()
    thread, secret = _thread(world, by), luck < 0.4 and by == world.gm
    earlier = [each.post.public_id for each in reading.latest(world.gm, world.id, thread)[0]]
    fixed = {
        "text": f"{HUSH * secret} ||so|| @Gil [[2d6 {HUSH * secret}]]",
        "whisper": secret,
        "to": [],
        "quotes": world.random.choice(["", *earlier]),
    }
    _dialog(world, posting.ask_to_post, posting.post, by, world.id, thread, **fixed)
    if earlier:
        post, back = world.random.choice(earlier), luck < 0.2
        _dialog(world, posting.ask_to_edit, posting.edit, by, world.id, post, text="Rather")
        world.call(posting.delete, world.random.choice([by, world.gm]), world.id, post, back=back)


def ask_for_a_roll(world):
    gm, thread = world.gm, _thread(world, world.gm)
    _dialog(world, asking.ask_to_ask, asking.ask, gm, world.id, thread)
    for each in [e.post for e in reading.latest(gm, world.id, thread)[0] if e.request][:2]:
        public_id, by = world.someone()
        world.call(asking.answer, by, world.id, each.public_id, public_id, {})
        if world.random.random() < 0.3:
            world.call(asking.roll_the_rest, gm, world.id, each.public_id)


def prepare(world):
    gm, random, (public_id, by) = world.gm, world.random, world.someone()
    npc = (
        world.campaign.characters.filter(role="npc").exclude(document__name__icontains=HUSH).last()
    )
    match random.randrange(5):
        case 0 if world.game.downtime:
            world.call(downtime.choose, by, public_id, {"pursuit": random.choice(["", "work"])})
            _dialog(world, downtime.ask_to_pass, downtime.let_pass, gm, world.id)
        case 1 if npc:
            _dialog(world, companions.ask_to_give, companions.give, gm, npc.public_id)
        case 2 if npc:
            world.call(bestiary.rewrite, gm, npc.public_id, {"tougher": 1})
            world.call(putting.put, gm, world.id, {"creature": [npc.public_id]})
        case _:
            foe = random.choice(bestiary.browse(gm, world.id)[1]).key
            fixed = {"how_many": 1, "group": HUSH}
            _dialog(world, bestiary.ask_to_add, bestiary.add, gm, world.id, foe, **fixed)


def _wealth(world):
    found = Counter()
    for each in (row.subject for row in world.campaign.characters.all()):
        found["money"] += each.character.state.money
        for thing in each.load:
            found[thing.name] += thing.item.quantity
    return found


def share_spoils(world):
    """Sharing them out, and undoing that, makes and loses nothing."""
    gm, random = world.gm, world.random
    foe = random.choice(bestiary.browse(gm, world.id)[1]).key
    [npc] = world.call(bestiary.add, gm, world.id, foe, {"hidden": False})
    fight = world.call(lineup.prepare, gm, world.id, {"foes": [npc.public_id]})
    here = FightId(world.id, fight.public_id)
    world.call(rounds.next_round, gm, here, 0)
    for _ in range(2):
        world.call(play.do, gm, npc.public_id, Perform("hurt", {"amount": 5}))
    world.call(play.do, gm, npc.public_id, Perform("hurt", {"amount": 9_999}))
    world.call(rounds.end, gm, here, {})
    if now := spoils.look(gm, here):
        for lot, by in product(now.lots, world.players):
            world.call(spoils.claim, by, here, lot.key, {"quantity": random.randrange(3)})
        before = _wealth(world)
        shared = world.call(spoils.share, gm, here, {})
        assert _wealth(world) == before
        if shared and random.random() < 0.5:
            assert world.call(undo.undo_entry, gm, shared.entry.public_id)
            assert _wealth(world) == before


def retry(world):
    world.retry()


def answer_an_old_dialog(world):
    world.answer()


ON_SHEETS = [act] * 4 + [take_back] * 3 + [click, retry, answer_an_old_dialog]
ANYTHING = [
    *ON_SHEETS,
    *[fight] * 3,
    *[play_on_a_board] * 2,
    *[keep_a_secret, retry] * 2,
    *[write_a_post] * 2,
    *[prepare] * 2,
    share_spoils,
    ask_for_a_roll,
    to_several,
    give,
    update_from_a_file,
    answer_a_request,
    run_the_table,
]
