"""One character under one set of rules, and every question that can be asked of it."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from pydantic import ValidationError

from rulesets.core import describe
from rulesets.core.audit import Audit, Budget, Problem, unknown_keys
from rulesets.core.builder import floor
from rulesets.core.character import Character
from rulesets.core.creatures.emblems import EMBLEMS
from rulesets.core.errors import Refusal
from rulesets.core.fields import Field, Step
from rulesets.core.gear import Carried, unknown_items, with_id
from rulesets.core.ruleset import Claim, Look, Rules, Ruleset
from rulesets.core.shape_errors import explain
from rulesets.core.sheet import Pool, Sheet, Track, numbers_in
from rulesets.core.values import Value


@dataclass(frozen=True)
class Subject:
    """Answers are kept, so change only a `scratch()` copy, and `settled()` it before asking."""

    game: Ruleset
    rules: Rules
    character: Character
    # Found before the character was loaded, such as a switch that the game lacks.
    outside_problems: list[Problem] = field(default_factory=list)

    @classmethod
    def blank(cls, game: Ruleset, rules: Rules) -> "Subject":
        return cls(game, rules, game.new(rules))

    @cached_property
    def audit(self) -> Audit:
        own = self.game.audit(self.rules, self.character)
        problems = [
            *self.outside_problems,
            *own.problems,
            *(problem for budget in own.budgets.values() for problem in budget.overspent()),
            *unknown_items(self.rules.gear, self.character.owned),
            *describe.nameless(self.character),
        ]
        if self.character.overrides:
            known = [*self.values, *(value.key for value in numbers_in(self.sheet.blocks))]
            # Only a warning: a weapon's numbers leave the sheet whenever it is put away.
            idle = unknown_keys("overrides", "number", self.character.overrides, known)
            problems += [replace(problem, severity="warning") for problem in idle]
        return Audit(own.budgets, [each for each in map(self._judged, problems) if each])

    def _judged(self, problem: Problem) -> Problem | None:
        if self.character.npc and problem.field.startswith(("build", "budgets", "awards")):
            # A wolf needs no profession, though a row that has been begun still needs a name.
            begun = problem.field.endswith((".name", ".stats"))
            return problem if problem.code == "missing" and begun else None
        for waiver in self.character.waivers:
            if waiver.problem == problem.key and problem.size <= waiver.size:
                message = f"{problem.message} Waived by the GM: {waiver.reason}"
                return replace(problem, severity="warning", code="waived", message=message)
        return problem

    @property
    def waived(self) -> list[str]:
        if not self.character.waivers:
            return []
        # Without overrides, since the audit checks those against the sheet that this is for.
        own = replace(self, character=self.character.model_copy(update={"overrides": {}}))
        return [each.message for each in own.audit.problems if each.code == "waived"]

    @property
    def consents(self) -> dict[str, str]:
        return self.game.consents(self.rules, self.character)

    @property
    def afflictions(self) -> list[str]:
        named = [each.name for each in self.character.state.conditions]
        return named + self.game.afflictions(self.rules, self.character)

    @cached_property
    def values(self) -> dict[str, Value]:
        return self.game.values(self.rules, self.character)

    @property
    def headline(self) -> list[Value]:
        return [self.values[key] for key in self.game.headline]

    @property
    def budgets(self) -> list[Budget]:
        """The budgets worth keeping in view at this time of the character's life."""
        if self.character.npc:
            return []
        idle = "creation" if self.character.finished else "advancement"
        return [each for each in self.audit.budgets.values() if each.only != idle or each.left]

    @property
    def summary(self) -> str:
        nature = self.character.nature
        return (nature and nature.description) or self.game.summary(self.rules, self.character)

    @property
    def look(self) -> Look:
        nature, look = self.character.nature, self.game.look
        return look._replace(emblem=EMBLEMS.get(nature.emblem, look.emblem)) if nature else look

    @cached_property
    def sheet(self) -> Sheet:
        sections = self.game.sheet(self.rules, self.character)
        sections += describe.closing_sections(self.character, self.waived)
        details = describe.short_details(self.character)
        return Sheet(self.character.title, self.summary, details, sections)

    @property
    def steps(self) -> dict[str, Step]:
        return {step.key: step for step in (*self.game.steps, describe.DETAILS)}

    def fields(self, step: Step, audit: Audit | None = None) -> list[Field]:
        """An untouched scratch copy can be lent its original's `audit`."""
        audit = audit or self.audit
        fields = step.fields(self.rules, self.character, audit)
        if self.character.npc:
            floor.lift_bars(fields)
        # A new house rule can make committed choices illegal, and then they must be able to go.
        elif audit.status != "illegal":
            floor.lock_committed(self.character, fields, {each.field for each in audit.faults})
        return fields

    def step_that_mends(self, problem: Problem) -> Step | None:
        return self._step_for(problem.field)

    def _step_for(self, field: str) -> Step | None:
        return next((step for step in self.steps.values() if field.startswith(step.mends)), None)

    @property
    def claims(self) -> list[Claim]:
        unspent = [
            Claim(f"{each.label}: {each.left} unspent", step.key if step else "")
            for each in self.budgets
            if each.left > 0 and not each.capacity
            for step in [self._step_for(f"budgets.{each.key}")]
        ]
        return [] if self.character.npc else unspent + self.game.claims(self.rules, self.character)

    @cached_property
    def gauges(self) -> list[Pool | Track]:
        return self.game.gauges(self.rules, self.character, self.values)

    @property
    def currency(self) -> str:
        return self.game.kit.currency(self.rules)

    @property
    def load(self) -> list[Carried]:
        return self.game.kit.load(self.rules, self.character)

    def carried(self, item_id: str) -> Carried:
        return with_id(self.load, item_id)

    def scratch(self) -> "Subject":
        return self.settled()

    def settled(self) -> "Subject":
        """The character as it now stands, checked for shape, with nothing yet answered."""
        try:
            return Subject(self.game, self.rules, self.game.load(self.character.document()))
        except ValidationError as error:
            where, why = explain(error)[0]
            raise Refusal(f"That is past a limit: {where} {why}.") from None
