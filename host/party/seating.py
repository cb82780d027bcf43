"""Choosing a game, and who plays it."""

from dataclasses import replace

from grammars.parsing.reading import Reading
from grammars.replies import line
from host.machine import Move, QuestionError, RefusalError
from host.party import names
from host.party.sitting import Sitting
from host.party.state import Phase, Restart, State

GAMES_SUGGESTED = 2
GAME_CHOSEN, SEATED, WANTS_GAME = "game_chosen", "players_seated", "wants_game"
OTHER_PLAYERS = "other_players"


def may_change_game(party: State, move: Move) -> bool:
    """Leaving a game that is being played ends it, and so needs the host's name."""
    return move.addressed or party.phase in (Phase.CHOOSING, Phase.SEATING) or not party.unfinished


def names_a_game(party: State, move: Move) -> bool:
    """A title alone. It may be a card's name too, and while that game is on it is only that."""
    if party.phase in (Phase.CHOOSING, Phase.SEATING):
        return True
    return move.addressed and not (party.unfinished and party.game.id == move.reading.text("game"))


def has_enough_players(party: State, move: Move) -> bool:
    return len(party.game.seats) >= party.game.seat_limits()[0]


def is_asked_for_others(party: State, move: Move) -> bool:
    return any(say.line.key == "party.anyone_else" for say in party.last_said)


def speaks_for_everyone(party: State, move: Move) -> bool:
    """After one « je suis prêt », others may still have their names to give."""
    return not move.reading.has("oneself")


def suggest_games(party: State, move: Move) -> None:
    games = party.games[:GAMES_SUGGESTED]
    move.explain("party.which_game", first=line(f"{games[0]}.title"), second=line(f"{games[-1]}.title"))
    _offer(party, games)


def list_games(party: State, move: Move) -> None:
    move.explain("party.games", games=[line(f"{game}.title") for game in party.games])
    _offer(party, party.games)
    if not party.fire(WANTS_GAME, move):
        party.attentive = True


def _offer(party: State, games: list[str]) -> None:
    party.choices = [Reading("choose", (("game", game),)) for game in games]


def keep_names(party: State, move: Move) -> None:
    names.keep_for_later(party, move)
    if not move.reading.rest:
        suggest_games(party, move)


def choose(party: State, move: Move) -> None:
    """Whoever is at the table stays there, unless the sentence names the players."""
    _leave_game(party, move)
    named = move.reading.texts("name")
    kept = [] if len(named) > 1 else party.game.seats if party.forming else party.kept_names or _players_present(party)
    party.forming, party.kept_names = party.new_sitting(move.reading.texts("game")[0]), []
    party.fire(GAME_CHOSEN, move)
    if len(kept) <= party.game.seat_limits()[1]:
        for player in kept:
            party.game.add_player(player, move)
    party.carried_over = bool(party.game.seats) and not named
    names.seat_all(party, move, named)
    if not move.reading.rest:
        ask_who_plays(party, move)


def _players_present(party: State) -> list[str]:
    """A game that was left unfinished on another day says nothing of who is here."""
    return party.sitting.game.seats if party.sitting and party.has_played else []


def ask_who_plays(party: State, move: Move) -> None:
    game, usual = party.game, party.recall().last_table
    fewest, most = game.seat_limits()
    party.owes_prompt = False
    party.newcomers = ([], party.newcomers[1])  # From here, « non » answers this question.
    if party.carried_over and len(game.seats) >= fewest:
        move.say("party.same_players", players=list(game.seats))
        party.ask(move, Reading("seated"), on_no=OTHER_PLAYERS)
    elif game.seats:
        move.explain("party.anyone_else")
    elif fewest <= len(usual) <= most:
        move.explain("party.offer_usual", players=usual)
        party.ask(move, Reading("usual"), on_no=OTHER_PLAYERS)
    else:
        game.ask_names(move)


def start_over(party: State, move: Move) -> None:
    party.forming, party.carried_over = party.new_sitting(party.game.id, party.game.options), False
    party.game.ask_names(move)


def rematch(party: State, move: Move) -> None:
    memory, last = party.recall(), party.sitting or party.shelved
    if memory.last_game is None or memory.last_game not in party.games:
        raise RefusalError("party.no_game")
    stopped, before = _leave_game(party, move), party.memory
    players = [player for player in memory.last_table if player not in move.reading.texts("player")]
    _begin_seating(party, move, party.new_sitting(memory.last_game, last.game.options if last else None), players)
    names.seat_all(party, move, move.reading.texts("name"))
    _close_or_ask(party, move)
    if stopped and party.sitting and party.forming is None:
        party.restart = Restart(stopped, before, party.sitting, party.sitting.position)


def _leave_game(party: State, move: Move) -> Sitting | None:
    """Stops the game that is being played, if there is one, and returns it."""
    if not party.unfinished or party.phase not in (Phase.PLAYING, Phase.PAUSED):
        return None
    if not move.confirmed:
        raise QuestionError("yes", "party.confirm_end")
    party.game.stopped = True
    return party.sitting


def _begin_seating(party: State, move: Move, sitting: Sitting, players: list[str]) -> None:
    party.forming, party.carried_over = sitting, False
    for player in players:
        sitting.game.add_player(player, move)
    party.fire(GAME_CHOSEN, move)


def open_table(party: State, move: Move, sitting: Sitting, players: list[str]) -> None:
    _begin_seating(party, move, sitting, players)
    _close_or_ask(party, move)


def _close_or_ask(party: State, move: Move) -> None:
    if has_enough_players(party, move):
        close_table(party, move)
    else:
        party.owes_prompt = False
        party.game.ask_names(move)


def close_table(party: State, move: Move) -> None:
    game = party.game
    if not has_enough_players(party, move):
        raise RefusalError("party.too_few", count=game.seat_limits()[0])
    assert party.forming is not None
    party.memory = party.recall()
    if party.memory.last_game == game.id and set(game.seats) <= set(party.memory.last_table):
        party.compere.take_as_explained(game.id)
    party.sitting, party.forming = Sitting(game, party.forming.language), None  # Seating is not undone in play.
    party.shelved, party.has_played, game.deal.seated = None, True, True
    party.fire(SEATED, move)
    if any(say.line.values.get("players") == game.seats for say in party.last_said):  # It has just named them.
        move.explain("party.same_table")
    else:
        move.explain("party.table", game=line(f"{game.id}.title"), players=list(game.seats))
    game.introduce(move)


def close_table_and_start(party: State, move: Move) -> None:
    close_table(party, replace(move, starting=True))
    party.game.fire("start", move)


def seat_for_rematch(party: State, move: Move) -> None:
    """Someone joins once the game is over: the next one is the same, with them."""
    _begin_seating(party, move, party.new_sitting(party.game.id, party.game.options), party.game.seats)
    try:
        names.seat(party, move)
    except RefusalError:
        party.forming = None
        raise
    ask_who_plays(party, move)


def unseat_for_rematch(party: State, move: Move) -> None:
    """Someone leaves once the game is over: its result keeps them, and the next one does not."""
    _begin_seating(party, move, party.new_sitting(party.game.id, party.game.options), party.game.seats)
    unseat(party, move)
    ask_who_plays(party, move)


def seat_usual(party: State, move: Move) -> None:
    usual = party.recall().last_table
    if not usual:
        raise RefusalError("party.no_usual")
    if party.forming is None:
        rematch(party, move)
        return
    players = [*usual, *(player for player in party.game.seats if not names.same_name(party.language, player, usual))]
    if len(players) > (most := party.game.seat_limits()[1]):
        raise RefusalError("party.too_many", count=most)
    open_table(party, move, party.new_sitting(party.game.id, party.game.options), players)


def unseat(party: State, move: Move) -> None:
    assert party.current is not None
    game, player = party.game, move.reading.texts("player")[0]
    if player in game.winners():  # Their place is won, so they keep it.
        move.say("party.goodbye", player=player)
        return
    if party.forming is None:
        if len(game.seats) <= (fewest := game.seat_limits()[0]):
            raise RefusalError("party.too_few", count=fewest)
        if not move.confirmed:
            raise QuestionError("yes", "party.confirm_leave", player=player)
    with party.current.attempt(move):
        move.say("party.goodbye", player=player)
        game.remove_player(player, move)
        game.forget_talk()
        game.seats_changed(move)
        move.record("party.move_leave", player=player)
    party.carried_over = False


def doze(party: State, move: Move) -> None:
    """The names stay seated, but talk seats nobody else until the host is addressed, or « on reprend »."""
    party.dozing = True


def put_aside(party: State, move: Move) -> None:
    """Seating ends, and its names wait for the next game."""
    if party.forming:
        party.kept_names, party.forming = list(party.game.seats), None


def stop_seating(party: State, move: Move) -> None:
    put_aside(party, move)
    move.say("party.stopped")
