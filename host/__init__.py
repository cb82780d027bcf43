"""The games, the conversation, the store, the command line and the table page."""
