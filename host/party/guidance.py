"""Telling the room what it can say, and how a game is played."""

from grammars.parsing.reading import Reading
from grammars.replies import Line, line
from host.machine import Move
from host.party import seating
from host.party.state import Phase, State


def give_help(party: State, move: Move) -> None:
    if party.is_seating:
        move.explain("party.help_seating")
    elif party.phase == Phase.PAUSED and party.unfinished:
        move.explain("party.help_paused")
    elif party.phase != Phase.PLAYING:
        move.explain("party.help_idle", game=line(f"{party.menu[0]}.title"))
    elif party.game.over:
        move.explain("party.help_over")
    else:
        party.game.give_help(move)
        move.explain("party.help_anywhere")


def reprompt(party: State, move: Move) -> None:
    """Shorter than help: what can be said now."""
    if party.question:
        move.says.append(party.question.say)
    elif party.phase == Phase.CHOOSING:
        seating.suggest_games(party, move)
    elif party.phase == Phase.PLAYING and party.unfinished:
        party.game.reprompt(move)
    elif party.is_seating and seating.has_enough_players(party, move):
        move.explain("party.reprompt_seated")
    elif party.is_seating:
        move.explain("party.reprompt_seating")
    else:
        give_help(party, move)


def help_lines(party: State) -> list[Line]:
    move = Move(Reading("help"), 0, 0)
    if party.table:
        move.explain(f"{party.game.id}.rules")
    give_help(party, move)
    return [say.line for say in move.says if say.line.key in party.language.phrasebook.wordings]


def teach(party: State, move: Move) -> None:
    game = move.reading.text("game") or (party.game.id if party.table else None)
    move.explain(f"{game}.rules" if game else "party.teach_which")


def explain(party: State, move: Move) -> None:
    move.explain(move.reading.texts("topic")[0])
