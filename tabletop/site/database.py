from django.core.management import call_command


def migrate() -> None:
    """Make the database, or bring it up to date."""
    call_command("migrate", interactive=False, verbosity=0)
    call_command("createcachetable", verbosity=0)
