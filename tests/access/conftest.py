from tests.access.routes import things  # noqa: F401
