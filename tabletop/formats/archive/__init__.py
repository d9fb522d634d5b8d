"""A campaign's archive: a zip of campaign.json, a file for each list, and the portraits."""
