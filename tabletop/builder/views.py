from random import Random
from typing import NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse

from rulesets.core import building, creation
from rulesets.core.audit import Problem
from rulesets.core.outcome import Outcome
from rulesets.core.subject import Subject
from tabletop.accounts.viewer import viewer_of, welcome
from tabletop.builder.forms import IntentForm
from tabletop.builder.recap import recap
from tabletop.characters.views import about
from tabletop.history.commit import commit, create
from tabletop.site.pages import Context, Notice, change, go, page, request_key, valid
from tabletop.site.views import game_or_404

REVIEW = "review"
AWARDS = "awards"


class Tab(NamedTuple):
    key: str
    title: str
    # The worst problem that the step can mend, or "".
    severity: str


@change
def start(request: HttpRequest, slug: str) -> HttpResponse:
    game, wanted = game_or_404(slug), request.POST.get("start", "")
    subject = Subject(game, game.defaults, game.new(game.defaults))
    text, step = "Started a new character", game.steps[0].key
    if wanted == "surprise":
        subject = creation.surprise(subject, Random()).subject
        text, step = "Started from a random character", REVIEW
    elif wanted:
        example = next((each for each in game.examples if each.key == wanted), None)
        if example is None:
            raise Http404
        subject = Subject(game, game.defaults, game.load(example.character))
        text, step = f"Started from the example {subject.character.title}", REVIEW
    viewer = welcome(request)
    character = create(viewer, request_key(request), subject, text)
    return go(request, reverse("builder", args=[character.public_id, step]))


@page("builder/builder.html")
def builder(request: HttpRequest, public_id: str, step: str) -> Context:
    context = about(request, public_id)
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
        "choices": recap(subject) if step == REVIEW else [],
    }


@change
def choose(request: HttpRequest, public_id: str, step: str) -> Notice:
    def act(subject: Subject) -> Outcome:
        if step not in subject.steps:
            raise Http404
        return building.apply(subject, subject.steps[step], valid(IntentForm(request.POST)).intent)

    return Notice(commit(viewer_of(request), request_key(request), public_id, act).notice)


@change
def surprise(request: HttpRequest, public_id: str) -> Notice:
    viewer, key = viewer_of(request), request_key(request)
    commit(viewer, key, public_id, lambda subject: creation.surprise(subject, Random()))
    return Notice("Filled in the rest. Change anything you like.")


@change
def finish(request: HttpRequest, public_id: str) -> HttpResponse:
    done = commit(viewer_of(request), request_key(request), public_id, creation.finish)
    return go(request, reverse("sheet", args=[public_id]), f"{done.character} is ready to play.")
