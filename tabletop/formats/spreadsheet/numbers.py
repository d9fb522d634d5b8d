"""Whole numbers as spreadsheets and people write them."""

import re
from decimal import Decimal

from rulesets.core.errors import Refusal

# Every number is whole, so three digits after a mark can only be thousands.
_WHOLE = re.compile(
    r"""(?P<sign>[-+]?)
    (?P<digits> [0-9]{1,10}
              | [1-9][0-9]{0,2} (?P<mark>[.,'’\s]) [0-9]{3} (?:(?P=mark)[0-9]{3}){0,2} )
    (?:[.,]00?)?""",
    re.VERBOSE,
)
_SCIENTIFIC = re.compile(r"[-+]?[0-9](?:[.,][0-9]{1,15})?E\+?0?[0-9]", re.IGNORECASE)
_PRICED = re.compile(r"([^-+−\d.,]*)([-+−]?\d(?:.*\d)?)(\D*)", re.DOTALL)
_NO_CURRENCY = re.compile(r"k|m|%|\+|-|[½¼¾]|.*(?:hundred|thousand|million).*|.*[½¼¾/].*")


def whole(label: str, text: str) -> int:
    plain = re.sub(r"\d", lambda digit: str(int(digit[0])), text.replace("−", "-"))
    if found := _WHOLE.fullmatch(plain):
        return int(found["sign"] + re.sub(r"\D", "", found["digits"]))
    if _SCIENTIFIC.fullmatch(plain) and (number := Decimal(plain.replace(",", "."))) == int(number):
        return int(number)
    raise Refusal(f"{label} must be a whole number, such as 1200, not “{text:.50}”.")


class Prices:
    """Passes over one currency word or sign, if the whole sheet keeps to it."""

    def __init__(self) -> None:
        self.first: tuple[int, str] | None = None

    def bare(self, row: int, text: str) -> str:
        found = _PRICED.fullmatch(text) if len(text) < 50 else None
        if not found or (found[1] and found[3]):
            return text
        currency = (found[1] or found[3]).strip().rstrip(".").casefold()
        if not currency or _NO_CURRENCY.fullmatch(currency):
            return text
        self.first = self.first or (row, currency)
        if currency != self.first[1]:
            raise Refusal(
                f"“{text}” is not in “{self.first[1]}”, as row {self.first[0]} is. "
                "Give every price in one currency."
            )
        return found[2]
