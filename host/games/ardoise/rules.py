"""The rules of one sheet, and the presets file, in which each named game has its own."""

import re
from difflib import get_close_matches
from functools import lru_cache
from pathlib import PurePath
from typing import Annotated, Literal, get_args

import msgspec
import yaml
from msgspec import Meta, Struct

from grammars.text.folding import fold_word
from host.errors import UsageError

BUILT_IN = PurePath(__file__).with_name("presets.yaml")
MAX_POINTS = 9_999  # In one cell.
MAX_TARGET = 100_000
MAX_ROUNDS = 1_000
MAX_TITLE = 40

Winner = Literal["highest", "lowest"]
Counting = Literal["plain", "countdown", "belote", "tarot"]
Target = Annotated[int, Meta(ge=1, le=MAX_TARGET)]
Points = Annotated[int, Meta(ge=-MAX_POINTS, le=MAX_POINTS)]


class Rules(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A sheet has its own copy, so it keeps them whatever becomes of the presets file."""

    title: str | None = None
    also: list[str] = []  # Other names of the game.
    counting: Counting = "plain"
    winner: Winner | None = None  # None until someone says.
    target: Target | None = None
    rounds: Annotated[int, Meta(ge=1, le=MAX_ROUNDS)] | None = None
    lead: Target | None = None  # By which the game must be won.
    start: Annotated[int, Meta(ge=0, le=MAX_TARGET)] = 0
    back_to: Annotated[int, Meta(ge=0)] | None = None  # For a total that passes the target, which must then be hit.
    misses: Annotated[int, Meta(ge=1)] | None = None  # Zeros running that put a player out.
    least: Points = -MAX_POINTS
    most: Points = MAX_POINTS
    round_total: Target | None = None  # What a round adds up to, unless all but one player take that much.
    doubtful: list[int] = []  # Scores that are also the names of cards, and get a question when overheard.
    turns: bool = False
    one_scorer: bool = False
    teams: bool = False  # Four players form two teams.

    def __post_init__(self) -> None:
        if self.least > self.most:
            raise ValueError("least is above most")
        if self.counts_down and not self.start:
            raise ValueError("a countdown needs a start")
        if self.back_to is not None and self.back_to >= (self.target or 0):
            raise ValueError("back_to needs a target above it")

    @property
    def counts_down(self) -> bool:
        return self.counting == "countdown"

    @property
    def goal(self) -> int | None:
        """The total that ends the game."""
        return 0 if self.counts_down else self.target

    @property
    def is_a_race(self) -> bool:
        """The first to hit the goal exactly ends it, without waiting for the round."""
        return self.counts_down or self.back_to is not None

    @property
    def lowest_wins(self) -> bool:
        return self.winner == "lowest" or (self.winner is None and self.counts_down)

    @property
    def blanks_are_zeros(self) -> bool:
        return self.one_scorer or (self.lead is not None and not self.lowest_wins)

    def after(self, total: int, points: int) -> int:
        """The total that a cell leads to."""
        if self.counts_down:
            return total - points if points <= total else total
        if self.back_to is not None and self.target is not None:
            return total if total == self.target else self.back_to if total + points > self.target else total + points
        return total + points


def find(presets: list[Rules], name: str) -> Rules | None:
    """A copy, under the name that was asked for."""
    for preset in presets:
        for title in filter(None, (preset.title, *preset.also)):
            if _key(title) == _key(name):
                return msgspec.structs.replace(preset, title=title, also=[])
    return None


@lru_cache(maxsize=2)
def read_presets(path: PurePath, text: str) -> list[Rules]:
    try:
        text = text.expandtabs(2).replace("\N{NO-BREAK SPACE}", " ")
        games, root = yaml.safe_load(text) or {}, yaml.compose(text, yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        place = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise UsageError(f"{path}{place}: not valid YAML ({error.problem})") from error
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        raise UsageError(f"{path}: not valid YAML") from error
    if not isinstance(games, dict):
        raise UsageError(f"{path}: each game is written as 'Name:', with its rules indented below")
    titles = [str(title.value) for title, _ in root.value] if root and games else []
    if twice := [title for title in titles if titles.count(title) > 1]:
        raise UsageError(f"{path}: {twice[0][:MAX_TITLE]!r} is there twice")
    return [_preset(path, str(title).strip(), {} if rules is None else rules) for title, rules in games.items()]


def _preset(path: PurePath, title: str, written: object) -> Rules:
    where, keys = f"{path}: {title[:MAX_TITLE]!r}", Rules.__struct_fields__[1:]
    if not isinstance(written, dict):
        raise UsageError(f"{where}: its rules are written as 'key: value', indented below the name")
    if unknown := [str(key) for key in written if key not in keys]:
        nearest = get_close_matches(unknown[0], keys, 1, 0)[0]
        raise UsageError(f"{where}: unknown rule {unknown[0][:40]!r}; did you mean {nearest}?")
    written = {key: it.lower() if key != "also" and isinstance(it, str) else it for key, it in written.items()}
    for key, choices in (("winner", get_args(Winner)), ("counting", get_args(Counting))):
        if written.get(key) not in (None, *choices):
            raise UsageError(f"{where}: {key} must be {' or '.join(choices)}")
    also = written.get("also") or []
    written = written | {"also": [str(name) for name in (also if isinstance(also, list) else [also])]}
    try:
        preset = msgspec.convert(written | {"title": title}, Rules, strict=False)
    except msgspec.ValidationError as error:
        raise UsageError(f"{where}: {str(error).replace('$.', '')}") from error
    if not all(_key(name) and len(name) <= MAX_TITLE for name in (title, *preset.also)):
        raise UsageError(f"{where}: a name has 1 to {MAX_TITLE} characters, with a letter or a digit")
    return preset


def _key(title: str) -> str:
    return re.sub(r"[\W_]", "", fold_word(title))
