"""Files and posts, in and out. Nothing here touches the database."""
