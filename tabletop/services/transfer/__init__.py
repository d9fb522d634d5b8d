"""Import and export. An import is previewed first, and is all or nothing."""
