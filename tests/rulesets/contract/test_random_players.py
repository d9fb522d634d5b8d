from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from rulesets.core.builder.clicking import apply
from rulesets.core.builder.creation import finish, surprise
from rulesets.core.changes import paths
from rulesets.core.errors import Refusal
from tests.rulesets.contract.clicking import any_click, sensible_switches
from tests.rulesets.helpers import answer_everything, draft, every_game

pytestmark = every_game
randoms = st.integers(0, 2**32).map(Random)


def is_kept(before, after):
    """Blanks may be filled, lists may grow and numbers may rise. Nothing else may change."""
    if isinstance(before, dict):
        return all(is_kept(value, after[key]) for key, value in before.items())
    if isinstance(before, list):
        return all(any(is_kept(each, other) for other in after) for each in before)
    if isinstance(before, str):
        return before.strip() in ("", after)
    return after >= before if type(before) is int else before == after


@given(random=randoms)
def test_surprise_is_legal_under_any_sensible_switches(game, random):
    done = surprise(draft(game, **sensible_switches(game, random)), random).subject
    assert finish(done).subject.audit.faults == []


@settings(max_examples=25)
@given(random=randoms)
def test_surprise_completes_a_draft_and_keeps_its_choices(game, random):
    blank = subject = draft(game, **sensible_switches(game, random))
    for _ in range(random.randint(1, 30)):
        click = any_click(subject, random)
        clicked = apply(subject, click).subject
        # Surprise needs something left to do, and it does replace dice that cannot be rolled.
        if click.path != "name" and not click.path.endswith(".dice"):
            subject = subject if clicked.audit.status == "illegal" else clicked
    done = surprise(subject, random).subject
    assert done.audit.faults == []
    before, after = subject.character.document(), done.character.document()
    for key, value in before.pop("build").items():
        if value != paths.read(blank.character, f"build.{key}"):
            assert is_kept(value, after["build"][key]), key
    assert is_kept(before, after)


@settings(max_examples=15)
@given(random=randoms)
def test_a_draft_takes_every_offered_click(game, random):
    subject = draft(game, **sensible_switches(game, random))
    if random.random() < 0.5:
        subject = surprise(subject, random).subject
    for _ in range(30):
        subject = apply(subject, any_click(subject, random)).subject
        assert [p for p in subject.audit.problems if not subject.step_that_mends(p)] == []
    answer_everything(subject)


@settings(max_examples=10)
@given(random=randoms)
def test_no_click_makes_a_finished_character_illegal(game, random):
    subject = finish(surprise(draft(game), random).subject).subject.scratch()
    awards = subject.character.awards
    for key, value in awards:
        if isinstance(value, int):
            setattr(awards, key, 40)
    subject = subject.settled()
    committed = subject.character.committed
    for _ in range(30):
        try:
            subject = apply(subject, any_click(subject, random)).subject
        except Refusal as refusal:
            reason = str(refusal)
        else:
            reason = ""
        assert not reason or reason.startswith("That would break a rule")
        assert subject.audit.having("illegal") == []
    assert subject.character.committed == committed
