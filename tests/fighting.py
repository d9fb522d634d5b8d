"""Running a fight through the site's own addresses."""

import re

from rulesets.core.boards.squares import name_of
from tests.campaigning import accepted, fresh
from tests.playing import IN_A_PAGE
from tests.web import send, stored, words

# In Gaia, the attacker's natural 18 always hits and their natural 3 always misses.
SURE, HOPELESS = "6 6 6", "1 1 1"


def ids(characters):
    return [each.public_id for each in characters]


class Bout:
    """A prepared fight. An argument of a route may be a character, an entry or a plain word."""

    def __init__(self, table, party, foes, name="Ambush"):
        table.run("prepare_encounter", name=name, party=ids(party), foes=ids(foes))
        self.table, self.encounter = table, table.campaign.encounters.latest("pk")

    @property
    def fight(self):
        return fresh(self.encounter).fight

    @property
    def last_step(self):
        return self.encounter.calls.filter(entry__undone_by=None).latest("pk").entry

    def url(self, route="encounter", *more):
        arguments = [getattr(each, "public_id", each) for each in (self.encounter, *more)]
        return self.table.url(route, *arguments)

    def get(self, client, route="encounter", /, *more, **query):
        return client.get(self.url(route, *more), query, headers=IN_A_PAGE)

    def read(self, client, route="encounter", /, *more, **query):
        return words(accepted(self.get(client, route, *more, **query)))

    def post(self, client, route, /, *more, **data):
        return send(client, self.url(route, *more), **data)

    def run(self, route, /, *more, **data):
        """As the GM, who must not be refused."""
        return accepted(self.post(self.table.gm, route, *more, **data))

    def attack(self, client, attacker, target, **data):
        return self.post(client, "attack", attacker, target=target.public_id, **data)

    def strike(self, attacker, target, **data):
        return accepted(self.attack(self.table.gm, attacker, target, **data))

    def answer(self, client, fighter, **data):
        return self.post(client, "answer_attack", fighter, needs=self.fight.pending.needs, **data)

    def next_round(self):
        self.run("next_round", round=self.fight.round)

    def start(self, *order):
        """`order` overrules the initiative dice."""
        self.next_round()
        for each in reversed(order):
            self.run("arrange_fighter", each, place="first")
        return self

    def put(self, **squares):
        for square, fighter in squares.items():
            self.run("put_fighter", fighter, to=square)
        return self

    def on_board(self, source="blank", **squares):
        self.run("add_board", source=source)
        return self.put(**squares)

    def where(self, fighter):
        [at] = (each.at for each in self.fight.fighters if each.id == fighter.public_id)
        return at and name_of(at)

    def undo(self):
        return self.run("undo_call", self.last_step)

    def marked(self, client):
        """Whose turn the page says it is."""
        page = self.get(client).content.decode()
        return re.findall(r'<li id="o-([\w-]+)"[^>]*aria-current', page)


def brawl(table):
    """Hero and Rival against a revealed Ogre, who act in that order."""
    ogre = table.npc(hidden=False)
    bout = Bout(table, [table.hero, table.rival], [ogre])
    bout.ogre = ogre
    return bout.start(table.hero, table.rival, ogre)


def state(character):
    return stored(character).character.state
