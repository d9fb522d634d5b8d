"""Brings typed-in data to the spelling that the shapes expect, and names keys they lack."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from itertools import count
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel

from rulesets.core.shape import Keyword, Row
from rulesets.core.words import did_you_mean, slug

# Finding the nearest key is slow, and a file can hold 200,000 wrong ones.
MAX_FAULTS = 200


def _is_a(kind: Any, parent: type) -> bool:
    return isinstance(kind, type) and issubclass(kind, parent)


@dataclass
class Tidier:
    """Whatever is of the wrong type is passed on untouched, for pydantic to report."""

    spellings: Mapping[str, str]
    # A library's keys, which are taken as they are.
    exact: Container[str] = ()
    faults: list[tuple[str, str]] = field(default_factory=list)

    def model(
        self,
        data: dict[str, Any],
        shape: type[BaseModel],
        where: str = "",
        also_known: tuple[str, ...] = (),
    ) -> dict[Any, Any]:
        known = {info.alias or name: info for name, info in shape.model_fields.items()}
        tidied = {}
        for given, value in data.items():
            key = slug(given)
            path = f"{where}.{key}".lstrip(".")
            if key not in known:
                if len(self.faults) >= MAX_FAULTS:
                    continue
                nearest = did_you_mean(key[:50], [*known, *also_known], cutoff=0)
                self.faults.append((path, f"“{given:.50}” is not a known key.{nearest}"))
            elif value is not None:
                kind = Annotated[(known[key].annotation, None, *known[key].metadata)]  # type: ignore[valid-type]
                tidied[key] = self._value(value, kind, path)
        return tidied

    def _key(self, text: str) -> str:
        return text if text in self.exact else self.spellings.get(slug(text), slug(text))

    def _value(self, value: Any, kind: Any, where: str) -> Any:
        origin, inner = get_origin(kind), get_args(kind)
        if origin is Annotated:
            if Keyword in inner and isinstance(value, str):
                return self._key(value)
            return self._value(value, inner[0], where)
        if origin in (Union, UnionType):
            return self._either(value, [each for each in inner if each is not NoneType], where)
        if isinstance(value, dict) and _is_a(kind, BaseModel):
            return self.model(value, kind, where)
        if isinstance(value, dict) and origin is dict:
            return {
                self._key(key): self._value(each, inner[1], f"{where}.{key}")
                for key, each in value.items()
            }
        if isinstance(value, list) and origin is list:
            return self._list(value, inner[0], where)
        if isinstance(value, str):
            if origin is Literal:
                return next((each for each in inner if str(each) == slug(value)), value)
            return value.strip() if kind in (int, bool) else value
        # Pydantic would take true for 1.
        return str(value) if isinstance(value, bool) and kind is int else value

    def _either(self, value: Any, kinds: list[Any], where: str) -> Any:
        if len(kinds) > 1 and isinstance(value, dict):
            given = next((each for key, each in value.items() if slug(key) == "kind"), "")
            named = slug(given) if isinstance(given, str) else ""
            kinds = [kind for kind in kinds if kind.model_fields["kind"].default == named]
        return self._value(value, kinds[0], where) if kinds else value

    def _list(self, values: list[Any], kind: Any, where: str) -> list[Any]:
        tidied = [self._value(each, kind, f"{where}.{n}") for n, each in enumerate(values, 1)]
        if _is_a(kind, Row):
            # Numbered rather than random, so that reading a file twice gives the same answer.
            rows = [row for row in tidied if isinstance(row, dict)]
            given = [row["id"] for row in rows if isinstance(row.get("id"), str)]
            taken = set(given)
            if len(taken) < len(given):
                self.faults.append((where, f"Two entries of “{where}” have the same id."))
            free = (name for name in map(str, count(1)) if name not in taken)
            for row in rows:
                if "id" not in row:
                    row["id"] = next(free)
        return tidied
