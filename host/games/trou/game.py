"""Chacun son trou, as the party sees it."""

from collections.abc import Iterator, Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from grammars.replies import Line, line
from host.events import Wait, WaitKind
from host.games.base import Standing
from host.games.display import Button, Display
from host.games.trou import calls, cards, deck, display, ranking, remarks, seats
from host.games.trou.rows import PROMPTS, ROWS
from host.games.trou.state import READING, Board, Deal, Options, Phase, TrouState
from host.machine import Move

MIN_PRACTICE_PACE = 4.0


class Trou(TrouState):
    id = "trou"
    board_type, deal_type, options_type = Board, Deal, Options
    fewest_wins = True
    menu_place = 1
    option_files = {"deck": deck.BUILT_IN}
    corrections = frozenset({"penalty", "also", "correct", "confess", "remove", "set_score"})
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
        return [self.scores_after(number + 1) for number in range(len(self.deal.rounds))]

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
        scores = self.scores()
        if len(players) == 1:
            move.say("trou.count", player=players[0], count=scores[players[0]])
        else:
            ranked = sorted(players, key=lambda player: scores[player])
            move.explain("trou.scores", scores=[line("trou.score", player=p, count=scores[p]) for p in ranked])

    def tell_result(self, move: Move) -> None:
        self.tell_scores(move, self.seats)
        played = ranking.cards_played(self)
        if played and (ranking.is_by_average(self) or len(played) < len(self.seats)):
            move.explain("trou.by_rate")
        remarks.before_winner(self, move)
        move.celebrate("trou.winners", players=self.winners())

    def wait(self) -> Wait | None:
        if self.options.pace == "manual" or self.phase not in (*READING, Phase.PRACTICE):
            return None
        return Wait(max(self.options.pace, MIN_PRACTICE_PACE if self.phase == Phase.PRACTICE else 0), WaitKind.PACE)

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

    def buttons(self) -> Iterator[Button]:
        return display.in_play(self)

    def option_buttons(self) -> Iterator[Button]:
        return display.for_options(self)
