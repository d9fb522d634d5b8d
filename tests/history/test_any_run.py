from collections import Counter
from contextlib import suppress
from random import Random

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from rulesets.core.dice import RandomDice
from rulesets.core.errors import Refusal
from rulesets.core.play import playing
from tests.factories import CharacterFactory
from tests.playing import entries, offered
from tests.rulesets.contract.clicking import any_click
from tests.rulesets.helpers import every_game
from tests.web import address, send, signed_in, stored

COUNTED = ("money", "damage", "wounds", "mana_spent", "renown")
seeds = st.integers(0, 2**32)


def balances(document):
    def numbers(path, value):
        if isinstance(value, dict):
            for key, each in value.items():
                yield from numbers((*path, key), each)
        elif value:
            yield path, value

    state = {key: document["state"].get(key) for key in COUNTED}
    return dict(numbers((), {"state": state, "awards": document["awards"]}))


def answer(asked, random):
    match asked.kind:
        case "number":
            usual = random.choice([1, 2, 5, 20, -1, asked.default or 1])
            return max(asked.least, min(asked.most, usual))
        case "choice" | "choices":
            return random.choice(list(asked.options) or [""])
        case "flag":
            return random.choice(["on", ""])
    return asked.default or "1d6"


class Table(RuleBasedStateMachine):
    """A player who does whatever the pages offer, and undoes anything."""

    def __init__(self, game, owner):
        super().__init__()
        self.game, self.owner, self.client = game, owner, signed_in(owner)

    @initialize(seed=seeds)
    def sit_down(self, seed):
        example = Random(seed).choice(self.game.examples).key
        self.hero = CharacterFactory(
            owner=self.owner, system=self.game.slug, example=example, finished=True, money=3_000
        )
        self.opening = balances(stored(self.hero).character.document())

    def post(self, name, /, *arguments, **data):
        before = stored(self.hero).character
        status = send(self.client, address(name, self.hero, *arguments), **data).status_code
        assert status == 200 or (status == 422 and stored(self.hero).character == before)
        self.balances_equal_the_history_and_the_character_is_legal()

    @rule(seed=seeds)
    def play(self, seed):
        random, families = Random(seed), {}
        for key in offered(self.client, self.hero):
            families.setdefault(key.partition(".")[0], []).append(key)
        for family in random.sample(sorted(families), 5):
            key = random.choice(families[family])
            inputs = ()
            with suppress(Refusal):
                inputs = playing.action(stored(self.hero).scratch(), key).inputs
            self.post("act", key, **{each.key: answer(each, random) for each in inputs})

    @rule(seed=seeds)
    def build(self, seed):
        click = any_click(stored(self.hero), Random(seed))
        do = f"{click.verb} {click.path}"
        if click.verb == "write":
            self.post("choose", click.step, do=do, text=click.value, previous=click.previous)
        else:
            self.post("choose", click.step, do=f"{do} {click.value}".strip())

    @rule(seed=seeds)
    def undo(self, seed):
        past = entries(self.hero)
        for entry in Random(seed).sample(past, min(3, len(past))):
            self.post("undo", entry.public_id)

    def balances_equal_the_history_and_the_character_is_legal(self):
        subject, expected = stored(self.hero), Counter(self.opening)
        for change in self.hero.changes.all():
            for edit in change.edits:
                top, *rest = edit["path"]
                if top == "awards" or (top == "state" and rest[0] in COUNTED):
                    expected[tuple(edit["path"])] += edit["by"]
        found = balances(subject.character.document())
        assert found == {path: amount for path, amount in expected.items() if amount}
        assert subject.audit.having("illegal") == []


@every_game
def test_after_any_run_of_actions_and_undos(game, owner, monkeypatch):
    def fours(self, number, sides, label):
        return (min(4, sides),) * number

    monkeypatch.setattr(RandomDice, "_faces", fours)
    briefly = settings(max_examples=3, stateful_step_count=16, phases=[Phase.generate])
    run_state_machine_as_test(lambda: Table(game, owner), settings=briefly)
