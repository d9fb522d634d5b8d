"""The table, and what must hold after every step, whoever took it."""

from contextlib import suppress
from random import Random

from django.apps import apps

from rulesets.core.errors import Refusal
from tabletop.accounts.viewer import Viewer
from tabletop.characters.models import Character
from tabletop.db.ids import random_id
from tabletop.errors import AlreadyDone, NotFound
from tabletop.ops import demo
from tabletop.services import members
from tabletop.services.questions import SEEN, AskAgain
from tabletop.services.transfer.characters import exported
from tests.factories import UserFactory, viewer
from tests.rulesets.contract.acting import an_answer
from tests.sequences.replay import Replay
from tests.stored import rows_of

STORED = ("campaigns", "characters", "history", "encounters", "chronicle", "threads", "shelf")


def everything():
    models = (each for name in STORED for each in apps.get_app_config(name).get_models())
    return rows_of(models)


class World:
    def __init__(self, game, seed, monkeypatch):
        self.random, self.game = Random(seed), game
        self.users = UserFactory.create_batch(3)
        self.gm, *users = map(viewer, self.users)
        self.campaign = demo.start_campaign(game, "Anything goes", self.gm, users)
        self.id = self.campaign.public_id
        guest = Viewer(token=random_id())
        members.join(guest, self.campaign.invitation, {"name": "Gil"})
        self.players = [*users, guest]
        self.owners = {}
        for player in self.players:
            start = self.random.choice(game.examples).key
            self.owners[
                demo.approve(self.gm, demo.submit(self.campaign, player, start)).public_id
            ] = player
        self.files = {each: exported(self.character(each)) for each in self.owners}
        # An example may already be at the limit of what is awarded.
        with suppress(Refusal):
            demo.award_the_party(self.gm, self.campaign, "")
        self.replay = Replay(monkeypatch)
        # Calls that went through, and dialogs that are open.
        self.done, self.open = [], []
        self.tally = dict.fromkeys(["done", "refused", "retried", "asked again", "undone"], 0)

    def character(self, public_id):
        return Character.objects.get(public_id=public_id)

    def someone(self):
        """A party member's id, and who acts on it: usually its player or the GM."""
        public_id = self.random.choice(list(self.owners))
        anyone = self.random.choice(self.players)
        return public_id, self.random.choice([self.gm, self.owners[public_id]] * 5 + [anyone])

    def call(self, service, by, *arguments, **named):
        """What it returned, or None if it was refused, which must then have changed nothing."""
        key, before = random_id(), everything()
        try:
            with self.replay.step():
                result = service(by, key, *arguments, **named)
        except (Refusal, NotFound) as refusal:
            self.tally["asked again" if isinstance(refusal, AskAgain) else "refused"] += 1
            assert everything() == before, service
            return None
        self.tally["done"] += 1
        if everything() != before:
            self.done.append(lambda: service(by, key, *arguments, **named))
        return True if result is None else result

    def retry(self):
        """Usually of the last call, as when an answer is lost, and sometimes of any."""
        if self.done:
            again, before = (
                self.random.choice([self.done[-1], self.random.choice(self.done)]),
                everything(),
            )
            with suppress(AlreadyDone, NotFound):
                again()
            self.tally["retried"] += 1
            assert everything() == before

    def ask(self, asking, answering, **fixed):
        """Opens a dialog, and answers it now or leaves it open."""
        try:
            question = asking()
        except (Refusal, NotFound):
            return
        answers = {each.key: an_answer(each, self.random) for each in question.inputs}
        answers |= {key: each for key, each in fixed.items() if key in answers}
        self.open.append((asking, answering, answers | {SEEN: question.seen}))
        if self.random.random() < 0.8:
            self.answer(-1)

    def answer(self, which=0):
        if not self.open:
            return
        asking, answering, answers = self.open.pop(which)
        try:
            stale = asking().seen != answers[SEEN]
        except (Refusal, NotFound):
            stale = True
        before = everything()
        answering(answers)
        assert not stale or everything() == before
