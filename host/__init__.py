"""The games, the conversation, the store, the command line and the table page."""

__version__ = "1.2.0"
