from whitenoise.storage import CompressedManifestStaticFilesStorage

_IMPORT = r'(?P<matched>from "(?P<url>\./[^"]+)")', 'from "%(url)s"'


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    # A module that was imported by its plain name, and loaded by its hashed one, would run twice.
    # Django's own switch for this would also rewrite django-htmx's extensions, and fails on them.
    patterns = (*CompressedManifestStaticFilesStorage.patterns, ("js/*.js", (_IMPORT,)))
