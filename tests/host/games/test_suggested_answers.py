"""Whatever a game's line tells the table to say is understood as meant, at the moment when it is said."""

import re
from functools import cache

import pytest

from grammars.language import Language
from grammars.parsing.grammar import grammar_for
from grammars.parsing.reading import Reading
from host.events import Heard, Spoken, Timeout
from host.games import all_games
from host.party import Party
from host.saved import Saved
from host.session.names import SpokenNames
from host.settings import load_settings

LANGUAGES = ("fr", "en")
QUOTED = re.compile(r"« (.+?) »|“(.+?)”")
CHOICE = re.compile(r", (ou|or) [^.]*\?")
language_of = cache(Language)


def said(intent, **slots):
    return Reading(intent, tuple(slots.items()))


START, TIME = said("start"), None
RIDDLE = [START, said("blue", player="Hugo")]
HOLES = [*RIDDLE, said("number", number=3)]
CARD = [*HOLES, said("number", number=1)]
FINISHED = [START, said("finished", player="Léa")]
LEG = [*FINISHED, said("all_good")]

# Lines: the way to the moment, then each answer in French and in English, its intent, and what the game then holds.
SUGGESTED = {
    "trou.reprompt_ready": ([], [("c'est parti", "we're ready", "start")]),
    "trou.reprompt_practice": ([said("teach")], [("c'est parti", "we're ready", "start")]),
    "trou.say_next trou.manual trou.reprompt_manual trou.reprompt_judging trou.help": (
        [said("manual_pace"), START],
        [("suivante", "next one", "next"), ("pénalité Léa", "penalty Léa", "penalty")],
    ),
    "trou.reprompt_asking": (
        [said("join", name="Tom"), START, TIME],
        [("Léa", "Léa", "players"), ("personne", "nobody", "nobody")],
    ),
    "trou.reprompt_real_cards trou.table_go": (
        [said("table_reads"), START],
        [("la fin de la manche", "the round is over", "end_round"), ("fin de manche", "end of the round", "end_round")],
    ),
    "trou.reprompt_over": ([said("end"), said("yes")], [("revanche", "rematch", "rematch")]),
    "kartatrou.reprompt_turn kartatrou.help": (
        [START],
        [("un tas", "a pile", "pile"), ("un échange", "a swap", "swap"), ("une spéciale", "a special", "special")],
    ),
    "kartatrou.which_special": ([START], [("la rouge sur Hugo", "red, for Hugo", "red")]),
    "kartatrou.any_green": (
        [START, said("red", player="Hugo")],
        [("j'en ai une", "my green", "has_one"), ("ma verte", "green card", "green")],
    ),
    "kartatrou.draw_or_swap": (
        [START, said("swap"), said("swap", draw="draw")],
        [("oui", "yes", "yes", {"turn": "Inès"}), ("non", "no", "no", {"turn": "Hugo"})],
    ),
    "kartatrou.whose_pile": (
        [START, Reading("pile", (("value", 4), ("value", 5))), Reading("pile", tuple(("value", n) for n in (4, 5, 1)))],
        [("pour Léa", "for Léa", "players", {"turn": "Hugo"}), ("pour Hugo", "for Hugo", "players", {"turn": "Inès"})],
    ),
    "kartatrou.say_holes": (RIDDLE, [("trois trous", "three holes", "guess", {"holes": 3})]),
    "kartatrou.say_value": (HOLES, [("ma carte vaut un", "my card is worth one", "guess", {"value": 1})]),
    "kartatrou.say_guess kartatrou.help_guess kartatrou.hint_last": (
        CARD,
        [
            ("c'est écrit moins deux", "it says minus two", "guess", {"guess": -2}),
            ("un indice", "hint", "hint"),
            ("je donne ma langue au chat", "I give up", "give_up_guess"),
        ],
    ),
    "kartatrou.hint kartatrou.hint_count kartatrou.hint_sign": (
        [*CARD, said("hint")],
        [
            ("en lever", "put some up", "guess", {"sign": 1}),
            ("en baisser", "fold some down", "guess", {"sign": -1}),
            ("ne rien changer", "leave them be", "guess", {"guess": 0}),
            ("il faut en baisser deux", "fold two down", "guess", {"guess": -2}),
            ("deux doigts", "two fingers", "guess", {"size": 2}),
            ("ils sont levés", "they went up", "guess", {"sign": 1}),
            ("aucun doigt", "none of them", "guess", {"guess": 0}),
            ("sans calcul", "no sum", "guess", {"guess": 0}),
        ],
    ),
    "kartatrou.ask_sign": (
        [*CARD, said("number", number=2)],
        [("plus", "plus", "guess", {"guess": 2}), ("moins", "minus", "guess", {"guess": -2})],
    ),
    "jumelles.layout jumelles.reprompt_racing": ([START], [("la pioche est vide", "the deck ran out", "finished")]),
    "jumelles.say_count": ([START, said("finished")], [("seize cartes", "sixteen cards", "count")]),
    "jumelles.missing jumelles.reprompt_counting": (
        [START, said("finished"), *[said("number", number=10)] * 3],
        [
            ("elles sont perdues", "they're lost", "lost_cards"),
            ("des cartes sont perdues", "cards have been lost", "lost_cards"),
        ],
    ),
    "mes-10.say_total": (FINISHED, [("quarante points", "forty points", "total")]),
    "mes-10.check mes-10.reprompt_checking": (
        [*FINISHED, said("number", number=40)],
        [
            ("tout est bon", "they're all correct", "all_good"),
            ("les tas sont bons", "the piles are right", "all_good"),
            ("on a trouvé une faute", "we found a slip", "mistake"),
        ],
    ),
    "de-0-a-5.check de-0-a-5.reprompt_checking": (
        FINISHED,
        [
            ("les cartes sont bien rangées", "the cards are in the right places", "all_good"),
            ("on a trouvé une faute", "we found a slip", "mistake"),
        ],
    ),
    "de-0-a-5.offer_decider": (
        [*LEG, START, said("finished", player="Hugo"), said("all_good")],
        [("on se départage", "let's break the tie", "decider"), ("non", "no", "no")],
    ),
}
LISTED = {key for keys in SUGGESTED for key in keys.split()}


@pytest.fixture(scope="module")
def options():
    options = load_settings().games
    options["trou"].deck = ["milieu"]  # It must cost a penalty, and so leads to « Qui ? ».
    return options


def handle(party, event):
    reply = party.handle(event)
    for say in reply.says:
        party.handle(Spoken(say, 0))
    return reply


def players_of(game):
    return ("Léa", "Hugo", "Inès")[: 2 if game == "de-0-a-5" else 3]


def party_after(language, options, game, steps):
    party = Party(language, options, Saved(), SpokenNames(language), seed=1)
    party.open(0, game, players_of(game))
    for step in steps:
        handle(party, Heard("…", (step,), 0, 0, addressed=True, typed=True) if step else Timeout(party.deadline))
    return party


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("keys", SUGGESTED)
def test_a_suggested_answer_is_taken_as_meant_with_no_wake_word(code, keys, options):
    steps, answers = SUGGESTED[keys]
    wrong = []
    for french, english, intent, *facts in answers:
        party = party_after(language_of(code), options, keys.partition(".")[0], steps)
        text = french if code == "fr" else english
        reply = handle(party, Heard(text, party.grammar.read(text).readings, 5, 5))
        guess = getattr(party.game.board, "guess", None)
        held = {name: party.view()["turn"] if name == "turn" else getattr(guess, name) for name in dict(*facts)}
        if (reply.intent, held) != (intent, dict(*facts)) or (party.question and party.question.is_doubt):
            wrong.append((text, reply.intent, held, party.question and party.question.say.line.key))
    assert not wrong


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("game", all_games())
def test_any_other_line_that_suggests_words_quotes_a_whole_sentence_of_its_game(code, game):
    language = language_of(code)
    grammar, files = grammar_for(language, game, players_of(game), ()), language.files_for(game)[:-1]
    for key in language.phrasebook.wordings.keys() - LISTED:
        if key.partition(".")[0] in files:
            wording = str(language.phrasebook.forms(key))
            assert game == "ardoise" or not CHOICE.search(wording), f"List the answers to {key}"
            for quoted in ("".join(found) for found in QUOTED.findall(wording)):
                example = re.sub(r"\{\w+\}", "Léa", quoted)
                assert any(not reading.unsure for reading in grammar.read(example).readings), (key, quoted)
