from whitenoise.storage import CompressedManifestStaticFilesStorage


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    # A module that was imported by its plain name, and loaded by its hashed one, would run twice.
    support_js_module_import_aggregation = True
