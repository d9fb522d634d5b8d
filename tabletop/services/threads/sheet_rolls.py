"""Writing a roll of the sheet into a draft. Nothing is rolled until it is posted."""

from rulesets.core.action import Action, Answers, found
from rulesets.core.play import written_rolls
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.services.characters import open_character
from tabletop.services.questions import Question
from tabletop.services.threads.voices import voices
from tabletop.threads.access import WRITTEN, find_thread


def offered(by: Viewer, public_id: str) -> dict[str, tuple[str, Action]]:
    return written_rolls.on_the_sheet(open_character(by, public_id).subject)


def of_voice(
    by: Viewer, campaign_id: str, thread_id: str, voice: str
) -> dict[str, tuple[str, Action]]:
    """None for the narrator, or out of character."""
    member = seat(by, campaign_id)
    find_thread(member, thread_id)
    return offered(by, voice) if voice in voices(member) and voice not in WRITTEN else {}


def _chosen(by: Viewer, public_id: str, action_key: str) -> tuple[str, Action, Question]:
    rolls = offered(by, public_id).items()
    name, action = found(next(((n, a) for n, (key, a) in rolls if key == action_key), None))
    help_ = "It is rolled when you post."
    return name, action, Question(action.title, action.inputs, "Add it", help_, action.about)


def ask_to_write(by: Viewer, public_id: str, action_key: str) -> Question:
    return _chosen(by, public_id, action_key)[2]


def write(by: Viewer, public_id: str, action_key: str, answers: Answers) -> str:
    name, action, question = _chosen(by, public_id, action_key)
    return f"[[{written_rolls.written(name, action, question.check(answers))}]]"
