"""Reading and writing one place in a character, named by a path: `build.skills.4f2a.level`.

A step into a list of rows is a row's id; into any other list, a position.
"""

from typing import Any

from pydantic import BaseModel

from rulesets.core.shape import Row


def _attribute(model: BaseModel, name: str) -> str:
    # Files say `class`, which Python reserves.
    return name if name in type(model).model_fields else f"{name}_"


def _child(parent: Any, name: str) -> Any:
    if isinstance(parent, BaseModel):
        return getattr(parent, _attribute(parent, name))
    if isinstance(parent, dict):
        return parent.get(name)
    if parent and isinstance(parent[0], Row):
        return next((row for row in parent if row.id == name), None)
    return parent[int(name)] if parent and int(name) < len(parent) else None


def read(root: BaseModel, path: str) -> Any:
    """What is stored at `path`, or None."""
    found: Any = root
    for name in path.split("."):
        found = _child(found, name)
    return found


def write(root: BaseModel, path: str, value: Any) -> None:
    above, _, name = path.rpartition(".")
    parent = read(root, above) if above else root
    if isinstance(parent, BaseModel):
        setattr(parent, _attribute(parent, name), value)
    elif isinstance(parent, dict):
        parent[name] = value
    else:
        parent.extend([""] * (int(name) + 1 - len(parent)))
        parent[int(name)] = value
