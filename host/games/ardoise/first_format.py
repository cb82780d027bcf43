"""Release 1.1 stored a sheet as a list of entries, with a target and a winner as its only rules."""

from typing import Any


def upgraded(parts: dict[str, Any]) -> dict[str, Any]:
    """A round ends when someone scores for the second time."""
    board = dict(parts["board"])
    rounds: list[dict[str, int]] = []
    for player, points in board.pop("entries"):
        if not rounds or player in rounds[-1]:
            rounds.append({})
        rounds[-1][player] = points
    board["rounds"] = [{"cells": cells} for cells in rounds]
    return parts | {"board": board, "options": {"rules": parts["options"]}}
