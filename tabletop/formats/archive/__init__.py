"""A campaign's archive: a zip of campaign.json and a picture for each portrait."""
