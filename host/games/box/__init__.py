"""What the games of the Kartatrou box share."""
