"""Unfinished games: offering, listing, resuming and dropping them."""

from grammars.parsing.reading import Reading
from grammars.replies import Line, line
from host.machine import Move, QuestionError, RefusalError
from host.party import evening, seating, undo
from host.party.state import Phase, State
from host.saved import Sitting, Step, named

OFFER_LAPSE = 30.0  # People may still be finding their chairs.
MAX_LISTED = 4
DECLINED = "resume_declined"


def unfinished(party: State) -> list[Sitting]:
    """The latest first."""
    games = party.menu
    return [it for it in reversed(party.saved.games.values()) if it.is_unfinished and it.can_open and it.game in games]


def left_on_the_table(party: State, resume: bool) -> Sitting | None:
    """What the host starts with. Unasked, it does not bring up an older game that is blank, or that someone has won."""
    latest, games = party.saved.latest, unfinished(party)
    if latest and (latest in games[:1] or (latest.result is None and latest.can_open and latest.game in party.menu)):
        return latest
    return next((it for it in games if resume or not (_is_blank(it) or (it.result and it.result.counts))), None)


def _is_blank(sitting: Sitting) -> bool:
    return not (sitting.result and any(sitting.result.scores.values()))


def offer(party: State, move: Move) -> None:
    move.explain("party.hello")
    move.explain("party.offer_resume", game=evening.title(party.sitting))
    party.game.tell_scores(move, party.game.seats)
    move.say("party.ask_resume")
    party.ask(move, Reading("resume"), on_no=DECLINED, lapse=OFFER_LAPSE)


def decline(party: State, move: Move) -> None:
    """It means not now."""
    if party.sitting is not party.saved.latest:
        party.show(None)
    seating.suggest_games(party, move)


def reopen(party: State, move: Move) -> None:
    party.game.tell_scores(move, party.game.seats)
    move.explain("party.help_paused")


def tell(party: State, move: Move) -> None:
    games = [it for it in unfinished(party) if not (party.phase == Phase.PLAYING and it is party.sitting)]
    listed = games[:MAX_LISTED]
    move.explain("party.aside", count=len(games), games=[describe(party, it) for it in listed])
    if games[MAX_LISTED:]:
        move.explain("party.aside_more", count=len(games) - MAX_LISTED)
    party.talk.choices = [Reading("resume_game", (("id", it.id),)) for it in listed]


def describe(party: State, sitting: Sitting) -> Line:
    players = named(sitting.seats, party.saved.names(sitting))
    return line("party.short_game", game=evening.title(sitting), players=players)


def has_a_game_to_resume(party: State, move: Move) -> bool:
    """While seating, a bare « on reprend » is only about the game that was left for it."""
    if party.is_seating:
        return any(step.leads_to == it.id for step in party.sitting.done for it in unfinished(party)[:1])
    return not party.unfinished and bool(unfinished(party))


def resume(party: State, move: Move) -> None:
    """Talk of another game must not end this one, so it is asked about."""
    sitting = _named(party, move)
    in_play = party.sitting if party.unfinished and party.talk.players_are_here else None
    if sitting is in_play and party.phase == Phase.PLAYING:
        raise RefusalError("party.already_playing")
    leaves_a_game = in_play is not None and in_play is not sitting
    may_be_talk = not move.addressed and (leaves_a_game or not (move.reading.slots or party.is_seating))
    may_mean_this_one = leaves_a_game and evening.is_named(party.sitting, move) and not move.reading.has("id")
    if (may_be_talk or may_mean_this_one) and not move.confirmed:
        raise QuestionError("yes", "party.unsure_resume_game", game=evening.title(sitting))
    if not (party.table and sitting is party.sitting):
        party.show(sitting)
    move.say("party.back_to", game=evening.title(sitting))
    party.game.tell_scores(move, party.game.seats)
    undo.take_up(party, move)


def drop(party: State, move: Move) -> None:
    """It stays in the history as it stands."""
    sitting = _named(party, move)
    if not move.confirmed:
        raise QuestionError("yes", "party.confirm_drop", game=describe(party, sitting))
    party.push(Step(line("party.move_drop", game=evening.title(sitting)), drops=sitting.id))
    party.saved = party.saved.with_game(party.saved.games[sitting.id], fate="dropped")
    move.say("party.dropped")
    if party.table and party.sitting.id == sitting.id:
        party.show(None)
        party.fire(undo.CLEARED, move)


def _named(party: State, move: Move) -> Sitting:
    """The latest of its kind. One that is blank, or is being played, comes after the others."""
    number, playing = move.reading.number("id"), party.phase == Phase.PLAYING and party.sitting
    if games := [it for it in unfinished(party) if evening.is_named(it, move) and number in (None, it.id)]:
        return min(games, key=lambda it: (_is_blank(it), it is playing))
    raise RefusalError("party.nothing_to_resume")
