"""The score sheet, as the party sees it."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any

from msgspec.structs import replace

from grammars.parsing.lattice import UNUSED
from grammars.parsing.reading import Reading
from grammars.replies import Line, line
from host.errors import UsageError
from host.games.ardoise import corrections, display, ending, first_format, questions, scoring, setup, tarot
from host.games.ardoise.asking import follows_a_move
from host.games.ardoise.rules import BUILT_IN, Rules, find, read_presets
from host.games.ardoise.state import Board, Options, Phase, Settings, Sheet
from host.games.base import Standing
from host.games.display import Button, Display, Grid
from host.machine import Move, Row, says

PLAYING, OVER = ANY = list(Phase)
NAMING = ("named_game", "title_alone")

ROWS: list[Row[Sheet]] = [
    Row("start", [PLAYING], None, says("ardoise.listening"), flow=True),
    # Tarot comes first, as a deal under way gives other sentences its own meaning.
    Row("tarot", [PLAYING], None, tarot.tell, when=tarot.is_about_a_deal),
    Row("tarot", [OVER], None, tarot.tell, when=tarot.is_about_a_deal, needs_name=True),
    *(Row(intent, ANY, None, tarot.take_answer, when=tarot.answers) for intent in ("nameless", "players")),
    Row("points", ANY, None, tarot.take_as_fact, when=tarot.gives_the_points),
    *(Row(intent, ANY, None, tarot.take_as_fact, when=tarot.corrects_the_deal) for intent in ("correct", "cell")),
    # Scores
    Row("points", [PLAYING], None, scoring.add_points, when=scoring.is_a_score),
    Row("points", [OVER], None, scoring.add_points, when=scoring.is_a_score, needs_name=True),
    Row("nameless", [PLAYING], None, scoring.add_nameless, when=scoring.takes_a_bare_number),
    Row("also", ANY, None, scoring.add_the_same, when=follows_a_move),
    Row("double", ANY, None, scoring.double),
    Row("next_round", [PLAYING], None, scoring.next_round),
    # Corrections
    *(Row(it, ANY, None, corrections.correct, when=corrections.has_something_to_correct) for it in ("correct", "cell")),
    Row("set_score", ANY, None, scoring.set_score, needs_name=True),
    Row("erase_round", ANY, None, corrections.erase),
    Row("reset", [PLAYING], None, corrections.reset, needs_name=True),
    # The end
    Row("end", [PLAYING], None, ending.finish, needs_name=True),
    Row(ending.FINISHED, [PLAYING], OVER),
    # Set-up
    *(Row(intent, [PLAYING], None, setup.name_sheet, when=setup.can_be_named, option=True) for intent in NAMING),
    Row("rules", [PLAYING], None, setup.change_rules, option=True),
    Row("rules", [OVER], None, setup.change_rules, needs_name=True),
    Row("winner", [PLAYING], None, setup.change_rules, when=setup.lacks_a_winner, option=True),
    Row("dealer", [PLAYING], None, setup.set_dealer, option=True),
    Row("first", [PLAYING], None, setup.set_first, when=setup.may_set_first),
    Row("teams", [PLAYING], None, setup.seat_teams, option=True),
    *(Row(intent, [PLAYING], None, setup.seat_teams, when=setup.names_a_pair) for intent in ("pair", "players")),
    # Questions
    Row("which_round", ANY, None, questions.tell_round),
    Row("who_is_missing", ANY, None, questions.tell_missing),
    Row("read_round", ANY, None, questions.read_round),
    Row("which_target", ANY, None, questions.tell_target, option=True),
    Row("whose_turn", [PLAYING], None, questions.tell_turn),
]


class Ardoise(Sheet):
    id = "ardoise"
    board_type, options_type, settings_type = Board, Options, Settings
    menu_place = 20
    option_files = {"presets": BUILT_IN}
    corrections = frozenset({"points", "correct", "cell", "set_score"})
    calls = frozenset({"points"})
    rows = ROWS
    prompts = {OVER: lambda game, move: game.tell_result(move)}
    openers = dict.fromkeys(NAMING, setup.open_a_sheet)

    @classmethod
    def load_options(cls, values: Mapping[str, Any]) -> Options:
        """The user's presets add to the built-in ones. `target` and `winner` have the last word."""
        file, name = values["presets"], values["preset"]
        own = [] if file.path == BUILT_IN else read_presets(file.path, file.text)
        presets = own + read_presets(BUILT_IN, file.built_in)
        if (rules := find(presets, name) if name else Rules()) is None:
            nearest = get_close_matches(name.title(), [preset.title or "" for preset in presets], 1, 0)[0]
            raise UsageError(f"ardoise.preset: no game is called {name[:60]!r}; did you mean {nearest}?")
        winner = values["winner"] or rules.winner or ("highest" if values["target"] and not rules.counts_down else None)
        try:
            return Options(replace(rules, target=values["target"] or rules.target, winner=winner), presets, len(own))
        except ValueError as error:
            raise UsageError(f"ardoise.target does not suit {rules.title}: {error}") from error

    @classmethod
    def known_titles(cls, options: Options) -> Iterable[str]:
        return [name for preset in options.presets[: options.own] for name in (preset.title or "", *preset.also)]

    @classmethod
    def from_format_1(cls, parts: dict[str, Any]) -> dict[str, Any]:
        return first_format.upgraded(parts)

    def is_said_again(self, doubted: Reading, heard: Reading) -> bool:
        is_no_doubt = UNUSED in doubted.slots or doubted.has("agreed")  # The sheet had a question of its own.
        return is_no_doubt or set(doubted.texts("player")) <= set(heard.texts("player"))

    def standings(self) -> list[Standing]:
        out = self.out()
        return [replace(it, out=it.player in out) for it in self.ranked(self.merits())]

    def records(self) -> dict[str, int]:
        """None: one sheet is for Uno and the next for Scrabble."""
        return {}

    def view(self) -> dict[str, Any]:
        return {"sheet": self.sheet(), "round": self.round_number(), "turn": self.turn()}

    def add_player(self, name: str, move: Move) -> None:
        self.board.closed = self.open_round() == len(self.rounds)  # A round that was whole stays so.
        if self.rounds and self.latest_round_of(name) is None and name not in self.board.newcomers:
            self.board.newcomers.append(name)
            self.board.joined[name] = self.open_round()
        super().add_player(name, move)

    def remove_player(self, name: str, move: Move) -> None:
        self.board.left.append(name)
        super().remove_player(name, move)

    def seats_changed(self, move: Move) -> None:
        self.board.draft = self.last_move = None
        if self.seats and self.seats[-1] in self.board.newcomers and self.latest_round_of(self.seats[-1]) is None:
            ending.offer_a_start(self, move, self.seats[-1])
        if self.has_new_teams and len(self.seats) == 2 and not self.deal.seated:  # That is a full table.
            move.request(Reading("seated"))
        self.has_new_teams = False

    def set_up(self, move: Move) -> None:
        setup.take_name(self, move)

    def ask_names(self, move: Move) -> None:
        move.explain("ardoise.ask_teams" if self.rules.teams else "ardoise.ask_names")

    def introduce(self, move: Move) -> None:
        setup.introduce(self, move)

    def resume(self, move: Move) -> None:
        if self.over:
            self.tell_result(move)
        elif what := tarot.lacking(self):
            move.say(f"ardoise.ask_{what}")
        elif self.turn():
            ending.name_turn(self, move)
        else:
            move.invite("ardoise.listening")

    def reprompt(self, move: Move) -> None:
        what = tarot.lacking(self)
        move.explain(f"ardoise.ask_{what}" if what else "ardoise.reprompt")

    def awaited(self) -> frozenset[str]:
        if what := tarot.lacking(self):
            return frozenset({"tarot", tarot.ANSWERS.get(what, "tarot")})
        return frozenset({"nameless"} if self.rules.turns or (self.asked and self.missing()) else ())

    def tell_scores(self, move: Move, players: list[str]) -> None:
        scores = self.final_scores()
        if len(players) == 1:
            move.say("ardoise.total", player=players[0], total=scores[players[0]])
        else:
            best_first = sorted(players, key=scores.__getitem__, reverse=not self.rules.lowest_wins)
            best_first.sort(key=lambda player: player not in self.seats)
            move.explain(
                "ardoise.scores", scores=[line("ardoise.score", player=it, count=scores[it]) for it in best_first]
            )

    def tell_result(self, move: Move) -> None:
        if self.rounds:
            self.tell_scores(move, [*self.final_scores()])
        self._tell_winners(move)

    def restored(self, move: Move, winners_before: list[str]) -> None:
        if self.over and self.winners() != winners_before:
            self._tell_winners(move)
        elif self.rules.turns:
            ending.name_turn(self, move)

    def _tell_winners(self, move: Move) -> None:
        if winners := self.winners():
            move.celebrate("ardoise.winners", players=winners)
        else:
            move.say("ardoise.no_winner")

    def likely_lines(self) -> list[Line]:
        return [line("ardoise.corrected"), line("ardoise.is_it_over")]

    def display(self) -> Display:
        return display.display(self)

    def grid(self, rounds: slice) -> Grid:
        return display.grid(self, rounds)

    def buttons(self) -> Iterable[Button]:
        return display.buttons(self)

    def option_buttons(self) -> Iterable[Button]:
        return display.option_buttons(self)
