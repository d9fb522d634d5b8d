from typing import NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse

from rulesets.core.audit import Problem
from rulesets.core.builder import creation
from rulesets.core.subject import Subject
from tabletop.characters.models import Character
from tabletop.services import builder, characters, play
from tabletop.web.builder.recap import recap
from tabletop.web.kit.context import character_context
from tabletop.web.kit.forms import click_of
from tabletop.web.kit.guards import makes_a_draft
from tabletop.web.kit.pages import Context, Notice, change, go, page
from tabletop.web.kit.viewer import ensure_viewer, request_key, viewer_and_key, viewer_of

AWARDS, REVIEW = "awards", "review"


class Tab(NamedTuple):
    key: str
    title: str
    # The worst problem that the step can mend, or "".
    severity: str


def open_builder(request: HttpRequest, character: Character) -> HttpResponse:
    """One that starts from an example or at random needs only looking over."""
    step = REVIEW if request.POST.get("start") else character.game.steps[0].key
    return go(request, reverse("builder", args=[character.public_id, step]))


@makes_a_draft
@change
def start(request: HttpRequest, slug: str) -> HttpResponse:
    by, wanted = ensure_viewer(request), request.POST.get("start", "")
    return open_builder(request, builder.start(by, request_key(request), slug, wanted))


@page("builder/builder.html")
def one_step(request: HttpRequest, public_id: str, step: str) -> Context:
    context = character_context(characters.open_character(viewer_of(request), public_id))
    subject: Subject = context["subject"]
    steps = subject.steps
    if step not in (*steps, REVIEW, AWARDS):
        raise Http404
    if step == AWARDS and not subject.character.finished:
        step = REVIEW
    problems = [(each, subject.step_that_mends(each)) for each in subject.audit.faults]
    worst = {mender.key: problem.severity for problem, mender in reversed(problems) if mender}
    tabs = [Tab(each.key, each.title, worst.get(each.key, "")) for each in steps.values()]
    flags: dict[str, list[Problem]] = {}
    for problem in subject.audit.faults:
        flags.setdefault(problem.field, []).append(problem)
    if subject.character.finished:
        tabs.insert(0, Tab(AWARDS, "Awards", ""))
    return context | {
        "here": step,
        "step": steps.get(step),
        "fields": subject.fields(steps[step]) if step in steps else [],
        "tabs": [*tabs, Tab(REVIEW, "Review", "")],
        "problems": problems,
        "flags": flags,
        "misfits": creation.misfits(subject),
        "choices": recap(subject) if step == REVIEW else [],
    }


@change
def choose(request: HttpRequest, public_id: str, step: str) -> Notice:
    return Notice(play.do(*viewer_and_key(request), public_id, click_of(request, step)).notice)


@change
def surprise(request: HttpRequest, public_id: str) -> Notice:
    builder.surprise(*viewer_and_key(request), public_id)
    return Notice("Filled in the rest. Change anything you like.")


@change
def set_aside(request: HttpRequest, public_id: str) -> Notice:
    builder.set_aside(*viewer_and_key(request), public_id)
    return Notice("Set aside. The History says what.")


@change
def finish(request: HttpRequest, public_id: str) -> HttpResponse:
    character = builder.finish(*viewer_and_key(request), public_id).character
    waits = character.campaign and not character.approved
    news = "has gone to the GM for approval" if waits else "is ready to play"
    return go(request, reverse("sheet", args=[public_id]), f"{character} {news}.")
