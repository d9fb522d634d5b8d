"""The character file's JSON Schema, made from the shapes that read it."""

from typing import Any, Literal

from pydantic import Field, create_model
from pydantic.json_schema import models_json_schema

from rulesets.core.discovery import games
from rulesets.core.files.attachments import Attachments
from rulesets.core.files.character_file import FORMAT, SCHEMA_KEY


def schema() -> dict[str, Any]:
    files = []
    for slug, game in games().items():
        switches = type(game.defaults.switches)
        fields: dict[str, Any] = {
            "editors_schema": (str, Field(default="", alias=SCHEMA_KEY)),
            "format": (Literal[FORMAT], ...),
            "system": (Literal[slug], ...),
            "rules": (switches, Field(default_factory=switches)),
        }
        files.append(create_model(f"{slug}_file", __base__=(game.character, Attachments), **fields))
    places, shared = models_json_schema([(each, "validation") for each in files])
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Tabletop character file",
        "oneOf": list(places.values()),
        **shared,
    }
