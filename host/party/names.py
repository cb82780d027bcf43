"""Players' names: seating them, correcting them, and finding a nickname for one that will not do."""

from collections.abc import Iterable
from dataclasses import replace
from difflib import get_close_matches

from msgspec import structs

from grammars.language import Language
from grammars.parsing.first_names import same_name, spelt
from grammars.parsing.reading import Reading
from grammars.replies import line
from host.machine import Move, QuestionError, RefusalError
from host.party.state import Question, State
from host.saved import SEAT, Step, name_key

MAX_NAME_LENGTH = 40
NAME_TRIES = 2
NAME_REFUSED, SAME_PERSON = "name_refused", "same_person"


def is_reserved(language: Language, name: str) -> bool:
    reserved = (word for file in language.files.values() for word in file.reserved_names)
    return same_name(language, name, reserved) is not None or SEAT.fullmatch(name) is not None


def someone_is_seated(party: State, move: Move) -> bool:
    return bool(party.game.seats)


def renames_someone_else(party: State, move: Move) -> bool:
    """While seating, « appelle-moi Titi » is how Titi sits down."""
    return bool(party.game.seats) and not move.reading.has("me")


def follows_a_welcome(party: State, move: Move) -> bool:
    players, is_recent = party.talk.newcomers, move.began <= party.talk.welcomed_at + Question.lapse
    return bool(players) and is_recent and set(players) <= set(party.players)


def keep_for_later(party: State, move: Move) -> None:
    for name in move.reading.texts("name"):
        usable = len(name) <= MAX_NAME_LENGTH and not is_reserved(party.language, name)
        if usable and not same_name(party.language, name, party.saved.waiting):
            party.saved = structs.replace(party.saved, waiting=(*party.saved.waiting, name))


def seat(party: State, move: Move) -> None:
    names = move.reading.texts("name") or move.reading.texts("player")  # Those that the grammar knows read as players.
    adds = len(names) < 2 or move.reading.intent == "join" or move.reading.has("too")
    if party.is_seating and party.talk.carried_over and not adds:
        move.say("party.new_table")
        unseat_all(party, move, party.players)
    seat_all(party, move, names)
    party.talk.carried_over = False


def seat_teams(party: State, move: Move) -> None:
    """A game requests it, for teams that take the place of everyone seated."""
    unseat_all(party, move, party.players)
    _seat_as(party, move, *(str(name) for slot, name in party.language.teams(move.reading.slots) if slot == "name"))


def unseat_all(party: State, move: Move, names: Iterable[str]) -> None:
    for seat in party.seats(list(names)):
        party.game.remove_player(seat, move)


def replace_last(party: State, move: Move) -> None:
    """« Non, c'est Ugo » is about the likest of the names just given."""
    name, players = move.reading.texts("name")[0], party.players
    recent = [player for player in party.talk.newcomers if player in players] or players[-1:]
    wrong = move.reading.text("player") or get_close_matches(name, recent, 1, 0)[0]
    if (seated := same_name(party.language, name, players)) not in (None, wrong):
        raise RefusalError("party.already_seated", player=seated)
    later = players[players.index(wrong) + 1 :]
    unseat_all(party, move, [wrong, *later])
    seat_all(party, move, [name])
    party.add_players(move, later if move.outcome.record else [wrong, *later])  # So that it takes the same place.


def take_back_last(party: State, move: Move) -> None:
    """« Non », just after « Bienvenue, … »."""
    players, party.talk.newcomers = list(party.talk.newcomers), ()
    unseat_all(party, move, players)
    move.record("party.move_leave", player=players)
    party.talk.unheard_names += 1
    move.say("party.name_dropped", players=players)


def spell(party: State, move: Move) -> None:
    """The letters correct the last name given, unless that one was not seated, or is plainly someone else's."""
    name, players = spelt(move.reading), party.players
    if players and not party.talk.unheard_names and (move.reading.has("same") or party.ears.clash(name, players[-1])):
        _rename(party, move, players[-1], name)
    else:
        _seat_as(party, move, name)


def rename(party: State, move: Move) -> None:
    """« Appelle-le Titi » is about whoever has just sat down. Failing that, the host asks."""
    player, newcomers = move.reading.text("player"), party.talk.newcomers
    if player is None and len(newcomers) == 1 and follows_a_welcome(party, move):
        player = newcomers[0]
    name = move.reading.text("name") or spelt(move.reading)
    if player is None:
        raise QuestionError("player", "party.rename_whom", name=name)
    _rename(party, move, player, name)


def miss(party: State, move: Move) -> None:
    """After two tries, a nickname is better than a third."""
    party.talk.unheard_names += 1
    if move.confirmed:
        _seat_as(party, replace(move, confirmed=False), _nickname(party))
    elif party.talk.unheard_names < NAME_TRIES:
        move.say("party.say_name_again")
    else:
        move.say("party.offer_nickname", nickname=_nickname(party))
        party.ask(move, Reading("unclear_name"))


def seat_all(party: State, move: Move, names: list[str]) -> None:
    game, language = party.game, party.language
    joined: list[str] = []
    # Someone who comes back finds their seat, above all one that holds a score.
    left = {
        party.named(seat): seat for seat in (*party.sitting.players, *game.former_players()) if not party.is_seating
    }
    can_ask = len(names) == 1 and party.is_seating
    for name in names:
        if len(name) > MAX_NAME_LENGTH:
            raise RefusalError("party.name_too_long")
        if is_reserved(language, name):
            move.say("party.reserved_name", name=name)
        elif seated := same_name(language, name, party.players):
            move.say("party.already_seated", player=seated)
            if can_ask and not move.typed and party.talk.unheard_names + 1 >= NAME_TRIES:
                miss(party, replace(move, confirmed=False))
            elif not move.typed:  # It may be Léo, heard as Léa.
                party.talk.unheard_names += 1
        elif len(game.seats) >= (most := game.seat_limits()[1]):
            if not joined:
                raise RefusalError("party.too_many", count=most)
            move.say("party.too_many", count=most)
            break
        elif can_ask and not move.typed and not party.ears.can_hear(name):
            miss(party, replace(move, confirmed=False))  # A yes to a name that was read back is no yes to a nickname.
        elif returning := same_name(language, name, left):
            joined.append(returning)
            game.add_player(left[returning], move)
        else:
            joined.append(name if move.typed else _tell_apart(party, move, name))
            party.add_players(move, joined[-1:])
    if joined:
        party.talk.unheard_names, party.talk.newcomers, party.talk.welcomed_at = 0, joined, move.ended
        move.say("party.welcome", players=joined)
        game.seats_changed(move)
        move.record("party.move_join", players=joined)


def _seat_as(party: State, move: Move, *names: str) -> None:
    seat(party, replace(move, reading=Reading("introduce", tuple(("name", name) for name in names))))


def _rename(party: State, move: Move, old: str, new: str) -> None:
    """The seat goes to a person of that name. Whoever had it keeps their earlier games."""
    others, (seat,) = [player for player in party.players if player != old], party.seats([old])
    if len(new) > MAX_NAME_LENGTH:
        raise RefusalError("party.name_too_long")
    if is_reserved(party.language, new):
        raise RefusalError("party.reserved_name", name=new)
    if taken := same_name(party.language, new, [*others, *party.named(list(party.game.former_players()))]):
        raise RefusalError("party.name_taken", name=taken)
    if not move.typed and (not party.ears.can_hear(new) or any(party.ears.clash(new, other) for other in others)):
        raise RefusalError("party.name_will_not_do", name=new)
    party.push(Step(line("party.move_rename", player=old), players={seat: party.sitting.players[seat]}))
    saved, person = party.saved.with_person(new)
    party.saved = saved.with_game(party.sitting, players=party.sitting.players | {seat: person})
    move.say("party.renamed", old=old, new=new)
    earlier = (it for it, _ in party.saved.results() if it is not party.sitting)
    known = {name_key(party.saved.people[person]) for person in {p for it in earlier for p in it.players.values()}}
    # A name that has only just been given may have been misheard, and two people's records are never merged.
    if name_key(old) in known and name_key(new) not in known and not (party.is_seating and old in party.talk.newcomers):
        move.say("party.ask_same_person")
        party.ask(move, Reading(SAME_PERSON, (("old", old), ("new", new))))
    party.talk.newcomers = [new if player == old else player for player in party.talk.newcomers]


def rename_in_earlier_games(party: State, move: Move) -> None:
    """It completes the rename, so one undo takes back both."""
    (old,), (new,), sitting = move.reading.texts("old"), move.reading.texts("new"), party.sitting
    was = {person: name for person, name in enumerate(party.saved.people) if name_key(name) == name_key(old)}
    people = tuple(new if person in was else name for person, name in enumerate(party.saved.people))
    place = max(place for place, step in enumerate(sitting.done) if step.players)
    done = (*sitting.done[:place], structs.replace(sitting.done[place], people=was), *sitting.done[place + 1 :])
    party.saved = structs.replace(party.saved.with_game(sitting, done=done), people=people)
    move.say("party.same_person", new=new)


def _tell_apart(party: State, move: Move, name: str) -> str:
    """The name itself, or a nickname if calls for it could not be trusted."""
    alike = next((player for player in party.players if party.ears.clash(name, player)), None)
    if party.ears.can_hear(name) and alike is None:
        return name
    nickname = _nickname(party)
    move.say("party.sounds_alike" if alike else "party.hard_name", name=name, player=alike, nickname=nickname)
    return nickname


def _nickname(party: State) -> str:
    free = [name for name in party.language.nicknames if not same_name(party.language, name, party.players)]
    if not free:
        raise RefusalError("party.too_many", count=len(party.players))
    return next((nickname for nickname in free if party.ears.can_hear(nickname)), free[0])
