"""What every route has in common: its errors, its pages and its files."""

from collections.abc import Callable, Sequence
from functools import cache
from http import HTTPStatus
from types import GenericAlias
from typing import Annotated, Any, Literal, TypeVar
from urllib.parse import urlencode

from django.conf import settings
from django.core.paginator import Page
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from ninja import Router
from ninja.params.models import Query as Param
from pydantic import BaseModel, ConfigDict, Field, create_model

from rulesets.core.dice import MAX_DICE
from rulesets.core.play.notation import MAX_SIDES

T = TypeVar("T")
ViewT = TypeVar("ViewT", bound=Callable[..., Any])

ITEMS_A_PAGE = 100
_AN_ERROR = {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}}
_IDEMPOTENCY = {
    "in": "header",
    "name": "Idempotency-Key",
    "required": False,
    "schema": {"type": "string"},
    "description": "The same key again gives the same answer and changes nothing.",
}


class Out(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True, from_attributes=True)


class In(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True, extra="forbid")

    @property
    def answers(self) -> dict[str, Any]:
        return self.model_dump(exclude_none=True)


class Answers(In):
    """The answers to a question, each under its input's key."""

    model_config = ConfigDict(extra="allow")

    seen: str | None = None
    """The question's `seen`. If the question has changed since, nothing is done."""

    @property
    def answers(self) -> dict[str, Any]:
        return dict(self.model_extra or {}) | ({"seen": self.seen} if self.seen else {})


Faces = Annotated[list[Annotated[int, Field(ge=0, le=MAX_SIDES)]], Field(max_length=MAX_DICE)]


class AnswersAndDice(Answers):
    """The answers to a question, each under its input's key."""

    faces: Faces = []
    """Of real dice, in the order rolled. With none, the server rolls."""


class Error(Out):
    error: str
    message: str
    fields: dict[str, str] = {}
    """What is wrong with each field that is at fault."""


class Done(Out):
    message: str


@cache
def list_of(shape: type[Out]) -> type[BaseModel]:
    fields: dict[str, Any] = {
        "items": GenericAlias(list, shape),
        "next": (str | None, Field(description="The address of more, or null.")),
    }
    # Not an `Out`, for which pydantic would search every frame of the stack for docstrings.
    config = ConfigDict(from_attributes=True)
    return create_model(f"{shape.__name__}List", __config__=config, **fields)


PageNumber = Annotated[int, Param(..., ge=1, le=10**6)]
Paper = Literal["a4", "letter"]
PostForm = Annotated[Literal["bbcode", "markdown", "text"], Param(..., alias="as")]


class Routes(Router):
    def __init__(self, area: str) -> None:
        super().__init__(tags=[area])

    def add_api_operation(self, path: str, methods: list[str], view_func: Any, **how: Any) -> None:
        answers = how["response"] if isinstance(how["response"], dict) else {200: how["response"]}
        changes, extra = methods != ["GET"], how["openapi_extra"] or {}
        codes = [400, 401, 403, 404, 409, 422, 429, *([413] if changes else [])]
        # Given as answers, each would get a model of its own, and all of those take megabytes.
        errors = {
            code: {"description": HTTPStatus(code).phrase, "content": _AN_ERROR}
            for code in codes
            if code not in answers
        }
        extra = extra | {"responses": errors | extra.get("responses", {})}
        extra |= {"parameters": [_IDEMPOTENCY]} if changes else {}
        how |= {"operation_id": view_func.__name__, "openapi_extra": extra}
        super().add_api_operation(path, methods, view_func, **how)

    def file(self, path: str, content_type: str) -> Callable[[ViewT], ViewT]:
        """A GET that answers with something other than JSON."""
        content = {content_type: {"schema": {"type": "string", "format": "binary"}}}
        extra = {"responses": {200: {"description": "The file", "content": content}}}
        return self.get(path, response={200: None}, openapi_extra=extra)


def address(request: HttpRequest, route: str, *arguments: str) -> str:
    return whole(request, reverse(route, args=arguments))


def whole(request: HttpRequest, path: str) -> str:
    return settings.PUBLIC_URL + path if settings.PUBLIC_URL else request.build_absolute_uri(path)


def more(request: HttpRequest, **changed: object) -> str:
    return whole(request, f"{request.path}?{urlencode(request.GET.dict() | changed)}")


def paged(
    request: HttpRequest, things: Sequence[T], page: int, describe: Callable[[T], Any]
) -> dict[str, Any]:
    start, end = (page - 1) * ITEMS_A_PAGE, page * ITEMS_A_PAGE
    following = more(request, page=page + 1) if end < len(things) else None
    return {"items": [describe(each) for each in things[start:end]], "next": following}


def from_page(
    request: HttpRequest, found: "Page[Any]", page: int, items: Sequence[Any]
) -> dict[str, Any]:
    """A service gives its last page for any number past it."""
    if page != found.number:
        return {"items": [], "next": None}
    return {"items": items, "next": more(request, page=page + 1) if found.has_next() else None}


def a_file(content: bytes, content_type: str) -> HttpResponse:
    return HttpResponse(content, content_type=content_type)
