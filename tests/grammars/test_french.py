"""The way a French table talks: what must count, with any names, and what must not."""

import unicodedata

import pytest

from grammars.language import Language
from grammars.parsing.grammar import Grammar, grammar_for
from grammars.phonetic.espeak import pronounce
from grammars.replies import line

FRENCH = Language("fr")
TABLES = [
    ("Léa", "Hugo", "Inès"),
    ("Jean-Pierre", "Jean", "Pierre"),
    ("Maëlwenn", "N'Golo", "Zoé"),
    ("Ben", "Violette", "Marie-Lou"),
    ("Anne Sophie", "Joueur 2", "Élie"),
]

# {a}, {b} and {c} are the players; each sentence comes with the penalties that it gives.
CALLS = {
    "pénalité pour {a}": "a",
    "PENALITE {a} !!!": "a",
    "{b}, pénalité": "b",
    "euh, une pénalité pour {c}, s'il te plaît": "c",
    "mets-en une à {a}": "a",
    "tu peux donner une pénalité à {b}": "b",
    "{c} prend une pénalité": "c",
    "{a}, tu prends une pénalité": "a",
    "pénalité {c}, {a} et {b}": "abc",
    "{a} et {c}, pénalité": "ac",
    "pénalité pour {a} et pour {b}": "ab",
    "pénalité {a}, pénalité {c}": "ac",
    "pénalité pénalité {b} {b}": "b",
    "pénalité {a}, elle a pas bougé": "a",
    "pénalité {b}, il s’est trompé de trou": "b",
    "pénalité pour {c} parce qu'elle regardait ailleurs": "c",
    "pénalité {b}, il a mis son coude dans le fromage": "b",
    "pénalité {a}, son doigt a pas bougé": "a",
    "pénalité {a}, il fallait le pouce": "a",
    "pénalité {c}, elle était déjà dans le trou": "c",
    "pénalité pour {a}, euh non, {c}": "c",
    "eh ben, {c}, pénalité": "c",
    "mauvais doigt, {a}": "a",
    "ah pénalité {a}": "a",
    "bon bah du coup 1 pénalité pour {b}": "b",
    "Troubadour, pénalité pour {c}": "c",
    "pénalité pour tout le monde": "abc",
    "pénalité à tous sauf {a}": "bc",
}
TALK = [
    "pas de pénalité pour {a}",
    "aucune pénalité pour {b}",
    "non, pas pénalité {a}",
    "t'aurais dû avoir une pénalité",
    "ça mérite une pénalité, {b}",
    "si tu bouges, pénalité, {b}",
    "pénalité {b} si tu bouges",
    "attention {a}, tu vas prendre une pénalité",
    "pourquoi pénalité {b}",
    "{a} a déjà trois pénalités",
    "il a dit pénalité {a}",
    "pénalité {a}, elle a rien fait",
    "pénalité {b}, il était dans le bon trou",
    "pénalité {b}, t'as pas le droit",
    "mais {a} a trois pénalités",
    "{a}, passe les chips",
    "un verre de rouge pour {b}",
    "y a un tas de linge",
    "j'ai annulé le resto",
    "cinq et trois, huit",
    "j'ai presque dix",
    "j'ai dix ans",
    "si je joue la rouge",
    "un, deux, trois, quatre",
    "pas de tas pour {a}",
    "pénalité pour Personnedautre",
    "{a}",
    "pouce",
    "chacun son trou",
]
MEANINGS = {
    "trou": {
        "start": "c'est parti · prêts · on y va",
        "score": "quel est le score · les scores · on en est où · qui gagne · elle a combien, {a}",
        "undo": "annule · annule ça",
        "confess": "je me suis trompé",
        "redo": "rétablis",
        "pause": "pause · temps mort",
        "resume": "on reprend · c'est reparti",
        "repeat": "répète · j'ai pas entendu · je n'ai pas entendu",
        "help": "aide · je dis quoi",
        "teach": "on joue comment",
        "explain": "elle fait quoi, la violette · c'est quoi, trou des autres",
        "set_score": "mets {a} à trois · mais {a} à trois · mets {b} à 12",
        "what_was_noted": "t'as noté quoi · c'était pour qui, la dernière",
        "end": "on arrête · fin de la partie",
        "rematch": "on en refait une · revanche",
        "leave": "{b} s'en va",
        "also": "et {b} · {b} aussi",
        "correct": "pas {a}, {b} · non, c'était {b}",
        "remove": "enlève la pénalité de {a} · retire la pénalité d'{c} · annule pour {a}",
        "next": "suivante · carte suivante",
        "nobody": "personne",
        "replay": "on la refait",
        "which_card": "c'était quoi, la carte",
        "end_round": "fin de la manche",
        "penalty": "encore {b}",
        "rounds": "trois manches",
        "host_reads": "c'est toi qui lis",
    },
    "kartatrou": {
        "pile": "un tas pour {a} · {b} a fait dix · je pose un tas · j'ai 10 · deux tas pour {c}",
        "red": "carte rouge pour {a} · rouge sur {b} · {a}, tu ne joues pas · {b}, tu joues pas",
        "green": "si, je joue · carte verte",
        "violet": "violette sur {b} · je pioche une carte dans ton jeu, {a}",
        "blue": "je devine · je devine chez {a} · la bleue sur {c}",
        "give_turn": "c'est à {a}",
        "starter": "{b} commence",
    },
}


def filled(sentence, players):
    return sentence.format(**dict(zip("abc", players, strict=True)))


@pytest.mark.parametrize("players", TABLES)
def test_calls_score_for_the_right_players(sit, players):
    table = sit("trou", ",".join(players), "trou.pace=manual")
    table.say("c'est parti")
    for sentence, culprits in CALLS.items():
        table.overhear(unicodedata.normalize("NFD", filled(sentence, players)))
        assert table.scores == [int(letter in culprits) for letter in "abc"], sentence
        table.say("annule")


@pytest.mark.sweep
@pytest.mark.parametrize("players", TABLES)
@pytest.mark.parametrize(("game", "move"), [("trou", "pénalité pour {c}"), ("kartatrou", "un tas pour {c}")])
def test_talk_changes_nothing(sit, game, move, players):
    table = sit(game, ",".join(players), "trou.pace=manual")
    table.say("c'est parti")
    for sentence in TALK:
        table.say(filled(move, players))
        before = table.state
        assert table.overhear(filled(sentence, players)) == "", sentence
        table.say(filled(sentence, players))
        assert table.state == before, sentence
        table.say("annule")


@pytest.mark.parametrize("players", TABLES)
@pytest.mark.parametrize("game", MEANINGS)
def test_each_sentence_means_what_it_says(game, players):
    grammar = grammar_for(FRENCH, game, players)
    for intent, sentences in MEANINGS[game].items():
        for sentence in sentences.split(" · "):
            best = grammar.read(filled(sentence, players)).readings[0]
            named = {player for letter, player in zip("abc", players, strict=True) if f"{{{letter}}}" in sentence}
            assert (best.intent, {*best.texts("player"), *best.texts("wrong")}) == (intent, named), sentence


def test_a_name_is_matched_whole():
    assert grammar_for(FRENCH, "trou", ("Lou", "Anne")).read("pénalité Louanne").readings == ()


def test_a_table_takes_no_name_from_the_grammar_that_lends_it_nodes():
    first, second = (Grammar(FRENCH, "trou", players, titles) for players, titles in [(("Zork",), ("Azul",)), ((), ())])
    assert {word.spelling for word in first.words} - {word.spelling for word in second.words} == {"Zork", "Azul"}


def test_a_name_is_only_ever_text():
    name = "{count} <penalty> (a|b)"
    assert grammar_for(FRENCH, "trou", (name, "Léa")).read(f"pénalité pour {name}").readings[0].texts("player") == [
        name
    ]
    assert FRENCH.phrasebook.say(line("trou.count", player=name, count=2)) == [f"{name} en a deux."]


@pytest.mark.parametrize(
    ("player", "said"), [("Léa", "de Léa"), ("Inès", "d'Inès"), ("Élie", "d'Élie"), ("Yann", "de Yann")]
)
def test_elision(player, said):
    assert FRENCH.phrasebook.say(line("kartatrou.move_pile", player=player)) == [f"Le tas {said}"]


@pytest.mark.parametrize(
    ("spoken", "sounds"),
    [
        (line("kartatrou.working", count=3, printed=2, value=5), "plysdø"),
        (line("kartatrou.working", count=2, printed=1, value=3), "plysœ̃"),
        (line("kartatrou.working", count=3, printed=-2, value=1), "mwɛ̃dø"),
        (line("kartatrou.ask_sign"), "plys"),
        (line("trou.count", player="Léa", count=1), "ayn"),
        (line("trou.count", player="Léa", count=21), "vɛ̃teyn"),
        (line("trou.about.penalite"), "pʁɑ̃yn"),
        (line("trou.rules"), "ynpenalite"),
        (line("kartatrou.bad_joker"), "ʒokɛʁ"),
        (line("mes-10.title"), "plys"),
    ],
)
def test_the_voice_says_signs_and_numbers_correctly(spoken, sounds):
    text = FRENCH.for_voice(" ".join(FRENCH.phrasebook.say(spoken)))
    assert sounds in "".join(pronounce(text, FRENCH)).replace("ɔk", "ok").replace("ɑ̃tyn", "ɑ̃yn")


def test_no_line_leaves_a_digit_or_a_sign_to_the_voice():
    assert [key for key, wording in FRENCH.phrasebook.wordings.items() if set(str(wording)) & set("0123456789+")] == []
