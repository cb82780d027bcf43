"""Matching by sound, on words as recognisers write them."""

from collections import Counter
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grammars.language import Language, language_codes
from grammars.parsing.grammar import grammar_for
from grammars.phonetic.by_sound import Interpreter, read_transcript, sounds_like
from grammars.phonetic.decision import Context, Ending
from grammars.phonetic.espeak import pronounce
from grammars.phonetic.heard_words import heard_words
from grammars.phonetic.listening_words import GameHearing
from grammars.phonetic.phrases import hint, sample_phrases

TABLE = ("Léa", "Hugo", "Inès", "Jean-Pierre", "Maëlwenn")
interpreter = cache(Interpreter)


def understand(language, words, game="trou", players=TABLE, **context):
    """`words` is one text, or several with their weights."""
    transcript = [(words, 1.0)] if isinstance(words, str) else words.items()
    return interpreter(grammar_for(language, game, players)).understand(transcript, Context(**context))


def meanings(language, words, *arguments, **options):
    """What would be acted on without a question."""
    reading = understand(language, words, *arguments, **options).meaning
    is_move = reading and not (reading.unsure or reading.has("name"))
    return [(reading.intent, *(value for _, value in reading.slots))] if is_move else []


@pytest.mark.parametrize(
    ("written", "meaning"),
    [
        ("mais léa à trois", ("set_score", "Léa", 3)),
        ("ah pénalité léa", ("penalty", "Léa")),
        ("Benalité pour Ugo.", ("penalty", "Hugo")),
        ("Pénal, tépour Inesse !", ("penalty", "Inès")),
        ("Pénalité pour Jampière.", ("penalty", "Jean-Pierre")),
        ("Maelouène, penalite", ("penalty", "Maëlwenn")),
        ("on reprend en", ("resume",)),
        ("enlève la pénalité de hugo en", ("remove", "Hugo")),
        ("Anule.", ("undo",)),
        ("Ses parties !", ("start",)),
    ],
)
def test_a_misspelt_sentence_is_understood(french, written, meaning):
    assert meanings(french, written) == [meaning]


@pytest.mark.parametrize(
    "written",
    [
        "Pas de pénalité pour Léa.",
        "Pad pénalité pour Léa.",
        "Si tu bouge, benalité Hugo.",
        "Égalité pour Léa et Hugo.",
        "Quelle personnalité, Inès !",
        "Pénalité pour Bernard.",
        "mauvaise fois hugo",
        "hugo tu faut la pénalité",
        "Tu veux une pénalité, Hugo ?",
        "Hier mon frère a crié pénalité pour Léa dans la rue.",
        "J'ai annulé le resto.",
        "Sous-titres réalisés par la communauté d'Amara.org",
    ],
)
def test_talk_is_not_bent_into_a_move(french, written):
    assert meanings(french, written) == []


@pytest.mark.parametrize(("written", "size"), [("Moins de.", 2), ("-2", 2), ("Mouin, trois.", 3), ("moins 4", 4)])
def test_a_guess_is_understood_however_it_is_written(french, written, size):
    match = understand(french, written, "kartatrou", awaited=frozenset({"guess"}))
    assert match.understanding.readings[0].slots == (("subtract", size),)


def test_a_name_between_two_players_is_a_doubt_and_a_clear_one_is_not(french):
    def reading(text):
        return understand(french, text, players=("Manon", "Maman", "Nanon")).understanding.readings[0]

    assert reading("Pénalité pour Mamon.").unsure
    assert not reading("Pénalité pour Maman.").unsure


def test_it_acts_asks_or_ignores_as_the_other_hypotheses_gain_weight(french):
    def heard(weight):
        return understand(french, {"pénalité pour léa": 1 - weight, "il a été promu hier": weight}).meaning

    assert not heard(0.05).unsure
    assert heard(0.3).unsure
    assert heard(0.49) is None


def test_a_negation_in_a_likely_hypothesis_makes_it_ask(french):
    assert understand(french, {"pénalité pour léa": 0.7, "pas pénalité pour léa": 0.3}).meaning.unsure


def test_two_players_with_the_same_weight_are_a_doubt(french):
    assert understand(french, {"pénalité léa": 0.5, "pénalité hugo": 0.5}).meaning.unsure


def test_a_number_on_which_the_engine_hesitated_is_a_doubt(french):
    words = {"soixante points pour léa": 0.7, "soixante-dix points pour léa": 0.3}
    assert understand(french, words, "ardoise").meaning.unsure
    assert meanings(french, "1 200 points pour Léa", "ardoise")[0][1] == 1200


@pytest.mark.parametrize("written", ["dis huit points pour léa", {"cent pour léa": 0.87, "cent un pour léa": 0.13}])
def test_a_number_that_may_be_cut_short_or_mistaken_is_a_doubt(french, written):
    assert understand(french, written, "ardoise").meaning.unsure


@pytest.mark.parametrize(
    "written",
    [
        "hugo deux cent ben trois",
        "hugo quatre-vingt-dix cette",
        {"hugo vingt points": 0.7, "hugo vingt et points": 0.3},
        {"points pour hugo": 0.7, "et points pour hugo": 0.3},
    ],
)
def test_a_number_with_a_part_that_no_hypothesis_wrote_is_never_sure(french, written):
    assert not understand(french, written, "ardoise").is_sure


def test_the_hyphens_of_a_number_are_no_doubt(french):
    assert understand(french, {"hugo cent vingt-trois": 0.6, "hugo cent vingt trois": 0.4}, "ardoise").is_sure


def test_a_word_after_the_last_number_is_a_doubt_but_a_word_dropped_there_is_none(french):
    assert understand(french, {"léa quarante": 0.87, "léa quarante et": 0.13}, "ardoise").meaning.unsure
    assert not understand(french, {"léa quarante points": 0.87, "léa quarante": 0.13}, "ardoise").meaning.unsure


def test_a_short_answer_is_not_made_out_of_part_of_some_talk(french):
    assert meanings(french, "Qui distribue ?", awaited=frozenset({"yes", "no"})) == []


def offered(language, words, game="trou", *awaited):
    listener = interpreter(grammar_for(language, game, TABLE))
    return listener.worth_rescoring([(words, 1.0)], Context(frozenset(awaited))).wordings


def test_the_usual_sentences_near_the_words_are_offered_as_they_are_written(french):
    assert offered(french, "mauvais d'eau hugo")[0].spoken == "Mauvais doigt, Hugo."
    assert ("Dix-huit points pour Léa.", "18 points pour Léa.") in offered(french, "dis huit point pour léa", "ardoise")


@pytest.mark.parametrize("talk", ["il pleut dehors", "j'ai cru qu'il y avait pénalité pour Léa", "wigata"])
def test_nothing_is_offered_for_talk(french, talk):
    assert offered(french, talk) == []


def test_a_short_reply_is_offered_every_awaited_answer_the_nearest_first(french):
    answers = [wording.spoken for wording in offered(french, "mouée gata", "kartatrou", "guess")]
    assert answers[0] == "Moins quatre."
    assert {f"{sign} {french.spelling.number(n)}." for sign in ("Plus", "Moins") for n in range(1, 6)} <= set(answers)


@pytest.mark.parametrize(
    ("written", "awaited", "is_settled"),
    [("pénalité pour léa", (), True), ("benalité pour léa", (), False), ("répète", ("yes", "no"), True)],
)
def test_a_clear_usual_sentence_or_order_needs_no_rescoring(french, written, awaited, is_settled):
    assert understand(french, written, awaited=frozenset(awaited)).is_settled is is_settled


@pytest.mark.parametrize(("words", "is_forced"), [("vois", True), ("une spécialité pour jean-pierre", False)])
def test_only_a_short_reply_is_forced_onto_the_answers(french, words, is_forced):
    listener, context = interpreter(grammar_for(french, "trou", TABLE)), Context(frozenset({"yes", "no"}))
    offer = listener.worth_rescoring([(words, 1.0)], context)
    assert offer.wordings
    assert offer.is_forced is is_forced


@pytest.mark.parametrize("section", [{"usual": ["[Une] pénalité."]}, {"answers": {"number": ["{number}."]}}])
def test_a_usual_sentence_that_cannot_be_written_out_is_refused(section):
    with pytest.raises(ValueError, match="one sentence with no choices"):
        GameHearing(**section)


def test_a_laugh_that_sounds_like_a_number_is_not_acted_on(french):
    assert meanings(french, {"hein": 0.5, "un": 0.5}, awaited=frozenset({"number"}), speech=0.3) == []


def test_a_yes_forced_out_of_a_sound_with_no_words_is_not_sure(french):
    assert understand(french, {"": 0.45, "oui": 0.55}, awaited=frozenset({"yes", "no"})).meaning.unsure


def test_a_clear_number_beyond_the_short_answers_stands_on_the_score_sheet(french):
    assert understand(french, "cent vingt", "ardoise", awaited=frozenset({"number"})).is_settled


@pytest.mark.parametrize("written", ["Jean-Pierre, 35 points.", "jean pierre trente cinq points"])
def test_a_usual_sentence_is_known_with_or_without_its_hyphens(french, written):
    usual = interpreter(grammar_for(french, "ardoise", TABLE)).search.usual
    assert usual.is_one(heard_words(french, written), frozenset())


def test_a_key_word_with_no_name_of_its_own_is_left_for_the_next_step(french):
    reading = understand(french, "pénalité pénalité pour hugo").meaning
    assert (reading.texts("player"), reading.unsure, reading.rest) == (["Hugo"], True, "pénalité")


def test_a_lone_letter_sounds_as_it_does_in_a_sentence(french):
    assert pronounce("y", french) == ("i",)


@pytest.mark.parametrize(("seconds", "count"), [(1, 1), (7, 0)])
def test_a_sentence_must_fit_the_time_that_it_took(french, seconds, count):
    assert len(meanings(french, "Pénalité pour Léa.", seconds=seconds)) == count


@pytest.mark.parametrize("written", ["Benalité, pour Ugo !", "Pas de. Pénalité pour Léa ?", "Léa… mets-en une, à Hugo"])
def test_case_and_punctuation_change_nothing(french, written):
    bare = "".join(letter for letter in written.lower() if letter not in ",.!?…")
    assert understand(french, written) == understand(french, bare)


@pytest.mark.parametrize(
    ("written", "player"),
    [
        ("Pénalité pour Cloé.", "Chloé"),
        ("mais en une à Jeanne", "Jeanne"),
        ("Hmm, pénalité pour Jeanne", "Jeanne"),
        ("A pénalité Chloé", "Chloé"),
        ("[Musique]", None),
        ("Sous-titrage Société Radio-Canada", None),
    ],
)
def test_another_programs_transcript_is_read_by_sound(french, written, player):
    readings = read_transcript(grammar_for(french, "trou", ("Chloé", "Jeanne")), written).readings
    assert [(one.text("player"), one.unsure) for one in readings[:1]] == ([(player, False)] if player else [])


def test_the_hosts_name_picks_a_sentence_out_of_chatter(french):
    chatter = "et là il me dit que non, Troubadour, pénalité pour Hugo"
    assert meanings(french, chatter) == [("penalty", "Hugo")]
    assert meanings(french, chatter.replace("Troubadour", "bref")) == []


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("Je m'appel Gwenaëlle.", "Gwenaëlle"),
        ("Ibrahim.", "Ibrahim"),
        ("Paul.", "Paul"),
    ],
)
def test_a_new_name_keeps_its_spelling(french, written, name):
    match = understand(french, written, players=("Léa",), new_name=True)
    assert match.understanding.readings[0].texts("name") == [name]


def test_a_name_on_no_list_is_read_back(french):
    def reading(written):
        return understand(french, written, players=("Léa",), new_name=True).meaning

    assert reading("Moi c'est Zmaindonde.").unsure
    assert (reading("Moi c'est Jampière.").texts("name"), reading("Manon").unsure) == (["Jean-Pierre"], False)
    assert reading("Julien Natalikarim").texts("name") == ["Julien", "Nathalie", "Karim"]


def test_letters_are_heard_while_seating(french):
    reading = understand(french, "aime a haine eau haine", players=("Léa",), new_name=True).meaning
    assert (reading.intent, "".join(value for _, value in reading.slots)) == ("spell", "manon")


@pytest.mark.parametrize(
    ("written", "ending"),
    [
        ("Pénalité pour Léa.", Ending.CLOSED),
        ("Pénalité pour tout le monde.", Ending.OPEN),
        ("Léa.", Ending.OPEN),
        ("Et Léa", Ending.UNFINISHED),
        ("Enlève la pénalité de", Ending.UNFINISHED),
    ],
)
def test_the_words_say_whether_more_may_come(french, written, ending):
    assert understand(french, written).ending is ending


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.text(max_size=40))
def test_no_text_is_a_crash_or_a_penalty(french, text):
    assert all(meaning[0] != "penalty" for meaning in meanings(french, text))


@pytest.mark.parametrize(
    ("heard", "is_echo"),
    [
        ("Pour noter une faute dite pénalité pour Léa", True),
        ("dites, pénalité pour Léa.", True),
        ("Pénalité pour Jean-Pierre.", False),
        ("une", False),
        ("", False),
    ],
)
def test_an_echo_is_the_line_or_a_good_part_of_it(french, heard, is_echo):
    assert sounds_like(french, heard, "Pour noter une faute, dites : pénalité pour Léa.") is is_echo


def test_the_phrases_hold_every_word_and_favour_no_name(french):
    grammar = grammar_for(french, "trou", TABLE)
    phrases = sample_phrases(grammar, "[unk]", new_name=True)
    assert phrases == sample_phrases(grammar, "[unk]", new_name=True)
    said = Counter(word for phrase in phrases for word in french.spelling.fold(phrase))
    assert {word for node in grammar.words for word in node.key} <= set(said)
    counts = [sum(phrase.split().count(player) for phrase in sample_phrases(grammar, "[unk]")) for player in TABLE]
    assert max(counts) - min(counts) <= 0.05 * max(counts)


def test_every_guess_is_among_the_phrases(french):
    phrases = " | ".join(sample_phrases(grammar_for(french, "kartatrou", TABLE), "[unk]"))
    for sign in ("plus", "moins"):
        for size in ("un", "deux", "trois", "quatre", "cinq"):
            assert f"{sign} {size}" in phrases


@pytest.mark.parametrize("code", language_codes())
def test_every_language_has_sounds_and_hints_with_the_names(code):
    assert pronounce("troubadour", Language(code))
    assert "Léa, Hugo" in hint(grammar_for(Language(code), "trou", TABLE), False, frozenset())


@pytest.mark.sweep
@pytest.mark.parametrize("code", language_codes())
def test_every_game_can_be_listened_for_with_or_without_a_hearing_section(code):
    language = Language(code)
    for game in (name for name, file in language.files.items() if file.called):
        grammar = grammar_for(language, game, TABLE)
        assert "Léa" in hint(grammar, False, frozenset())
        assert any("Léa" in phrase for phrase in sample_phrases(grammar, "[unk]"))
        three = language.spelling.number(3).title()
        assert offered(language, three, game, "number", "guess")[0].spoken == f"{three}."
