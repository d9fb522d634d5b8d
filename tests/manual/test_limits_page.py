"""docs/limits.md says what the code does."""

import re
from pkgutil import resolve_name

from django.conf import settings

from tabletop.hosting.rate_limits import MAX_A_MINUTE

RATES = {
    "Requests to delete an account": "delete_account",
    "Characters made without an account": "draft",
    "Joining a campaign": "join",
    "Imports": "import",
    "Portrait uploads": "portrait",
    "Other pictures": "picture",
    "Copies of a board": "board_copy",
    "Posts": "post",
    "Downloads of a story": "book",
    "Exports of a character or a library": "export",
    "Exports of a campaign or an account": "archive",
    "PDFs of one sheet": "pdf",
    "PDFs of a party": "party_pdf",
    "Batches of rehearsal": "rehearsal",
    "Shared sheets, portraits, banners and rolls": "shared",
}
ACCOUNT_RATES = {
    "Sign-ups": ("signup", "{}/m/ip"),
    "Sign-ins": ("login", "{}/m/ip"),
    "Wrong passwords": ("login_failed", "{}/m/ip"),
    "Wrong passwords for one username": ("login_failed", "{}/{}m/key"),
    "Requests for a password reset": ("reset_password", "{}/m/ip"),
    "Resets for one email address": ("reset_password", "{}/h/key"),
    "Confirmations for one email address": ("confirm_email", "{}/h/key"),
    "Uses of a reset link": ("reset_password_from_key", "{}/m/ip"),
    "Changes of password": ("change_password", "{}/m/user"),
    "Changes of email address": ("manage_email", "{}/m/user"),
}
CONSTANTS = {
    "Characters of a user or visitor": "tabletop.limits:MAX_CHARACTERS",
    "Campaigns that a user runs": "tabletop.limits:MAX_CAMPAIGNS",
    "A visitor's characters": "tabletop.limits:DAYS_A_DRAFT_IS_KEPT",
    "A deleted character": "tabletop.limits:DAYS_IN_THE_BIN",
    "A deleted campaign": "tabletop.limits:DAYS_IN_THE_BIN",
    "Tokens": "tabletop.limits:MAX_TOKENS",
    "The answer to an `Idempotency-Key`": "tabletop.limits:DAYS_A_REPLY_IS_KEPT",
    "A session": "django.conf:settings.SESSION_COOKIE_AGE",
    "A form": "tabletop.hosting.body_limits:MAX_FORM_BYTES",
    "Silence in the middle of a request": "tabletop.web.kit.bodies:SECONDS_OF_SILENCE",
    "Bodies of requests that a worker holds": "tabletop.web.kit.bodies:BYTES_HELD",
    "Fields and files in a form": "django.conf:settings.DATA_UPLOAD_MAX_NUMBER_FIELDS"
    " settings.DATA_UPLOAD_MAX_NUMBER_FILES",
    "Pasted text": "django.conf:settings.DATA_UPLOAD_MAX_MEMORY_SIZE",
    "A portrait or other picture": "tabletop.formats.pictures:MAX_BYTES",
    "Megapixels in a picture": "tabletop.formats.thumbnail:MAX_JPEG_PIXELS MAX_OTHER_PIXELS",
    "A character file": "rulesets.core.files.character_file:MAX_FILE_BYTES",
    "Memory for reading a workbook": "tabletop.formats.spreadsheet.workbook:MAX_MEMORY",
    "A library as a spreadsheet": "tabletop.formats.spreadsheet.reading:MAX_BYTES",
    "Rows in which to find its header": "tabletop.formats.spreadsheet.header_row:MAX_TITLE_ROWS",
    "Headings in it that are not known": "tabletop.formats.spreadsheet.headings:MAX_UNKNOWN",
    "A campaign archive": "tabletop.formats.archive.shapes:MAX_BYTES",
    "Values in a character file, or in a line of an archive": "rulesets.core.files.character_file"
    ":MAX_VALUES",
    "Rows in a spreadsheet, counting empty ones": "tabletop.formats.spreadsheet.table:MAX_ROWS",
    "An archive or a packed history, unpacked": "tabletop.formats.archive.container:ALWAYS_ALLOWED",
    "Times its own size that a larger one unpacks to": "tabletop.formats.archive.container"
    ":MAX_RATIO",
    "A line of an archive": "tabletop.formats.archive.container:MAX_RECORD_BYTES",
    "`campaign.json`": "tabletop.formats.archive.shapes:MAX_MAIN_BYTES",
    "A number": "rulesets.core.shape:MAX_NUMBER",
    "Money and prices": "rulesets.core.shape:MAX_MONEY",
    "A name or other line": "rulesets.core.shape:MAX_LINE",
    "A description, an item's notes, a background answer": "rulesets.core.shape:MAX_PARAGRAPH",
    "`notes`, `story`, `past`": "rulesets.core.shape:MAX_PAGE",
    "A list or map": "rulesets.core.shape:MAX_ROWS",
    "A SOAR list of dice": "rulesets.core.shape:MAX_NUMBER",
    "A SOAR profession's skills, or a skill's stats": "rulesets.soar.character:MAX_NESTED",
    "A Roma Eternal weapon's damage": "rulesets.roma.gear:MAX_DAMAGE",
    "`history` in a file": "rulesets.core.files.attachments:MAX_HISTORY",
    "`portrait` in a file": "rulesets.core.files.attachments:MAX_PORTRAIT",
    "Requests waiting for the GM": "tabletop.limits:MAX_REQUESTS",
    "Members": "tabletop.limits:MAX_MEMBERS",
    "A guest's name": "tabletop.services.members:NAME.most",
    "Characters and NPCs": "tabletop.limits:MAX_IN_A_CAMPAIGN",
    "NPCs added at once": "tabletop.services.npcs:HOW_MANY.most",
    "Library entries": "tabletop.limits:MAX_LIBRARY_ENTRIES",
    "Journal entries": "tabletop.limits:MAX_JOURNAL_PAGES",
    "Threads": "tabletop.limits:MAX_THREADS",
    "Rolls in a post": "tabletop.limits:MAX_ROLLS_IN_A_POST",
    "Edits of a post": "tabletop.limits:MAX_EDITS_OF_A_POST",
    "Unread posts counted on opening a thread": "tabletop.services.threads.reading:MAX_COUNTED",
    "Words in a search of posts": "tabletop.services.threads.reading:MAX_SEARCH_WORDS",
    "Pictures in a post or an entry": "tabletop.limits:MAX_PICTURES_TOGETHER",
    "Pictures": "tabletop.limits:MAX_PICTURES",
    "Their size together": "tabletop.limits:MAX_PICTURE_BYTES",
    "Open fights": "tabletop.limits:MAX_OPEN_FIGHTS",
    "Kept boards": "tabletop.limits:MAX_KEPT_BOARDS",
    "Squares along a board's side": "rulesets.core.boards.layout:MIN_SIDE MAX_SIDE",
    "Walls and doors on a board": "rulesets.core.boards.layout:MAX_LINES",
    "Their length together, in squares": "rulesets.core.boards.layout:MAX_LENGTH",
    "A Universal VTT file": "tabletop.formats.boards.universal_vtt:MAX_BYTES",
    "Values in it": "tabletop.formats.boards.universal_vtt:MAX_VALUES",
    "Fighters in a fight": "rulesets.core.fights.state:MAX_FIGHTERS",
    "Dice in a roll": "rulesets.core.dice:MAX_DICE",
    "Rolls in one line": "rulesets.core.play.notation:MAX_ROLLS",
    "The most that a roll could come to": "rulesets.core.play.notation:MAX_TOTAL",
    "Sides of a die, or a number in a roll": "rulesets.core.play.notation:MAX_SIDES",
    "Dice times sides, for exact odds": "rulesets.core.fights.odds:MAX_PIPS MAX_PIPS_TO_KEEP_FROM",
    "Outcomes of one stage of an attack, for exact odds": "rulesets.core.fights.odds:MAX_BRANCHES",
    "A rehearsal": "tabletop.services.fights.rehearsals:FIGHTS batches.MAX_BATCHES",
    "Things on a shelf": "tabletop.limits:MAX_ON_A_SHELF",
    "Their size": "tabletop.limits:MAX_SHELF_BYTES",
    "A pack": "tabletop.formats.packs:MAX_BYTES",
    "Cards in one PDF": "tabletop.services.cards:MAX_CARDS",
    "Days of games": "tabletop.limits:MAX_DAYS",
    "Bouts in a day": "tabletop.limits:MAX_BOUTS_A_DAY",
    "Weeks that pass at once": "tabletop.services.downtime:MAX_PERIODS",
    "Claims on one fight's spoils": "rulesets.core.play.spoils:MAX_CLAIMS",
    "The party in a search for a fair fight": "tabletop.services.fights.fair:MAX_PARTY",
    "Kinds of foe in it": "tabletop.services.fights.fair:MAX_KINDS",
    "Foes in a line-up": "rulesets.core.fights.matching:MAX_FOES FOES_EACH",
    "A rehearsed fight": "rulesets.core.fights.rehearsal:STALEMATE_ROUNDS MAX_ACTIONS_A_TURN",
    "`--workers`": "tabletop.ops.management.commands.serve:MAX_WORKERS",
}
UNITS = {"A session": 24 * 60 * 60, "Megapixels in a picture": 10**6}


def stated():
    page = (settings.ASSETS / "docs/limits.md").read_text()
    figures = {}
    for what, most in re.findall(r"^\| (.+?) \| (.*?) ?\|.*\|$", page, re.MULTILINE):
        unit = 10**6 if "MB" in most else UNITS.get(what, 1)
        if numbers := re.findall(r"\d+", most.replace(",", "")):
            figures[what] = [unit * int(each) for each in numbers]
    return figures


def names(constants):
    module, _, several = constants.partition(":")
    return [f"{module}:{each}" for each in several.split()]


def test_every_figure_is_that_of_the_code():
    figures, accounts = stated(), {}
    assert {name: figures.pop(what)[0] for what, name in RATES.items()} == MAX_A_MINUTE
    for what, (name, rate) in ACCOUNT_RATES.items():
        accounts.setdefault(name, []).append(rate.format(*figures.pop(what)))
    assert {name: ",".join(each) for name, each in accounts.items()} == settings.ACCOUNT_RATE_LIMITS
    assert figures == {
        what: [resolve_name(each) for each in names(constants)]
        for what, constants in CONSTANTS.items()
    }
