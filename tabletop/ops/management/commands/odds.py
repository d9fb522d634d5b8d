import json
from fractions import Fraction
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from rulesets.core.errors import Refusal
from rulesets.core.fights.duel import duel
from rulesets.core.fights.odds import Odds
from rulesets.core.files.character_file import Unreadable
from rulesets.core.subject import Subject
from tabletop.ops.command import TabletopCommand
from tabletop.ops.terminal import checking
from tabletop.ops.terminal.escaping import harmless


class Command(TabletopCommand):
    help = "Work out the exact odds of one attack between two character files."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("attacker", type=Path, metavar="ATTACKER")
        parser.add_argument("defender", type=Path, metavar="DEFENDER")
        parser.add_argument(
            "--set",
            dest="pairs",
            action="append",
            default=[],
            metavar="KEY=VALUE",
            help="An option of the attack, such as defense=block. It can be repeated.",
        )
        parser.add_argument("--as", dest="form", choices=["text", "json"], default="text")

    def handle(
        self, *, attacker: Path, defender: Path, pairs: list[str], form: str, **options: Any
    ) -> None:
        try:
            subject = _load(attacker)
            odds, heading = duel(subject, _load(defender), dict(map(_setting, pairs)))
        except Refusal as refusal:
            raise CommandError(harmless(str(refusal)), returncode=2) from None
        if form == "json":
            harm = {loss: str(chance) for loss, chance in odds.harm.items()}
            self.stdout.write(json.dumps({"hit": str(odds.hit), "harm": harm}))
        else:
            self.stdout.write(harmless(_text(odds, heading, subject.game.combat.harm)))


def _load(path: Path) -> Subject:
    found = checking.load(path)
    if isinstance(found, Unreadable):
        raise Refusal("\n".join(f"{path}: unreadable: {message}" for _, message in found.faults))
    return found


def _setting(pair: str) -> tuple[str, str]:
    key, equals, value = pair.partition("=")
    if not equals:
        raise Refusal(f"--set takes KEY=VALUE, not “{pair}”.")
    return key, value


def _percent(chance: Fraction) -> str:
    """Rounding must not make the unlikely look impossible, nor the likely certain."""
    shown = f"{float(chance):.1%}"
    return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(shown, shown) if 0 < chance < 1 else shown


def _text(odds: Odds, heading: str, unit: str) -> str:
    return "\n".join(
        [
            heading,
            f"Hits: {_percent(odds.hit)} ({odds.hit})",
            f"Drops the defender: {_percent(odds.drop)}",
            f"Harm, in {unit} ({float(odds.average):.2f} on average):",
            *(f"{loss:>6}  {_percent(chance):>6}" for loss, chance in odds.harm.items()),
        ]
    )
