"""Players' names: seating them, correcting them, and finding a nickname for one that will not do."""

from collections.abc import Iterable
from difflib import get_close_matches
from math import inf

from grammars.language import Language
from grammars.parsing.reading import Reading
from host.machine import Move, QuestionError, RefusalError
from host.party.state import Question, State

MAX_NAME_LENGTH = 40
NAME_TRIES = 2
NAME_REFUSED = "name_refused"


def is_reserved(language: Language, name: str) -> bool:
    reserved = (word for file in language.files.values() for word in file.reserved_names)
    return same_name(language, name, reserved) is not None


def same_name(language: Language, name: str, names: Iterable[str]) -> str | None:
    """The one of `names` that differs from `name` only by case, accents or punctuation."""
    fold = language.spelling.fold
    return next((other for other in names if fold(other) == fold(name)), None)


def someone_is_seated(party: State, move: Move) -> bool:
    return bool(party.game.seats)


def renames_someone_else(party: State, move: Move) -> bool:
    """While seating, « appelle-moi Titi » is how Titi sits down."""
    return bool(party.game.seats) and not move.reading.has("me")


def follows_a_welcome(party: State, move: Move) -> bool:
    players, seated_at = party.newcomers
    return bool(players) and move.began <= seated_at + Question.lapse and set(players) <= set(party.game.seats)


def keep_for_later(party: State, move: Move) -> None:
    for name in move.reading.texts("name"):
        usable = len(name) <= MAX_NAME_LENGTH and not is_reserved(party.language, name)
        if usable and not same_name(party.language, name, party.kept_names):
            party.kept_names.append(name)


def seat(party: State, move: Move) -> None:
    assert party.current is not None
    names = move.reading.texts("name")
    with party.current.attempt(move):
        adds = len(names) < 2 or move.reading.intent == "join" or move.reading.has("too")
        if party.forming and party.carried_over and not adds:
            move.say("party.new_table")
            for player in list(party.game.seats):
                party.game.remove_player(player, move)
        seat_all(party, move, names)
    party.carried_over = False


def seat_again(party: State, move: Move) -> None:
    """Names that the grammar already knows read as players, even when they are being given again."""
    _seat_as(party, move, *move.reading.texts("player"))


def replace_last(party: State, move: Move) -> None:
    """« Non, c'est Ugo » is about the likest of the names just given."""
    assert party.forming is not None
    name, seats = move.reading.texts("name")[0], party.game.seats
    recent = [player for player in party.newcomers[0] if player in seats] or seats[-1:]
    wrong = move.reading.text("player") or get_close_matches(name, recent, 1, 0)[0]
    if (seated := same_name(party.language, name, seats)) not in (None, wrong):
        raise RefusalError("party.already_seated", player=seated)
    with party.forming.attempt(move):
        later = seats[seats.index(wrong) + 1 :]
        for player in (wrong, *later):
            party.game.remove_player(player, move)
        seat_all(party, move, [name])
        for player in later:  # The new name takes the old one's seat.
            party.game.add_player(player, move)


def take_back_last(party: State, move: Move) -> None:
    """« Non », just after « Bienvenue, … »."""
    assert party.forming is not None
    players, party.newcomers = party.newcomers[0], ([], -inf)
    with party.forming.attempt(move):
        for player in players:
            party.game.remove_player(player, move)
        move.record("party.move_leave", player=players)
    party.unheard_names += 1
    move.say("party.name_dropped", players=players)


def spell(party: State, move: Move) -> None:
    """The letters correct the last name given, unless that one was not seated, or is plainly someone else's."""
    name, seats = _spelt(move.reading), party.game.seats
    if seats and not party.unheard_names and (move.reading.has("same") or party.names.clash(name, seats[-1])):
        _rename(party, move, seats[-1], name)
    else:
        _seat_as(party, move, name)


def rename(party: State, move: Move) -> None:
    """« Appelle-le Titi » is about whoever has just sat down. Failing that, the host asks."""
    player, newcomers = move.reading.text("player"), party.newcomers[0]
    if player is None and len(newcomers) == 1 and follows_a_welcome(party, move):
        player = newcomers[0]
    name = move.reading.text("name") or _spelt(move.reading)
    if player is None:
        raise QuestionError("player", "party.rename_whom", name=name)
    _rename(party, move, player, name)


def miss(party: State, move: Move) -> None:
    """After two tries, a nickname is better than a third."""
    party.unheard_names += 1
    if move.confirmed:
        _seat_as(party, move, _nickname(party))
    elif party.unheard_names < NAME_TRIES:
        raise RefusalError("party.say_name_again")
    else:
        move.reading = Reading("unclear_name")
        raise QuestionError("yes", "party.offer_nickname", nickname=_nickname(party))


def seat_all(party: State, move: Move, names: list[str]) -> None:
    game, language = party.game, party.language
    joined: list[str] = []
    for name in names:
        if len(name) > MAX_NAME_LENGTH:
            raise RefusalError("party.name_too_long")
        if is_reserved(language, name):
            move.say("party.reserved_name", name=name)
        elif seated := same_name(language, name, game.seats):
            move.say("party.already_seated", player=seated)
            party.unheard_names += 0 if move.typed else 1  # It may be Léo, heard as Léa.
            if party.unheard_names >= NAME_TRIES and len(names) == 1 and party.forming:
                miss(party, _unconfirmed(move))
        elif len(game.seats) >= (most := game.seat_limits()[1]):
            if not joined:
                raise RefusalError("party.too_many", count=most)
            move.say("party.too_many", count=most)
            break
        else:
            given = same_name(language, name, game.former_players())
            joined.append(given or (name if move.typed else _tell_apart(party, move, name, alone=len(names) == 1)))
            game.add_player(joined[-1], move)
    if joined:
        party.unheard_names, party.newcomers = 0, (joined, move.ended)
        move.say("party.welcome", players=joined)
        game.seats_changed(move)
        move.record("party.move_join", players=joined)


def _seat_as(party: State, move: Move, *names: str) -> None:
    move.reading = Reading("introduce", tuple(("name", name) for name in names))
    seat(party, move)


def _unconfirmed(move: Move) -> Move:
    """A yes to a name that was read back is no yes to a nickname."""
    move.confirmed = False
    return move


def _spelt(reading: Reading) -> str:
    letters, times = "", 1
    for slot, value in reading.slots:
        if slot == "letter":
            letters, times = letters + str(value) * times, 1
        elif slot == "double":
            times = 2
    return letters.title()


def _rename(party: State, move: Move, old: str, new: str) -> None:
    assert party.current is not None
    game, language = party.game, party.language
    others = [player for player in game.seats if player != old]
    if len(new) > MAX_NAME_LENGTH:
        raise RefusalError("party.name_too_long")
    if is_reserved(language, new):
        raise RefusalError("party.reserved_name", name=new)
    if party.forming:  # Names that were corrected while seating must not stay taken.
        party.forming.done, party.forming.undone = [], []
    if taken := same_name(language, new, party.current.everyone() - {old}):
        raise RefusalError("party.name_taken", name=taken)
    if not move.typed and (not party.names.can_hear(new) or any(party.names.clash(new, other) for other in others)):
        raise RefusalError("party.name_will_not_do", name=new)
    party.current.rename(old, new)
    # A name that has only just been given may have been misheard, and so be another person's in the history.
    if party.forming is None or old not in party.newcomers[0]:
        party.renamed.append((old, new))
        party.memory.rename(old, new)
        if party.forming and party.sitting and new not in party.sitting.everyone():
            party.sitting.rename(old, new)
    party.newcomers = ([new if player == old else player for player in party.newcomers[0]], party.newcomers[1])
    party.unmade = None
    move.say("party.renamed", old=old, new=new)


def _tell_apart(party: State, move: Move, name: str, alone: bool) -> str:
    """The name itself, or a nickname if calls for it could not be trusted."""
    if not party.names.can_hear(name):
        if alone and party.forming:
            miss(party, _unconfirmed(move))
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
    free = [name for name in party.language.nicknames if not same_name(party.language, name, party.game.seats)]
    if not free:
        raise RefusalError("party.too_many", count=len(party.game.seats))
    return next((nickname for nickname in free if party.names.can_hear(nickname)), free[0])
