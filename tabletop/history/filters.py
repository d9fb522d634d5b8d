"""What a character's history and a campaign's log can be narrowed to."""

ENTRIES_SHOWN = 30
FILTERS = {
    "": ("Everything", ()),
    "rolls": ("Rolls", ("roll",)),
    "play": ("Play", ("play", "fight")),
    "gear": ("Gear", ("gear",)),
    "advancement": ("Advancement", ("award", "build", "finish", "approval")),
}
