"""Settings and decks, as people really save them."""

import pytest

from host.errors import UsageError
from host.games import all_games
from host.games.base import Game, Options
from host.settings import load_settings
from host.settings.loading import user_file
from host.settings.user_files import decode


def load(tmp_path, content, *assignments):
    path = tmp_path / "mine.yaml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_settings(path, assignments)


@pytest.mark.parametrize(
    ("content", "pace"),
    [
        ("trou:\n  pace: Manual\n", "manual"),
        ("\ufefftrou:\r\n  pace: 2,5\r\n", 2.5),
        ("trou:\n\tpace: '2.5'  # lent\n", 2.5),
        ("Trou :\n\u00a0\u00a0Pace\u00a0: “4”\n", 4),
        ("trou.pace: 2\n", 2),
        ("# réglages\ntrou:\n  pace: 2\n".encode("cp1252"), 2),
        ("trou:\n  pace: 2\n".encode("utf-16"), 2),
        ("trou:\n  # pace: 9\n", 3),
        ("", 3),
    ],
)
def test_a_settings_file_as_people_save_it(tmp_path, content, pace):
    assert load(tmp_path, content).games["trou"].pace == pace


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("trou:\n  pase: 2\n", "line 2: unknown setting 'trou.pase'; did you mean trou.pace"),
        ("pace: 2\n", "did you mean trou.pace"),
        ("trou:\n  pace: vite\n", "line 2: trou.pace must be a number above 0 up to 600 or manual, not 'vite'"),
        ("trou:\n  pace: 1,500\n", "trou.pace is ambiguous"),
        ("trou:\n  pace: nan\n", "trou.pace must be"),
        ("trou:\n  pace: 2\n  pace: 3\n", "line 3: trou.pace is set twice"),
        ("trou: 3\n", "trou is a section"),
        ("kartatrou:\n  target: 35\n", "a multiple of 10 from 30 up to 100"),
        ("trou:\n  pace: [2\n", "not valid YAML"),
        ("language:fr\n", "a space after the colon"),
        ("a: &a {b: *a}\n", "unknown setting"),
        ("[" * 20_000, "mine.yaml"),
        ("#" * 70_000, "64 KB"),
        (b"PK\x03\x04\x81\x8d\x90", "must be plain text"),
        ("voice:\n  respell:\n    Zoé:\n", "line 3: voice.respell must be pairs"),
        ("voice:\n  respell:\n    Zoé: a\n    Zoé: b\n", "line 4: voice.respell.Zoé is set twice"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_wrong_or_ambiguous_names_the_file_and_the_key(tmp_path, content, message):
    with pytest.raises(UsageError, match=r"mine\.yaml") as error:
        load(tmp_path, content)
    assert message in str(error.value)


def test_each_source_overrides_the_one_before(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    user_file().parent.mkdir()
    user_file().write_text("seed: 1\nengine: vosk\ntrou: {pace: 9, rounds: 9}\nkartatrou: {turns: non}")
    (tmp_path / "mine.yaml").write_text("seed: 2\nengine: whisper\ntrou: {pace: 8}")
    settings = load_settings(tmp_path / "mine.yaml", ["seed=3", "engine=auto"], {"seed": "4"})
    trou, kartatrou = settings.games["trou"], settings.games["kartatrou"]
    assert (settings.seed, settings.engine, trou.pace, trou.rounds, kartatrou.turns) == (4, "auto", 8, 9, False)


@pytest.mark.parametrize(
    ("written", "rounds"), [("+3", 3), ("03", 3), ("3,0", 3), ("3.", 3), (" NULL ", None), ("~", None), ("", None)]
)
def test_a_whole_number_as_people_type_it(written, rounds):
    assert load_settings(None, [f"trou.rounds={written}"]).games["trou"].rounds == rounds


@pytest.mark.parametrize(
    ("written", "value"), [("Oui", True), ("TRUE", True), ("1", True), ("faux", False), ("0", False)]
)
def test_yes_and_no_in_either_language(written, value):
    assert load_settings(None, [f"kartatrou.turns={written}"]).games["kartatrou"].turns is value


def test_respellings_keep_their_case_and_add_up_over_the_layers(tmp_path):
    content = "Voice:\n  Respell:\n    Mae\u0308lys: Ma-élisse\n    Enzo: Ennzo\n"
    settings = load(tmp_path, content, "voice.respell.J.P.=Jipé", "voice.respell=Enzo: Ènnzo, Noah: Noa")
    assert settings.voice.respell == {"Maëlys": "Ma-élisse", "Enzo": "Ènnzo", "J.P.": "Jipé", "Noah": "Noa"}
    assert load(tmp_path, "voice:\n  respell:\n").voice.respell == {}


def test_a_game_whose_options_have_defaults_needs_no_section(monkeypatch):
    class DiceOptions(Options):
        sides: int = 6
        cup: bool = False

    dice = type("Dice", (Game,), {"options_type": DiceOptions})
    monkeypatch.setitem(all_games(), "dice", dice)
    assert load_settings().games["dice"] == DiceOptions()
    assert load_settings(None, ["dice.cup=oui"]).games["dice"] == DiceOptions(cup=True)


def test_a_deck_is_found_beside_the_settings_that_name_it(tmp_path):
    (tmp_path / "deck.txt").write_bytes("\ufeff# mes cartes\r\nMilieu\r\n\r\n pas: nez, fromage ;\r\n".encode())
    assert load(tmp_path, "trou: {deck: deck.txt}").games["trou"].deck == ["milieu", "pas:nez,fromage"]


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        ("milieu\nmillieu", "line 2: unknown card 'millieu'; did you mean milieu"),
        ("", "not 0"),
        ("milieu\n" * 1001, "1000"),
    ],
    ids=["unknown", "empty", "huge"],
)
def test_a_bad_deck_is_refused(tmp_path, cards, message):
    (tmp_path / "deck.txt").write_text(cards)
    with pytest.raises(UsageError, match=message):
        load(tmp_path, "trou: {deck: deck.txt}")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_few_words_are_decoded_in_any_usual_encoding(encoding):
    for text in ("Mémé,Bébé", "là.", "«", "oui", "ÉÉ", "Léa : 2 €", "C’est parti !", "# coding: cp1252 é"):
        assert decode(text.encode(encoding)) == text
