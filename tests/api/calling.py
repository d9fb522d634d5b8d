"""Using the API, as a program does. Every answer is held to the OpenAPI document."""

import json
from functools import cache

from django.test import Client
from django.urls import resolve
from jsonschema import Draft202012Validator

from tabletop.db.ids import random_id
from tabletop.services import tokens
from tests.factories import viewer

ROOT = "/api/v1/"


@cache
def document():
    return Client().get(f"{ROOT}openapi.json").json()


def operations():
    """By the method and the address that the document gives each."""
    paths = document()["paths"].items()
    return {(way.upper(), path): each for path, ways in paths for way, each in ways.items()}


def route_of(method, url):
    route = resolve(url.partition("?")[0]).route
    return method, "/" + route.replace("<", "{").replace(">", "}")


@cache
def _validator(route, status, content_type):
    described = operations()[route]["responses"][str(status)]["content"][content_type]
    return Draft202012Validator(described["schema"] | {"components": document()["components"]})


def as_described(method, url, response):
    content_type = response["Content-Type"].partition(";")[0]
    validator = _validator(route_of(method, url), response.status_code, content_type)
    if content_type == "application/json":
        validator.validate(response.json())
    return response


def token_for(user, **answers):
    return tokens.make(viewer(user), random_id(), {"name": "Bot"} | answers)


class Program:
    def __init__(self, user=None, **answers):
        self.token = token_for(user, **answers) if user else ""
        headers = {"Authorization": f"Bearer {self.token}"} if user else {}
        self.client = Client(enforce_csrf_checks=True, headers=headers)

    def call(self, method, path, body=None, *, key=None, file=None):
        url = ROOT + path.rpartition(ROOT)[2]
        headers = {"Idempotency-Key": key} if key else {}
        if file is None:
            sent = b"" if body is None else body if isinstance(body, bytes) else json.dumps(body)
            response = self.client.generic(method, url, sent, "application/json", headers=headers)
        else:
            response = self.client.post(url, {"file": file}, headers=headers)
        return as_described(method, url, response)

    def expect(self, status, method, path, body=None, **how):
        response = self.call(method, path, body, **how)
        assert response.status_code == status, response.content[:500]
        return response.json()

    def get(self, path):
        return self.expect(200, "GET", path)

    def all(self, path):
        found = []
        while path:
            page = self.get(path)
            found, path = found + page["items"], page["next"]
        return found

    def post(self, path, body=None, status=200, **how):
        return self.expect(status, "POST", path, body, **how)
