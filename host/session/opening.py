"""Puts a language, a store and a party together, for any command that hosts."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

from grammars.language import Language, language_codes
from host.errors import UsageError
from host.games import all_games, offered_games
from host.party import Party
from host.party.names import MAX_NAME_LENGTH, is_reserved
from host.session.loop import Loop, Opening
from host.session.names import SpokenNames
from host.settings import Settings
from host.storage.store import Store

MAX_PLAYERS = 12


@contextmanager
def open_loop(
    settings: Settings, opening: Opening, *, language: Language | None = None, answers_only: bool = False
) -> Iterator[Loop]:
    """A caller that has loaded the settings' language already passes it, and keeps its compiled grammars."""
    language = language or Language(settings.language, respell=settings.voice.respell)
    if opening.game is not None and opening.game not in offered_games(language):
        raise UsageError(f"--game: {opening.game} has no words in the language {language.code}")
    _check_players(opening, settings, language)
    others = set(language_codes()) - {language.code}
    with Store(settings.data_folder) as store:
        latest = store.saved.latest if opening.game is None and opening.players is None else None
        # A game goes on in the language that it began in, unless the user has chosen one.
        goes_on = latest is not None and (latest.is_unfinished or latest.result is None)
        if latest and goes_on and "language" not in settings.chosen and latest.language in others:
            language = Language(latest.language, respell=settings.voice.respell)
        names, options = SpokenNames(language), settings.games
        if answers_only:
            options = {game: all_games()[game].untimed(own) for game, own in options.items()}
        party = Party(language, options, store.saved, names, settings.seed)
        party.answers_only, party.compere.terse = answers_only, not settings.chatty
        party.volume = ("audio.volume" not in settings.chosen and store.saved.volume) or settings.audio.volume
        yield Loop(party, store, opening, names)


def split_players(text: str) -> list[str]:
    return [name for part in re.split(r"[,;]", text) if (name := tidy_name(part))]


def tidy_name(written: str) -> str:
    """Composed accents and single spaces. Its apostrophe stays as it was written."""
    return " ".join(unicodedata.normalize("NFC", written).replace("\ufeff", "").split())


def can_be_said(language: Language, name: str) -> bool:
    return name.isprintable() and bool(language.spelling.fold(name))


def _check_players(opening: Opening, settings: Settings, language: Language) -> None:
    if opening.players is None:
        return
    fewest, most = 2, MAX_PLAYERS
    if opening.game is not None:
        kind = all_games()[opening.game]
        fewest, most = kind(settings.games[opening.game], kind.board_type(), kind.deal_type()).seat_limits()
    if not fewest <= len(opening.players) <= most:
        wanted = f"exactly {most}" if fewest == most else f"{fewest} to {most}"
        few = "too few" if len(opening.players) < fewest else "too many"
        raise UsageError(
            f"--players: {few} players: {opening.game or 'a game'} takes {wanted} with these settings,"
            f" not {len(opening.players)}"
        )
    seen: dict[tuple[str, ...], str] = {}
    for name in opening.players:
        if len(name) > MAX_NAME_LENGTH:
            raise UsageError(
                f"--players: a name may hold {MAX_NAME_LENGTH} characters at most: {name[:MAX_NAME_LENGTH]!r}..."
            )
        if not can_be_said(language, name):
            raise UsageError(f"--players: {name!r} is not a name that can be said")
        if is_reserved(language, name):
            raise UsageError(f"--players: {name!r} already means something to the host; give that player a nickname")
        if (folded := language.spelling.fold(name)) in seen:
            raise UsageError(f"--players: the same name twice: {seen[folded]} and {name}")
        seen[folded] = name
