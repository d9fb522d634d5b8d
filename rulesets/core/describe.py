"""The descriptive side of a character in every game: its step, and its place on a sheet."""

from collections.abc import Iterator

from rulesets.core.audit import Audit, Budget, Problem, unfinished
from rulesets.core.character import Character
from rulesets.core.fields import Field, Group, Step, Text
from rulesets.core.ruleset import Rules
from rulesets.core.shape import MAX_PAGE, Shape
from rulesets.core.sheet import Button, Entry, Hint, Prose, Section
from rulesets.core.values import Part, Value, derive


def texts(path: str, shape: Shape) -> list[Text]:
    """A text field for each attribute of `shape`."""
    return [
        Text(
            f"{path}.{name}",
            info.title or name,
            getattr(shape, name),
            info.description or "",
            limit=next(rule.max_length for rule in info.metadata if hasattr(rule, "max_length")),
        )
        for name, info in type(shape).model_fields.items()
    ]


def _fields(rules: Rules, character: Character, audit: Audit) -> list[Field]:
    markdown = "Markdown works: **bold**, *italic*, lists and links."
    return [
        Group("Who are you?", [Text("name", "Name", character.name)]),
        Group("Description", list(texts("details", character.details)), "All optional."),
        Group("Notes", [Text("notes", "Notes", character.notes, markdown, MAX_PAGE)]),
    ]


DETAILS: Step = Step(
    "details", "Details", "Only the name is needed. The rest can wait.", _fields, mends=("name",)
)


def nameless(character: Character) -> Iterator[Problem]:
    if not character.name.strip():
        yield unfinished("missing", "name", "Give your character a name.")


def short_details(character: Character) -> list[tuple[str, str]]:
    fields = texts("details", character.details)
    return [(field.label, field.value.strip()) for field in fields if not field.long]


def written(fields: list[Text]) -> list[Entry]:
    return [Entry(field.label, field.value.strip()) for field in fields if field.value.strip()]


def closing_sections(character: Character, waived: list[str]) -> list[Section]:
    story = written([field for field in texts("details", character.details) if field.long])
    notes = [Entry("", character.notes, markdown=True)] if character.notes.strip() else []
    prompts = [field.label for field in texts("details", character.details) if field.long]
    waivers = [Section("waivers", "Waived", [Hint(each) for each in waived])] if waived else []
    habit = character.nature.habit if character.nature else ""
    story += [Entry("In a fight", habit)] * bool(habit)
    return [
        *waivers,
        Section("notes", "Notes", [Prose(story + notes, "No notes yet.", 2, prompts)]),
    ]


def conditions(character: Character) -> Prose:
    return Prose(
        [
            Entry(each.name, buttons=[Button(f"clear.{each.id}", "End", instant=True)])
            for each in character.state.conditions
        ]
    )


def unspent(character: Character, budget: Budget, label: str = "") -> Value:
    parts = [Part("Gained", budget.total), Part("Spent", -budget.spent)]
    return derive(character, f"unspent_{budget.key}", label or budget.label, parts, note="unspent")


ADD_CONDITION = Button("condition", "Add a condition")
