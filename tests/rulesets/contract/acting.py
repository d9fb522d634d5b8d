"""A player who takes any action that the sheet offers, with any answers."""

from itertools import count
from types import SimpleNamespace

from rulesets.core.play.offering import action_keys


def any_action(subject, random):
    keys = [*action_keys(subject), *(f"buy.{key}" for key in subject.rules.shop)]
    keys = [
        each for each in keys if not each.startswith(("custom", "notes", "edit", "free", "waive"))
    ]
    families = {}
    for key in keys:
        families.setdefault(key.partition(".")[0], []).append(key)
    # What moves a pool is where undo goes wrong.
    usual = [each for each in ("pool", "hurt", "heal", "rest", "cast") if each in families]
    return random.choice(families[random.choice([*sorted(families), *usual * 2])])


def an_answer(asked, random):
    match asked.kind:
        case "number" if not asked.required and random.random() < 0.6:
            return asked.default
        case "number":
            usual = random.choice([1, 2, 3, 5, 20, 45, asked.default or 1])
            return max(asked.least, min(asked.most, usual))
        case "choice" if random.random() < 0.5:
            return random.choice(list(asked.options) or [""])
        case "choices" if random.random() < 0.5:
            return random.sample(list(asked.options), min(len(asked.options), random.randint(1, 2)))
        case "text" if asked.required and not asked.default:
            return "1d6"
    return asked.default


def same_ids(monkeypatch, step):
    """New rows get the same ids, however often the step is run."""
    ids = count()
    tokens = SimpleNamespace(token_hex=lambda size: f"{step:05x}{next(ids):03x}")
    monkeypatch.setattr("rulesets.core.shape.secrets", tokens)


def comparable(data):
    """Rows in any order, and without the floor or remembered prices, which undo leaves alone."""
    if isinstance(data, dict):
        kept = {k: comparable(each) for k, each in data.items() if k not in ("committed", "prices")}
        return {key: each for key, each in kept.items() if each != 0}
    if isinstance(data, list):
        return sorted(map(comparable, data), key=repr)
    return data
