"""Chacun son trou, as the party sees it."""

from collections.abc import Iterator, Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from grammars.replies import Line, line
from host.events import Wait, WaitKind
from host.games.base import Standing
from host.games.display import Button, Display, Lesson
from host.games.trou import calls, cards, deck, display, ranking, remarks, results, seats, teaching
from host.games.trou.rows import OPTIONS, PROMPTS, ROWS
from host.games.trou.state import READING, Board, Deal, Options, Phase, TrouState
from host.machine import Move

# In seconds.
MIN_PRACTICE_PACE = 4.0
AFTER_AN_ANSWER = 2.0


class Trou(TrouState):
    id = "trou"
    board_type, deal_type, options_type = Board, Deal, Options
    fewest_wins = True
    menu_place = 1
    option_files = {"deck": deck.BUILT_IN}
    corrections = frozenset({"penalty", "also", "correct", "confess", "remove", "set_score", "why", *OPTIONS})
    calls = frozenset({"penalty", "nameless_penalty", "also", "players", "culprits"})
    rows = ROWS
    prompts = PROMPTS

    @classmethod
    def load_options(cls, values: Mapping[str, Any]) -> Options:
        return msgspec.convert({**values, "deck": deck.read_cards(values["deck"])}, Options)

    @classmethod
    def untimed(cls, options: Options) -> Options:
        return replace(options, pace="manual")

    @classmethod
    def fixed_lines(cls) -> list[Line]:
        return [cards.wording(card) for card in cards.KNOWN_CARDS]

    def winners(self) -> list[str]:
        return ranking.leaders(self) if self.over else []

    def standings(self) -> list[Standing]:
        return ranking.standings(self)

    def records(self) -> dict[str, int]:
        return ranking.records(self)

    def progress(self) -> list[dict[str, int]]:
        players, rounds = self.final_scores(), range(1, len(self.deal.rounds) + 1)
        return [{player: counts[player] for player in players} for counts in map(self.penalty_counts, rounds)]

    def leavers(self) -> dict[str, int]:
        return ranking.leavers(self)

    def has_dealt(self) -> bool:
        return bool(self.deal.rounds)

    def former_players(self) -> list[str]:
        return seats.former_players(self)

    def seats_changed(self, move: Move) -> None:
        seats.follow_change(self, move)

    def restored(self, move: Move, winners_before: list[str]) -> None:
        phase = self.phase
        if self.seats != self.seats_last_seen:
            seats.follow_change(self, move)
        if self.phase == phase:
            calls.tell_new_winners(self, move, winners_before)

    def introduce(self, move: Move) -> None:
        self.seats_last_seen = list(self.seats)
        self.reenter(move)

    def resume(self, move: Move) -> None:
        if not self.fire("replay", move):
            self.reenter(move)

    def reprompt(self, move: Move) -> None:
        waits_for_next = self.phase == Phase.JUDGING and self.wait() is None
        move.explain("trou.reprompt_manual" if waits_for_next else f"trou.reprompt_{self.phase}")

    def tell_scores(self, move: Move, players: list[str]) -> None:
        results.tell_scores(self, move, players)

    def tell_result(self, move: Move) -> None:
        results.tell_result(self, move)

    def wait(self) -> Wait | None:
        if self.options.pace == "manual" or self.phase not in (*READING, Phase.PRACTICE):
            return None
        if self.phase in READING:
            return Wait(self.options.pace, WaitKind.PACE)
        to_try = max(self.options.pace, MIN_PRACTICE_PACE)
        return Wait(AFTER_AN_ANSWER if self.deal.practice_is_answered else to_try, WaitKind.PACE)

    def awaited(self) -> frozenset[str]:
        if self.phase == Phase.ASKING:
            return frozenset({"players", "culprits", "penalty", "nobody"})
        return frozenset({"start"} if self.phase == Phase.READY else ())

    def likely_lines(self) -> list[Line]:
        next_counts = [line("trou.count_up", player=p, count=count + 1) for p, count in self.scores().items()]
        coming = self.round.cards[self.round.played :][:2] if self.phase in READING else []
        return [
            *next_counts,
            *map(cards.wording, coming),
            line("trou.already_counted"),
            line("trou.who"),
            *remarks.likely_lines(),
            *map(cards.wording, dict.fromkeys(self.options.deck)),
        ]

    def view(self) -> dict[str, Any]:
        return {
            "round": self.round_number,
            "judge": self.judge,
            "card": self.card,
            "cards_read": self.round.played if self.phase in READING else 0,
        }

    def display(self) -> Display:
        return display.display(self)

    def lessons(self) -> Iterator[Lesson]:
        return teaching.lessons(self)

    def buttons(self) -> Iterator[Button]:
        return display.in_play(self)

    def option_buttons(self) -> Iterator[Button]:
        return display.for_options(self)
