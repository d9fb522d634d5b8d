from random import Random
from typing import NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse

from rulesets.core.audit import Problem
from rulesets.core.builder import creation
from rulesets.core.subject import Subject
from tabletop.accounts.viewer import ensure_viewer, viewer_of
from tabletop.builder.starting import REVIEW, open_builder, starting_point
from tabletop.characters.context import character_context
from tabletop.characters.visitors import makes_a_draft
from tabletop.history.commit import commit, create
from tabletop.play.actions import STEP, do_or_ask
from tabletop.site.games import game_or_404
from tabletop.web.builder.recap import recap
from tabletop.web.kit.pages import Context, Notice, change, go, page, request_key

AWARDS = "awards"


class Tab(NamedTuple):
    key: str
    title: str
    # The worst problem that the step can mend, or "".
    severity: str


@makes_a_draft
@change
def start(request: HttpRequest, slug: str) -> HttpResponse:
    game, wanted = game_or_404(slug), request.POST.get("start", "")
    subject, text = starting_point(game, game.defaults, wanted)
    viewer = ensure_viewer(request)
    return open_builder(request, create(viewer, request_key(request), subject, text), wanted)


@page("builder/builder.html")
def builder(request: HttpRequest, public_id: str, step: str) -> Context:
    context = character_context(request, public_id)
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
    done = do_or_ask(request, public_id, STEP + step)
    return Notice(done.notice, saved=done.character)


@change
def surprise(request: HttpRequest, public_id: str) -> Notice:
    viewer, key = viewer_of(request), request_key(request)
    commit(viewer, key, public_id, lambda subject: creation.surprise(subject, Random()))
    return Notice("Filled in the rest. Change anything you like.")


@change
def set_aside(request: HttpRequest, public_id: str) -> Notice:
    commit(viewer_of(request), request_key(request), public_id, creation.set_aside)
    return Notice("Set aside. The History says what.")


@change
def finish(request: HttpRequest, public_id: str) -> HttpResponse:
    done = commit(viewer_of(request), request_key(request), public_id, creation.finish)
    waits = done.character.campaign and not done.character.approved
    news = "has gone to the GM for approval" if waits else "is ready to play"
    return go(request, reverse("sheet", args=[public_id]), f"{done.character} {news}.")
