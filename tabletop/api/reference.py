"""The OpenAPI document as a page, so that reading it needs no script and no other server."""

from typing import Any

Json = dict[str, Any]
# Pieces of a type in words, and whether each names a shape.
Parts = list[tuple[str, bool]]


def _kind(schema: Json) -> Parts:
    if "$ref" in schema:
        return [(schema["$ref"].rpartition("/")[2], True)]
    if "allOf" in schema:
        return _kind(schema["allOf"][0])
    if "anyOf" in schema:
        return [part for each in schema["anyOf"] for part in [(" or ", False), *_kind(each)]][1:]
    if "enum" in schema or "const" in schema:
        values = schema.get("enum") or [schema["const"]]
        return [(" or ".join(f'"{each}"' for each in values), False)]
    if schema.get("type") == "array":
        return [("list of ", False), *_kind(schema.get("items", {}))]
    if schema.get("additionalProperties") not in (None, True, False, {}):
        return [("map of ", False), *_kind(schema["additionalProperties"])]
    return [(schema.get("type", "anything"), False)]


def _content(holder: Json) -> Parts:
    for kind, each in holder.get("content", {}).items():
        return _kind(each["schema"]) if kind == "application/json" else [(kind, False)]
    return []


def _route(method: str, path: str, operation: Json) -> Json:
    query = [each for each in operation["parameters"] if each["in"] == "query"]
    answers = operation["responses"].items()
    return {
        "method": method.upper(),
        "path": path.removeprefix("/api/v1/"),
        "words": operation.get("description", ""),
        "query": [
            (f"?{e['name']}", _kind(e["schema"]), e["required"], e.get("description", ""))
            for e in query
        ],
        "body": _content(operation.get("requestBody", {})),
        "answers": [(status, _content(each)) for status, each in answers if int(status) < 300],
    }


def _shape(schema: Json) -> tuple[str, list[Any]]:
    return schema.get("description", ""), [
        (name, _kind(each), name in schema.get("required", ()), each.get("description", ""))
        for name, each in schema.get("properties", {}).items()
    ]


def outline(document: Json) -> Json:
    areas: dict[str, list[Json]] = {}
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            areas.setdefault(operation["tags"][0], []).append(_route(method, path, operation))
    shapes = document["components"]["schemas"]
    return {
        "introduction": document["info"]["description"],
        "areas": areas,
        "shapes": {name: _shape(shapes[name]) for name in sorted(shapes)},
    }
