"""Checks a game that has no checksum, by playing a copy of it. A flipped bit can leave valid JSON that breaks play."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from random import Random
from typing import Any

import msgspec

from grammars.language import Language, language_codes
from grammars.parsing.reading import Reading
from grammars.replies import Line, Phrasebook
from host.games.base import AnyGame
from host.machine import TIMEOUT, Move, RefusalError
from host.party.sitting import Sitting
from host.storage import rows, saves
from host.storage.checksums import DamageError

MAX_MOVES = 300
MAX_MOVES_AFTER_UNDO = 20
MAX_UNDOS_PLAYED_ON = 20  # The boards of older steps are only displayed.
SECONDS_PER_MOVE = 20.0  # Enough for no move to be taken for a repeat of the one before.


def check(row: rows.GameRow, steps: Sequence[rows.StepRow]) -> None:
    try:
        sitting = rows.read_sitting(row, steps)
        _compare(row, steps, sitting)
        if sitting.language in language_codes() and sitting.game.id in (language := _language(sitting.language)).files:
            _undo_everything(rows.read_sitting(row, steps), language.phrasebook)
            _play_on(sitting.game, language.phrasebook, MAX_MOVES)
    except DamageError:
        raise
    except Exception as error:  # Whatever the game's code makes of a state that it never wrote.
        raise DamageError(f"the latest game cannot be played: {error!r}") from error


@cache
def _language(code: str) -> Language:
    return Language(code)


def _compare(row: rows.GameRow, steps: Sequence[rows.StepRow], sitting: Sitting) -> None:
    result, game = row.read_result(), sitting.game
    if (result.players, result.scores, result.stopped) != (game.seats, game.scores(), game.stopped):
        raise DamageError("the latest game disagrees with its result")
    stored = [row.document, *(step.board for step in steps)]
    read = [saves.write_document(sitting), *(saves.encode(saves.decode(step.board, game.board_type)) for step in steps)]
    if not _is_part_of([*map(msgspec.json.decode, stored)], [*map(msgspec.json.decode, read)]):
        raise DamageError("the latest game has an unknown field")


def _is_part_of(stored: Any, read: Any) -> bool:
    """Decoding drops a field whose name is damaged, and puts the default in its place."""
    if isinstance(stored, dict) and isinstance(read, dict):
        return all(key in read and _is_part_of(value, read[key]) for key, value in stored.items())
    if isinstance(stored, list) and isinstance(read, list):
        return all(map(_is_part_of, stored, read))
    return True


def _undo_everything(sitting: Sitting, phrasebook: Phrasebook) -> None:
    redos, undos = len(sitting.undone), len(sitting.undone) + len(sitting.done)
    for number, cross in enumerate([sitting.redo] * redos + [sitting.undo] * undos):
        label = cross()
        _show(sitting.game, phrasebook, [label] if label.key in phrasebook.wordings else [])
        if number < MAX_UNDOS_PLAYED_ON:
            _play_on(sitting.game, phrasebook, MAX_MOVES_AFTER_UNDO)


def _play_on(start: AnyGame, phrasebook: Phrasebook, moves: int) -> None:
    """Presses buttons at random, on copies. A game that ends is tried again, since it may take another course."""
    random, sitting = Random(0), None
    for number in range(0 if start.over else moves):
        at = number * SECONDS_PER_MOVE
        if sitting is None or sitting.game.over or not (readings := _possible_moves(sitting.game)):
            sitting = Sitting(start.twin(), "")
            sitting.game.resume(move := Move(Reading("resume"), at, at))
        else:
            move = Move(random.choice(readings), at, at, addressed=True, typed=True, confirmed=True)
            sitting.game.heard_sound()
            with suppress(RefusalError), sitting.attempt(move):
                sitting.game.fire(move.reading.intent, move)
        _show(sitting.game, phrasebook, [say.line for say in move.says])


def _possible_moves(game: AnyGame) -> list[Reading]:
    """Where the game waits for a timer, that is as likely as all its buttons."""
    readings = [button.reading for button in game.buttons() if button.field is None]
    return readings + [Reading(TIMEOUT)] * (max(len(readings), 1) if game.wait() else 0)


def _show(game: AnyGame, phrasebook: Phrasebook, lines: list[Line]) -> None:
    """Works out all that the host would say, store and display."""
    for line in lines:
        phrasebook.say(line)
    saves.write_result(game)
    game.view()
    game.display()
    game.likely_lines()
