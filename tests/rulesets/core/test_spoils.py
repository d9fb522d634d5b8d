from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from rulesets.core.play import spoils
from rulesets.core.play.spoils import Claim, Spoils
from tests.rulesets.playing import finished
from tests.rulesets.roma.builds import roma

ITEMS = st.lists(
    st.fixed_dictionaries(
        {
            "key": st.sampled_from(["gladius", "javelin", "mail"]),
            "quantity": st.integers(0, 3),
            "notes": st.sampled_from(["", "", "Cursed"]),
        }
    ),
    max_size=3,
)
PURSE = st.integers(0, 50)


def wealth(subjects):
    found = Counter()
    for each in subjects:
        found["gold"] += each.character.state.money
        for item in each.character.owned:
            found[item.key, item.notes] += item.quantity
    return +found


@given(
    foes=st.lists(st.tuples(ITEMS, PURSE), max_size=3),
    claims=st.lists(st.tuples(st.integers(0, 9), st.sampled_from("abcz"), st.integers(1, 9))),
    sharers=st.lists(st.sampled_from("abc"), unique=True),
    added=PURSE,
)
def test_nothing_is_made_or_lost_whatever_is_claimed(foes, claims, sharers, added):
    empty = finished(roma(items=[]))
    beaten = {
        f"foe{n}": finished(roma(items=items, state={"money": money}))
        for n, (items, money) in enumerate(foes)
    }
    left = {key: spoils.Beaten(each, spoils.belongings(each)) for key, each in beaten.items()}
    kept, party = Spoils(money=added), dict.fromkeys("abc", empty)
    lots = list(spoils.hoard(empty.game, empty.rules, kept, left, "abc").lots) or ["none"]
    kept.claims = [Claim(lot=lots[n % len(lots)], character=c, quantity=q) for n, c, q in claims]
    hoard = spoils.hoard(empty.game, empty.rules, kept, left, "abc")
    outcomes = spoils.share_out(hoard, party, sharers, ("stash", empty))
    after = {key: each.subject for key, each in outcomes.items()}
    assert wealth(after.values()) == wealth(beaten.values()) + Counter(gold=added)
    assert not [key for key in wealth(after[e] for e in (*party, "stash")) if "Cursed" in key]
    total = added + sum(money for _, money in foes)
    share = total // len(sharers) if sharers else 0
    assert [after[e].character.state.money for e in "abc"] == [
        share * (e in sharers) for e in "abc"
    ]
