"""What an action asks for, and the same for any shape: custom gear, a game's switches."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal, TypeVar

from pydantic import ValidationError

from rulesets.core.errors import Refusal
from rulesets.core.shape import MAX_LINE, MAX_NUMBER, Shape
from rulesets.core.shape_errors import explain
from rulesets.core.words import listed

ShapeT = TypeVar("ShapeT", bound=Shape)

Kind = Literal["number", "text", "choice", "choices", "flag", "names"]
# A validator's context, for a shape that comes from a person's answers and not from storage.
JUST_TYPED = object()


@dataclass(frozen=True, slots=True)
class Input:
    key: str
    label: str
    kind: Kind
    default: Any = None
    help: str = ""
    required: bool = False
    # The range of a number, or in `most` the length of a text.
    least: int = -MAX_NUMBER
    most: int = MAX_NUMBER
    options: Mapping[Any, str] = field(default_factory=dict)
    # Small print under an option.
    notes: Mapping[Any, str] = field(default_factory=dict)
    # Rarely needed, so kept one step away.
    folded: bool = False
    # A text or a choice that needs no more room than a number.
    narrow: bool = False
    # In a fight, only a GM is asked it.
    gm: bool = False
    # Sent back as it is, unseen.
    hidden: bool = False

    def show(self, value: Any) -> str:
        if self.kind == "flag":
            return "on" if value else "off"
        if isinstance(value, list):
            return listed(self.options.get(each, each) for each in value) or "none"
        return "none" if value is None else self.options.get(value, str(value))


def number(
    key: str,
    label: str,
    default: int | None = None,
    least: int = -MAX_NUMBER,
    most: int = MAX_NUMBER,
    **more: Any,
) -> Input:
    more.setdefault("required", True)
    return Input(key, label, "number", default, least=least, most=most, **more)


def text(key: str, label: str, default: str = "", most: int = MAX_LINE, **more: Any) -> Input:
    return Input(key, label, "text", default, most=most, **more)


def choice(
    key: str, label: str, options: Mapping[Any, str], default: Any = None, **more: Any
) -> Input:
    chosen = next(iter(options), None) if default is None else default
    return Input(key, label, "choice", chosen, options=options, required=True, **more)


def choices(
    key: str, label: str, options: Mapping[Any, str], ticked: Sequence[Any] = (), **more: Any
) -> Input:
    return Input(key, label, "choices", list(ticked), options=options, **more)


def flag(key: str, label: str, default: bool = False, **more: Any) -> Input:
    return Input(key, label, "flag", default, **more)


@cache
def _schemas(shape: type[Shape]) -> dict[str, Any]:
    return dict(shape.model_json_schema()["properties"])


def inputs_of(shape: type[Shape], values: Shape | None = None) -> list[Input]:
    """An input for each field of `shape` that has a title, filled in from `values`."""
    schemas = _schemas(shape)
    found = []
    for key, info in shape.model_fields.items():
        if info.title:
            fallback = None if info.is_required() else info.get_default(call_default_factory=True)
            default = getattr(values, key) if values else fallback
            found.append(_input(key, info.title, default, schemas[key], info.is_required()))
    return found


def _options(values: list[Any]) -> dict[Any, str]:
    words = {value: str(value).replace("_", " ") or "none" for value in values}
    return {
        value: word.upper() if len(word) < 3 else word.capitalize() for value, word in words.items()
    }


def _input(key: str, label: str, default: Any, schema: dict[str, Any], required: bool) -> Input:
    help_, optional = schema.get("description", ""), "anyOf" in schema
    schema = schema["anyOf"][0] if optional else schema
    if "enum" in schema:
        return choice(key, label, _options(schema["enum"]), default, help=help_)
    match schema["type"]:
        case "boolean":
            return flag(key, label, default, help=help_)
        case "integer":
            least, most = schema["minimum"], schema["maximum"]
            return number(key, label, default, least, most, help=help_, required=not optional)
        case "array" if "enum" in schema["items"]:
            return Input(
                key,
                label,
                "choices",
                default or [],
                help_,
                options=_options(schema["items"]["enum"]),
            )
        case "array":
            return Input(key, label, "names", default, help_)
    return text(key, label, default or "", schema["maxLength"], help=help_, required=required)


def shape_from(shape: type[ShapeT], answers: Mapping[str, Any]) -> ShapeT:
    """The other way: the shape that the answers to `inputs_of(shape)` describe."""
    fields = shape.model_fields
    try:
        given = {key: answers[key] for key in fields if key in answers}
        return shape.model_validate(given, context=JUST_TYPED)
    except ValidationError as error:
        where, why = explain(error)[0]
        info = fields.get(where.partition(".")[0])
        raise Refusal(f"{info.title if info else 'It'} {why}.") from None


def changed(switches: Shape) -> list[str]:
    """The house rules, in words."""
    shape = type(switches)
    if not switches.model_dump(exclude_defaults=True):
        return []
    pairs = zip(inputs_of(shape, switches), inputs_of(shape), strict=True)
    return [
        f"{now.label} {now.show(now.default)}"
        for now, usual in pairs
        if now.default != usual.default
    ]
