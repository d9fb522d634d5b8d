"""A campaign's library as the rows of a spreadsheet."""
