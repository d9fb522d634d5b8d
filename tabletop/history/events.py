"""What an entry of the history can record, and the sentence that is made from its data.

Codes and the keys of their data are stored and exported, so they never change. Sentences may.
`words` is prose that the rules wrote. A person or a character is a `Mention`.
"""

from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import Any, NamedTuple, Protocol, Self

FORGOTTEN = "a former member"

# `id` is a public id, and `name` the name at the time. A deleted account has neither.
Mention = dict[str, str]


class Happening(NamedTuple):
    event: "Event"
    data: dict[str, Any]


class Event(StrEnum):
    """Each is its code, its kind of entry, and its sentence."""

    kind: str
    wording: str

    def __new__(cls, code: str, kind: str = "", wording: str = "{words}") -> Self:
        event = str.__new__(cls, code)
        event._value_, event.kind, event.wording = code, kind, wording
        return event

    def of(self, **data: Any) -> Happening:
        return Happening(self, data)

    # From the first release or a character file, where there is only a sentence.
    PLAIN = "plain", "note"
    UNDONE = "undone", "undo", "Undid: {words}"

    BUILT = "built", "build"
    WROTE = "wrote", "text"
    FINISHED = "finished", "finish"
    NOTED = "noted", "note"
    AWARDED = "awarded", "award"
    GEAR_CHANGED = "gear_changed", "gear"
    PLAYED = "played", "play"
    ROLLED = "rolled", "roll"
    GIVEN = "given", "gear", "{thing} changed hands"
    SPOILS_SHARED = "spoils_shared", "award", "The spoils are shared out"
    TIME_PASSED = "time_passed", "award", "{time} went by"

    STARTED = "started", "note", "Started a new character"
    STARTED_AT_RANDOM = "started_at_random", "note", "Started from a random character"
    STARTED_FROM_EXAMPLE = "started_from_example", "note", "Started from the example {example}"
    COPIED = "copied", "note", "Copied from {original}"
    DUPLICATED = "duplicated", "note", "Made a copy"
    ARCHIVED = "archived", "note", "Archived {character}"
    DELETED = "deleted", "note", "Deleted {character}"
    RESTORED = "restored", "note", "Brought back {character}"
    IMPORTED = "imported", "note", "Imported from a file"
    UPDATED = "updated", "build"
    ABANDONED = "abandoned", "note", "Moved to the bin after {days} days without a change"
    PORTRAIT_CHANGED = "portrait_changed", "note", "Changed the portrait"
    PORTRAIT_REMOVED = "portrait_removed", "note", "Removed the portrait"
    LINK_MADE = "link_made", "note", "Made a share link"
    LINK_REVOKED = "link_revoked", "note", "Revoked the share link"

    ENROLLED = "enrolled", "note", "Came to {campaign}"
    WITHDRAWN = "withdrawn", "note", "Left {campaign}"
    APPROVED = "approved", "approval", "Approved"
    RETURNED = "returned", "approval", "Returned by the GM"
    TAKEN_OVER = "taken_over", "note", "{who} took over the character"
    REQUEST_DECLINED = "request_declined", "note", "Declined the request: {words}"
    REQUEST_WITHDRAWN = "request_withdrawn", "note", "Withdrew the request: {words}"
    NPCS_ADDED = "npcs_added", "note", "Added NPCs"
    COMPANION_GIVEN = "companion_given", "event", "{character} now goes with {to}"
    REVEALED = "revealed", "event", "{character} appears"

    CAMPAIGN_STARTED = "campaign_started", "event", "Started the campaign {campaign}"
    CAMPAIGN_IMPORTED = "campaign_imported", "event", "Imported the campaign from an archive"
    CAMPAIGN_DELETED = "campaign_deleted", "event", "Deleted the campaign {campaign}"
    CAMPAIGN_RESTORED = "campaign_restored", "event", "Brought back the campaign {campaign}"
    SETTINGS_CHANGED = "settings_changed", "event"
    HOUSE_RULES_CHANGED = "house_rules_changed", "event", "House rules. {words}"
    MEMBER_JOINED = "member_joined", "event", "{who} joined"
    SEATED_AGAIN = "seated_again", "event", "{who} was seated again by link"
    SEATS_MERGED = "seats_merged", "event", "{who} took over the seat of {guest}"
    MEMBER_LEFT = "member_left", "event", "{who} left"
    MEMBER_REMOVED = "member_removed", "event", "Removed {who}"
    MADE_HEAD = "made_head", "event", "{who} is now the GM"
    MADE_GM = "made_gm", "event", "{who} is now a Co-GM"
    MADE_PLAYER = "made_player", "event", "{who} is now a Player"
    LIBRARY_ADDED = "library_added", "event", "Library: Added {thing}"
    LIBRARY_CHANGED = "library_changed", "event", "Library: Changed {thing}"
    LIBRARY_HIDDEN = "library_hidden", "event", "Library: Hid {thing}"
    LIBRARY_DELETED = "library_deleted", "event", "Library: Deleted {thing}"
    LIBRARY_RESTORED = "library_restored", "event", "Library: Brought back {thing}"
    LIBRARY_IMPORTED = "library_imported", "event", "Library: Imported {words}"
    JOURNAL_BEGUN = "journal_begun", "event", "Journal: {page}"
    JOURNAL_DELETED = "journal_deleted", "event", "Journal: deleted {page}"
    JOURNAL_RESTORED = "journal_restored", "event", "Journal: brought back {page}"
    THREAD_DELETED = "thread_deleted", "event", "Deleted the thread {thread}"
    THREAD_RESTORED = "thread_restored", "event", "Brought back the thread {thread}"
    POST_DELETED = "post_deleted", "event", "Deleted a post in {thread}"
    POST_RESTORED = "post_restored", "event", "Brought back a post in {thread}"
    PICTURE_REMOVED = "picture_removed", "event", "Removed a picture"
    BOARD_DELETED = "board_deleted", "event", "Deleted the board {board}"
    BOARD_RESTORED = "board_restored", "event", "Brought back the board {board}"
    DAY_DELETED = "day_deleted", "event", "Deleted the day of games {day}"
    SCREEN_LINKED = "screen_linked", "event", "Made a link to the table screen"
    SCREEN_REVOKED = "screen_revoked", "event", "Revoked the link to the table screen"
    DIVISION_BEGUN = "division_begun", "event", "Began {division}"
    DIVISION_CLOSED = "division_closed", "event", "Closed {division}"

    FIGHTERS_JOINED = "fighters_joined", "fight", "Joining the fight: {fighters}"
    FIGHTER_LEFT = "fighter_left", "fight", "{fighter} leaves the fight"
    FIGHTER_ARRANGED = "fighter_arranged", "turn", "{fighter} is rearranged"
    FIGHT_BEGUN = "fight_begun", "fight", "A fight begins: {fight}"
    ROUND_BEGUN = "round_begun", "turn", "Round {round}"
    ATTACK_PAUSED = "attack_paused", "turn", "{fighter} attacks {target}"
    ATTACKED = "attacked", "fight"
    ATTACK_CALLED_OFF = "attack_called_off", "fight", "The GM called off the attack"
    MOVED = "moved", "fight", "{fighter}: {words}"
    WALKED = "walked", "fight", "{fighter} {words}"
    PLACED = "placed", "fight", "{fighter} is put on {square}"
    DOOR_USED = "door_used", "fight", "{fighter} {words} a door"
    DOOR_MOVED = "door_moved", "fight", "A door {words}"
    BOARD_CHANGED = "board_changed", "turn"
    DELAYED = "delayed", "fight", "{fighter} waits"
    TURN_ENDED = "turn_ended", "turn", "{fighter} ends the turn"
    DEFENSE_CHANGED = "defense_changed", "turn", "{fighter} changes defense"
    NARRATED = "narrated", "fight", "{who} narrates"
    FIGHT_ENDED = "fight_ended", "fight"


class Named(Protocol):
    """A row whose `str` is its name."""

    @property
    def public_id(self) -> str: ...


class Recorded(Protocol):
    @property
    def event(self) -> str: ...

    @property
    def data(self) -> Any: ...


def mention(thing: Named) -> Mention:
    return {"id": thing.public_id, "name": str(thing)}


def undoing_of(entry: Recorded) -> Happening:
    return Event.UNDONE.of(event=entry.event, data=entry.data)


def with_mentions(data: Any, rewrite: Callable[[str, Mention], Mention], key: str = "") -> Any:
    """`data`, with each mention replaced by `rewrite` of its key and itself."""
    if isinstance(data, list):
        return [with_mentions(each, rewrite, key) for each in data]
    if not isinstance(data, dict):
        return data
    if "name" in data:
        return rewrite(key, data)
    return {name: with_mentions(each, rewrite, name) for name, each in data.items()}


def _worded(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_worded, value))
    return str(value.get("name", FORGOTTEN) if isinstance(value, dict) else value)


def sentence(code: str, data: Mapping[str, Any]) -> str:
    wording = Event(code).wording
    if code == Event.UNDONE:
        return wording.format(words=sentence(data["event"], data["data"]))
    parts = {key: _worded(each) for key, each in data.items()}
    if wording.startswith("{who}") and not data["who"]:
        parts["who"] = FORGOTTEN.capitalize()
    return wording.format_map(parts)
