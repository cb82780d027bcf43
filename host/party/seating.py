"""Choosing a game, and who plays it."""

from dataclasses import replace

from msgspec import structs

from grammars.parsing.first_names import same_name
from grammars.parsing.reading import Reading
from grammars.replies import line
from host.games.base import Options
from host.machine import Move, QuestionError, RefusalError
from host.party import names
from host.party.state import Phase, State
from host.saved import Sitting, Step

GAMES_SUGGESTED = 2
GAME_CHOSEN, SEATED, WANTS_GAME = "game_chosen", "players_seated", "wants_game"
OTHER_PLAYERS = "other_players"


def is_given_a_game(party: State, move: Move) -> bool:
    return move.reading.has("game")


def is_under_way(party: State, move: Move) -> bool:
    return party.is_seating


def may_change_game(party: State, move: Move) -> bool:
    """Leaving a game that is being played needs the host's name."""
    return move.addressed or party.phase in (Phase.CHOOSING, Phase.SEATING) or not party.unfinished


def names_a_game(party: State, move: Move) -> bool:
    """A title alone. It may be a card's name too, and while that game is on it is only that."""
    if party.phase in (Phase.CHOOSING, Phase.SEATING):
        return True
    return move.addressed and not (party.unfinished and party.game.id == move.reading.text("game"))


def has_enough_players(party: State, move: Move) -> bool:
    return len(party.game.seats) >= party.game.seat_limits()[0]


def is_asked_for_others(party: State, move: Move) -> bool:
    return any(say.line.key == "party.anyone_else" for say in party.talk.last_said)


def speaks_for_everyone(party: State, move: Move) -> bool:
    """After one « je suis prêt », others may still have their names to give."""
    return not move.reading.has("oneself")


def suggest_games(party: State, move: Move) -> None:
    games = party.menu[:GAMES_SUGGESTED]
    move.explain("party.which_game", first=line(f"{games[0]}.title"), second=line(f"{games[-1]}.title"))
    party.talk.choices = [Reading("choose", (("game", game),)) for game in games]


def list_games(party: State, move: Move) -> None:
    move.explain("party.games", games=[line(f"{game}.title") for game in party.menu])
    party.talk.choices = [Reading("choose", (("game", game),)) for game in party.menu]
    if not party.fire(WANTS_GAME, move):
        party.talk.is_attentive = True


def keep_names(party: State, move: Move) -> None:
    names.keep_for_later(party, move)
    if not move.reading.rest:
        suggest_games(party, move)


def choose(party: State, move: Move) -> None:
    """Whoever is at the table stays there, unless the sentence names the players."""
    _confirm_leaving(party, move)
    named = move.reading.texts("name")
    # A game that was left unfinished on another day says nothing of who is here.
    present = party.players if party.is_seating or party.talk.players_are_here else []
    kept = [] if len(named) > 1 else party.saved.waiting or present
    _begin(party, move, move.reading.texts("game")[0])
    party.game.set_up(move)
    if len(kept) > (most := party.game.seat_limits()[1]):
        move.say("party.table_too_large", count=most)
    else:
        party.add_players(move, kept)
    party.talk.carried_over = bool(party.players) and not named
    names.seat_all(party, move, named)
    if not move.reading.rest:
        ask_who_plays(party, move)


def ask_who_plays(party: State, move: Move) -> None:
    usual, (fewest, most) = usual_players(party), party.game.seat_limits()
    party.talk.owes_prompt, party.talk.newcomers = False, ()  # From here, « non » answers this question.
    if party.talk.carried_over and has_enough_players(party, move):
        move.say("party.same_players", players=party.players)
        party.ask(move, Reading("seated"), on_no=OTHER_PLAYERS)
    elif party.players:
        move.explain("party.anyone_else")
    elif fewest <= len(usual) <= most:
        move.explain("party.offer_usual", players=usual)
        party.ask(move, Reading("usual"), on_no=OTHER_PLAYERS)
    else:
        party.game.ask_names(move)


def take_up(party: State, move: Move) -> None:
    """After a restart."""
    move.explain("party.hello")
    move.explain("party.was_seating", game=party.game.title() or line(f"{party.game.id}.title"))
    party.talk.carried_over = has_enough_players(party, move)
    if party.players and not party.talk.carried_over:
        move.say("party.welcome", players=party.players)
    ask_who_plays(party, move)


def start_over(party: State, move: Move) -> None:
    _begin(party, move, party.game.id, party.game.options)
    party.game.ask_names(move)


def last_game(party: State) -> Sitting | None:
    """The latest that had all its players."""
    return next((it for it, _ in party.saved.results()), None)


def usual_players(party: State) -> list[str]:
    return [party.saved.names(last)[seat] for seat in last.seats] if (last := last_game(party)) else []


def rematch(party: State, move: Move) -> None:
    _confirm_leaving(party, move)
    if (last := last_game(party)) is None or last.game not in party.menu:
        raise RefusalError("party.no_game")
    players = [player for player in usual_players(party) if player not in move.reading.texts("player")]
    _begin(party, move, last.game, last.open().options if last.can_open else None)
    party.add_players(move, players)
    names.seat_all(party, move, move.reading.texts("name"))
    _close_or_ask(party, move)


def _confirm_leaving(party: State, move: Move) -> None:
    if party.unfinished and party.phase in (Phase.PLAYING, Phase.PAUSED):
        if not move.confirmed:
            raise QuestionError("yes", "party.confirm_aside")
        party.saved = party.saved.on_table(party.sitting)  # It may only have been offered, and not be the latest.


def _begin(party: State, move: Move, game: str, options: Options | None = None) -> None:
    """The game before it is put aside, and undo leads back there."""
    party.begin(game, options)
    party.saved = structs.replace(party.saved, waiting=())
    if (last := last_game(party)) and last.can_open and last.fate == "kept":
        party.push(Step(line("party.move_new_game"), leads_to=last.id))
    party.fire(GAME_CHOSEN, move)


def open_table(party: State, move: Move) -> None:
    """From the command line, which is no move."""
    party.begin(move.reading.texts("game")[0])
    party.fire(GAME_CHOSEN, move)
    party.add_players(move, move.reading.texts("name"))
    _close_or_ask(party, move)


def _close_or_ask(party: State, move: Move) -> None:
    if has_enough_players(party, move):
        close_table(party, move)
    else:
        party.talk.owes_prompt = False
        party.game.ask_names(move)


def close_table(party: State, move: Move) -> None:
    game, last = party.game, last_game(party)
    if not has_enough_players(party, move):
        raise RefusalError(game.too_few().key, **game.too_few().values)
    if last and last.game == game.id and set(party.players) <= set(usual_players(party)):
        party.compere.take_as_explained(game.id)
    if party.sitting.pieces:  # Seating took several moves, which are not undone in play. A rematch took one, and is.
        party.saved = party.saved.with_game(party.sitting, done=(), undone=())
    party.talk.players_are_here = game.deal.seated = True
    party.fire(SEATED, move)
    if any(say.line.values.get("players") == party.players for say in party.talk.last_said):  # It has just named them.
        move.explain("party.same_table")
    else:
        move.explain("party.table", game=game.title() or line(f"{game.id}.title"), players=party.players)
    game.introduce(move)
    move.outcome.record = None


def close_table_and_start(party: State, move: Move) -> None:
    close_table(party, replace(move, starting=True))
    party.game.fire("start", move)


def change_next_table(party: State, move: Move) -> None:
    """Someone comes, goes or is renamed once the game is over: its result stands, and the next one is the same game."""
    players = party.players
    _begin(party, move, party.game.id, party.game.options)
    party.add_players(move, players)
    party.fire(move.reading.intent, move)
    if party.question is None:
        ask_who_plays(party, move)


def seat_usual(party: State, move: Move) -> None:
    if not (usual := usual_players(party)):
        raise RefusalError("party.no_usual")
    if not party.is_seating:
        rematch(party, move)
        return
    players = [*usual, *(player for player in party.players if not same_name(party.language, player, usual))]
    if len(players) > (most := party.game.seat_limits()[1]):
        raise RefusalError("party.too_many", count=most)
    names.unseat_all(party, move, party.players)
    party.add_players(move, players)
    _close_or_ask(party, move)


def unseat(party: State, move: Move) -> None:
    game, player = party.game, move.reading.texts("player")[0]
    if player not in party.named(game.winners()):  # Or their place is won, so they keep it.
        if not party.is_seating and len(game.seats) <= game.seat_limits()[0]:
            raise RefusalError(game.too_few().key, **game.too_few().values)
        if not party.is_seating and not move.confirmed:
            raise QuestionError("yes", "party.confirm_leave", player=player)
        move.record("party.move_leave", player=player)
    move.say("party.goodbye", player=player)
    if move.outcome.record:
        names.unseat_all(party, move, [player])
        game.forget_talk()
        game.seats_changed(move)
        party.talk.carried_over = False


def leave_alone(party: State, move: Move) -> None:
    """The names stay seated, but talk seats nobody else until the host is addressed, or « on reprend »."""
    party.talk.is_left_alone = True


def abandon(party: State, move: Move) -> None:
    """Seating ends, and its names wait for the next game. The game that was left for it is in view again."""
    if party.is_seating:
        games = {id_: game for id_, game in party.saved.games.items() if game is not party.sitting}
        was_in_view = party.talk.players_are_here and any(step.leads_to for step in party.sitting.done)
        party.saved = structs.replace(party.saved, games=games, waiting=tuple(party.players))
        party.show(last if (last := party.saved.latest) and was_in_view and last.fate == "kept" else None)


def stop_seating(party: State, move: Move) -> None:
    was_seating = party.is_seating
    abandon(party, move)
    if was_seating and party.table:  # Or « annule » would reach into the game before.
        party.push(Step(line("party.move_new_game")))
    move.say("party.stopped")
