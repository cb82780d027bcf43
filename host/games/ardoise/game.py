"""The score sheet, as the party sees it."""

from collections.abc import Iterator

from grammars.parsing.reading import Reading
from grammars.replies import Line, line
from host.games.ardoise import scoring
from host.games.ardoise.state import MAX_POINTS, MAX_TARGET, Board, Options, Phase, Sheet
from host.games.base import Standing, ranked
from host.games.display import Button, Display, Tag, button, number_buttons, player_button, text
from host.machine import Move, QuestionError, RefusalError, Row, says

PLAYING, OVER = Phase
USUAL_TARGETS = (50, 100, 500, 1000)


def offer_to_keep_score(_: object, move: Move) -> None:
    if not move.confirmed:
        raise QuestionError("yes", "ardoise.offer")
    move.request(Reading("choose", (("game", Ardoise.id),)))  # A name in it is the game's, and nobody to seat.


def set_target(game: Sheet, move: Move) -> None:
    target = move.reading.numbers("target")[-1]
    if not 0 < target <= MAX_TARGET:
        raise RefusalError("ardoise.bad_target", limit=MAX_TARGET)
    game.options.target = target
    move.say("ardoise.target_set", target=target)
    if game.at_target(game.board.entries):
        scoring.ask_if_over(game, move)


def drop_target(game: Sheet, move: Move) -> None:
    game.options.target = None
    move.say("ardoise.no_target")


def set_winner(game: Sheet, move: Move) -> None:
    game.options.winner = "lowest" if move.reading.intent == "lowest_wins" else "highest"
    move.say(f"ardoise.{game.options.winner}_wins")
    if game.over:
        game.tell_result(move)


def tell_target(game: Sheet, move: Move) -> None:
    target = game.options.target
    if target is None:
        move.say("ardoise.no_target")
        return
    move.say("ardoise.target_is", target=target)
    for player in move.reading.texts("player"):
        move.say("ardoise.to_go", player=player, count=max(0, target - game.scores()[player]))


def finish(game: Sheet, move: Move) -> None:
    """A score sheet has no last card, so a stop is its normal end and not a game cut short."""
    if not move.confirmed:
        raise QuestionError("yes", "party.confirm_end")
    move.record("ardoise.move_finish")


ROWS: list[Row[Sheet]] = [
    Row("start", [PLAYING], None, says("ardoise.listening"), flow=True),
    Row("points", [PLAYING], None, scoring.add_points),
    Row("points", [OVER], None, scoring.add_points, needs_name=True),
    Row("also", list(Phase), None, scoring.add_the_same, when=scoring.follows_a_move),
    Row("correct", list(Phase), None, scoring.correct, when=scoring.follows_a_move),
    Row("set_score", list(Phase), None, scoring.set_score, needs_name=True),
    Row("end", [PLAYING], OVER, finish, needs_name=True),
    Row("target", [PLAYING], None, set_target, option=True),
    Row("no_target", [PLAYING], None, drop_target, option=True),
    Row("which_target", list(Phase), None, tell_target, option=True),
    *(Row(intent, [PLAYING], None, set_winner, option=True) for intent in ("highest_wins", "lowest_wins")),
    *(Row(intent, [OVER], None, set_winner, needs_name=True) for intent in ("highest_wins", "lowest_wins")),
]


class Ardoise(Sheet):
    id = "ardoise"
    board_type, options_type = Board, Options
    menu_place = 20
    corrections = frozenset({"points", "correct", "set_score"})
    rows = ROWS
    prompts = {
        PLAYING: lambda _, move: move.invite("ardoise.listening"),
        OVER: lambda game, move: game.tell_result(move),
    }
    openers = {"other_game": offer_to_keep_score}

    def standings(self) -> list[Standing]:
        return ranked(self.scores(), self.merits(self.board.entries))

    def records(self) -> dict[str, int]:
        """None: one sheet is for Uno and the next for Scrabble."""
        return {}

    def progress(self) -> list[dict[str, int]]:
        """A round is taken to end when someone scores for the second time."""
        scores, in_round, rounds = dict.fromkeys(self.seats, 0), set[str](), []
        for entry in (entry for entry in self.board.entries if entry.player in scores):
            if entry.player in in_round:
                rounds.append(dict(scores))
                in_round.clear()
            in_round.add(entry.player)
            scores[entry.player] += entry.points
        return [*rounds, scores]

    def former_players(self) -> list[str]:
        return [entry.player for entry in self.board.entries if entry.player not in self.seats]

    def ask_names(self, move: Move) -> None:
        move.explain("ardoise.ask_names")

    def introduce(self, move: Move) -> None:
        if self.options.target is not None:
            move.explain("ardoise.target_is", target=self.options.target)
        if self.options.winner == "lowest":
            move.explain("ardoise.lowest_wins")
        move.explain("ardoise.how")
        self.reenter(move)

    def reprompt(self, move: Move) -> None:
        move.explain("ardoise.reprompt")

    def tell_scores(self, move: Move, players: list[str]) -> None:
        scores = self.scores()
        if len(players) == 1:
            move.say("ardoise.total", player=players[0], total=scores[players[0]])
        else:
            best_first = sorted(players, key=scores.__getitem__, reverse=self.options.winner == "highest")
            move.explain(
                "ardoise.scores", scores=[line("ardoise.score", player=p, count=scores[p]) for p in best_first]
            )

    def tell_result(self, move: Move) -> None:
        counted = self.totals(self.board.entries)
        if counted:
            self.tell_scores(move, list(counted))
        if counted and (blank := [player for player in self.seats if player not in counted]):
            move.explain("ardoise.nothing_for", players=blank)
        self._tell_winners(move)

    def restored(self, move: Move, winners_before: list[str]) -> None:
        if self.over and self.winners() != winners_before:
            self._tell_winners(move)

    def _tell_winners(self, move: Move) -> None:
        if winners := self.winners():
            move.celebrate("ardoise.winners", players=winners)
        else:
            move.say("ardoise.no_winner")

    def likely_lines(self) -> list[Line]:
        return [line("ardoise.corrected"), line("ardoise.is_it_over")]

    def display(self) -> Display:
        target = self.options.target
        return Display(
            notes=[text(f"{self.options.winner}_wins"), *([text("target", number=target)] if target else [])],
            tags={player: [Tag(text("reached"), "gold")] for player in self.at_target(self.board.entries)},
        )

    def buttons(self) -> Iterator[Button]:
        limits = range(-MAX_POINTS, MAX_POINTS + 1)
        yield from (player_button(p, "points", field="points", limits=limits, tone="gold") for p in self.seats)
        yield button("more", "target", name="other_target", field="target", limits=range(1, MAX_TARGET + 1))
        yield button("more", "highest_wins" if self.options.winner == "lowest" else "lowest_wins")

    def option_buttons(self) -> Iterator[Button]:
        options = self.options
        yield from (button("winner", f"{end}_wins", chosen=options.winner == end) for end in ("highest", "lowest"))
        yield button("target", "no_target", chosen=options.target is None)
        targets = sorted({*USUAL_TARGETS, options.target or USUAL_TARGETS[0]})
        yield from number_buttons("target", "target", "target", targets, options.target)
        yield button("target", "target", name="other_target", field="target", limits=range(1, MAX_TARGET + 1))
