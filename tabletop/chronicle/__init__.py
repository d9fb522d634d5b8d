"""A campaign's journal and story."""
