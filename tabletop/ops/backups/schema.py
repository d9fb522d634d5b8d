"""Which migrations a database or a backup has had, and the models that they add up to."""

from collections.abc import Collection, Iterable

from django.db import connection
from django.db.migrations import Migration
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.migrations.state import ProjectState
from django.db.models import Model

# An app's label and a migration's name.
Step = tuple[str, str]


def applied() -> set[Step]:
    return set(MigrationRecorder(connection).applied_migrations())


def _known() -> dict[Step, Migration]:
    """In the order that they run."""
    graph = MigrationLoader(None).graph
    order = (step for leaf in graph.leaf_nodes() for step in graph.forwards_plan(leaf))
    return {step: migration for step in order if (migration := graph.nodes[step])}


def unknown(steps: Iterable[Step]) -> str:
    """The name of a migration that only a newer version can have made, if there is one."""
    return ".".join(min(set(steps) - set(_known()), default=()))


def models_after(steps: Collection[Step]) -> dict[str, type[Model]]:
    state = ProjectState()
    for step, migration in _known().items():
        if step in steps:
            migration.mutate_state(state, preserve=False)
    found = state.apps.get_models(include_auto_created=True)
    return {model._meta.label_lower: model for model in found if not model._meta.proxy}


def migrate(steps: Collection[Step] | None = None) -> None:
    """Applies those of `steps`, or of all migrations, that are missing, within a transaction."""

    def between(action: str, *more: object) -> None:
        # PostgreSQL will not alter a table whose rows still wait for their deferred checks.
        if action == "apply_start" and connection.vendor == "postgresql":
            connection.check_constraints()

    done = applied()
    plan = [
        (migration, False)
        for step, migration in _known().items()
        if step not in done and (steps is None or step in steps)
    ]
    MigrationExecutor(connection, between).migrate(None, plan)
