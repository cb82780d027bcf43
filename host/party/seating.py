"""Choosing a game, and who plays it."""

from grammars.parsing.reading import Reading
from grammars.replies import line
from host.games import all_games
from host.machine import Move, QuestionError, RefusalError
from host.party.sitting import Sitting
from host.party.state import Phase, State

LONGEST_NAME = 40
NAME_TRIES = 2
GAME_CHOSEN, SEATED, WANTS_GAME = "game_chosen", "table_seated", "wants_game"


def may_change_game(party: State, move: Move) -> bool:
    """Leaving a game that is being played ends it, and so needs the host's name."""
    return move.addressed or party.phase in (Phase.CHOOSING, Phase.SEATING) or not party.unfinished


def names_a_game(party: State, move: Move) -> bool:
    """A title alone. « Chacun son trou » is a card too, and while that game is on it is only that."""
    if party.phase in (Phase.CHOOSING, Phase.SEATING):
        return True
    return move.addressed and not (party.unfinished and party.game.id == move.reading.text("game"))


def list_games(party: State, move: Move) -> None:
    move.explain("party.games", games=[line(f"{game}.title") for game in all_games()])
    if not party.fire(WANTS_GAME, move):
        party.attentive = True


def choose(party: State, move: Move) -> None:
    _leave_game(party, move)
    names = [*(party.forming.game.seats if party.forming else party.early_names), *move.reading.texts("name")]
    party.early_names = []
    party.forming = party.new_sitting(move.reading.texts("game")[0])
    party.fire(GAME_CHOSEN, move)
    if names:
        _seat_all(party, move, names[: party.game.seat_limits()[1]])
        move.explain("party.anyone_else")
    else:
        party.game.ask_names(move)
        if party.recall().last_table:
            move.explain("party.offer_usual")


def rematch(party: State, move: Move) -> None:
    memory = party.recall()
    if memory.last_game is None or memory.last_game not in all_games():
        raise RefusalError("party.no_game")
    _leave_game(party, move)
    options = party.sitting.game.options if party.sitting else None
    open_table(party, move, party.new_sitting(memory.last_game, options), memory.last_table)


def _leave_game(party: State, move: Move) -> None:
    if party.unfinished and party.phase in (Phase.PLAYING, Phase.PAUSED):
        if not move.confirmed:
            raise QuestionError("yes", "party.confirm_end")
        party.game.stopped = True


def open_table(party: State, move: Move, sitting: Sitting, players: list[str]) -> None:
    party.forming = sitting
    for player in players:
        sitting.game.add_player(player, move)
    party.fire(GAME_CHOSEN, move)
    if len(players) < sitting.game.seat_limits()[0]:
        sitting.game.ask_names(move)
    else:
        close_table(party, move)


def close_table(party: State, move: Move) -> None:
    game = party.game
    if len(game.seats) < (fewest := game.seat_limits()[0]):
        raise RefusalError("party.too_few", count=fewest)
    assert party.forming is not None
    party.memory = party.recall()
    party.sitting, party.forming = Sitting(game, party.forming.language), None  # Seating is not undone in play.
    game.deal.seated = True
    party.fire(SEATED, move)
    move.explain("party.table", game=line(f"{game.id}.title"), players=list(game.seats))
    game.introduce(move)


def close_table_and_start(party: State, move: Move) -> None:
    close_table(party, move)
    if party.game.may("start", move):
        move.says.pop()  # It asks for the start, which has just been given.
        party.game.fire("start", move)


def speaks_for_everyone(party: State, move: Move) -> bool:
    """After one « je suis prêt », others may still have their names to give."""
    return not move.reading.has("oneself")


def seat_for_rematch(party: State, move: Move) -> None:
    """Someone joins once the game is over: the next one is the same, with them."""
    game = party.game
    party.forming = party.new_sitting(game.id, game.options)
    for player in game.seats:
        party.game.add_player(player, move)
    party.fire(GAME_CHOSEN, move)
    try:
        seat(party, move)
    except RefusalError:
        party.forming = None
        raise
    move.explain("party.anyone_else")


def seat_usual(party: State, move: Move) -> None:
    memory = party.recall()
    if not memory.last_table:
        raise RefusalError("party.no_usual")
    if party.forming is None:
        rematch(party, move)
        return
    newcomers = [player for player in party.game.seats if not _seated_as(party, player, memory.last_table)]
    players = [*memory.last_table, *newcomers]
    if len(players) > (most := party.game.seat_limits()[1]):
        raise RefusalError("party.too_many", count=most)
    open_table(party, move, party.new_sitting(party.game.id, party.game.options), players)


def keep_names(party: State, move: Move) -> None:
    names = [name for name in move.reading.texts("name") if len(name) <= LONGEST_NAME]
    party.early_names += [name for name in names if not _seated_as(party, name, party.early_names)]
    move.say("party.which_game")


def seat(party: State, move: Move) -> None:
    assert party.current is not None
    with party.current.attempt(move):
        _seat_all(party, move, move.reading.texts("name"))


def seat_again(party: State, move: Move) -> None:
    move.reading = Reading("introduce", tuple(("name", player) for player in move.reading.texts("player")))
    seat(party, move)


def rename_last(party: State, move: Move) -> None:
    assert party.forming is not None
    with party.forming.attempt(move):
        party.game.remove_player(move.reading.text("player") or party.game.seats[-1], move)
        _seat_all(party, move, move.reading.texts("name"))


def someone_is_seated(party: State, move: Move) -> bool:
    return bool(party.game.seats)


def miss_name(party: State, move: Move) -> None:
    """After two tries, a nickname is better than a third."""
    party.unheard_names += 1
    if move.confirmed:
        move.reading = Reading("introduce", (("name", _nickname(party)),))
        seat(party, move)
    elif party.unheard_names < NAME_TRIES:
        raise RefusalError("party.say_name_again")
    else:
        raise QuestionError("yes", "party.offer_nickname", nickname=_nickname(party))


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


def _seat_all(party: State, move: Move, names: list[str]) -> None:
    game = party.game
    joined: list[str] = []
    for name in names:
        if len(name) > LONGEST_NAME:
            raise RefusalError("party.name_too_long")
        if seated := _seated_as(party, name, game.seats):
            move.say("party.already_seated", player=seated)
            party.unheard_names += 0 if move.typed else 1  # It may be Léo, heard as Léa.
            if party.unheard_names >= NAME_TRIES and len(names) == 1 and party.forming:
                move.reading = Reading("unclear_name")
                miss_name(party, move)
            continue
        if len(game.seats) >= (most := game.seat_limits()[1]):
            if not joined:
                raise RefusalError("party.too_many", count=most)
            move.say("party.too_many", count=most)
            break
        given = name if move.typed else _tell_apart(party, move, name, alone=len(names) == 1)
        game.add_player(given, move)
        joined.append(given)
    if joined:
        party.unheard_names = 0
        move.say("party.welcome", players=joined)
        game.seats_changed(move)
        move.record("party.move_join", players=joined)


def _tell_apart(party: State, move: Move, name: str, alone: bool) -> str:
    """The name itself, or a nickname if calls for it could not be trusted."""
    if not party.names.can_hear(name):
        if alone and party.forming:
            move.reading = Reading("unclear_name")
            miss_name(party, move)
        nickname = _nickname(party)
        move.say("party.hard_name", name=name, nickname=nickname)
        return nickname
    for player in party.game.seats:
        if party.names.clash(name, player):
            nickname = _nickname(party)
            move.say("party.sounds_alike", name=name, player=player, nickname=nickname)
            return nickname
    return name


def _nickname(party: State) -> str:
    free = [nickname for nickname in party.language.nicknames if not _seated_as(party, nickname, party.game.seats)]
    if not free:
        raise RefusalError("party.too_many", count=len(party.game.seats))
    return next((nickname for nickname in free if party.names.can_hear(nickname)), free[0])


def _seated_as(party: State, name: str, seats: list[str]) -> str | None:
    fold = party.language.spelling.fold
    return next((player for player in seats if fold(player) == fold(name)), None)
