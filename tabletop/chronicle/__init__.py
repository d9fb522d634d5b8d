"""A campaign's log, journal and story."""
