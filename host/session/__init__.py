"""The loop that joins the party, the store and the voice, and how a command opens one."""
