from random import Random

import pytest

from rulesets.core.builder import creation
from rulesets.core.creatures import stat_block
from rulesets.core.discovery import games
from rulesets.core.fights import matching
from rulesets.core.fights.matching import DIFFICULTIES, PARTY, Search
from rulesets.core.fights.rehearsal import Tally
from rulesets.core.fights.state import Fight, Fighter
from tests.rulesets.helpers import examples
from tests.rulesets.rehearsing import rehearsed


def searched(difficulty, chance, seed):
    """With a known `chance` for each line-up in place of the rules."""
    search, random = Search(2, 4, DIFFICULTIES[difficulty], tallies := {}), Random(seed)
    while lineup := search.next:
        tally = tallies.setdefault(lineup.key, Tally())
        tally.fights += 1
        tally.wins[PARTY] = tally.wins.get(PARTY, 0) + (random.random() < chance(lineup))
    return search


def by_strength(lineup):
    strength = sum((1 + kind) * 1.3**steps for kind, steps in lineup.foes)
    return 1 / (1 + (strength / 9) ** 5)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_it_ends_with_three_offers_that_fit(difficulty):
    search = searched(difficulty, by_strength, 1)
    offers = search.offers
    assert len(offers) == 3
    assert [each for each in offers if abs(search.wanted.miss(by_strength(each))) > 0.08] == []


@pytest.mark.parametrize(("chance", "size"), [(0, 1), (1, 18)])
def test_when_nothing_can_fit_it_soon_ends_with_the_nearest(chance, size):
    search = searched("even", lambda lineup: chance, 1)
    [nearest] = search.offers
    assert search.miss(nearest)
    assert (nearest.size, nearest.halves) == (size, 4 if chance else -4)
    assert sum(each.fights for each in search.tallies.values()) < 500


def test_an_offer_holds_when_it_is_rehearsed_afresh_with_other_dice(monkeypatch):
    monkeypatch.setattr(matching, "ENOUGH", 100)
    monkeypatch.setattr(matching, "OFFERS", 1)
    game = games()["soar"]
    party = [creation.finish(each).subject for each in examples(game)[:2]]
    foe = stat_block.of(game, game.defaults, game.bestiary.creatures[0])
    documents = {f"p{n}": each.character.document() for n, each in enumerate(party)}
    fight, tallies = Fight(fighters=[Fighter(id=key, side=PARTY) for key in documents]), {}
    list(matching.played(fight, documents, [foe], DIFFICULTIES["even"], tallies, Random(1)))
    [offer] = Search(1, 2, DIFFICULTIES["even"], tallies).offers
    said = tallies[offer.key]
    afresh = rehearsed(
        party, [stat_block.toughened(foe, steps) for _, steps in offer.foes], 150, seed=2
    )
    assert 0.35 <= said.wins[PARTY] / said.fights <= 0.7
    assert afresh.wins["p"] / 150 == pytest.approx(said.wins[PARTY] / said.fights, abs=0.13)
    assert afresh.losses["p"] / 150 == pytest.approx(said.losses[PARTY] / said.fights, abs=0.13)
