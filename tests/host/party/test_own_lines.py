"""No line of the host's is a move, so an echo that gets past every guard does no harm.

Each wording is typed back at every stage of every game, which is more than the stages at which it is said.
"""

import re
from functools import cache, lru_cache
from itertools import product

import pytest

from grammars.language import PARTY, Language, language_codes
from grammars.parsing.reading import Reading
from grammars.replies import Line, line
from host.events import Heard, Spoken, Timeout
from host.games import all_games
from host.party import Party
from host.saved import Saved
from host.session.names import SpokenNames
from host.settings import load_settings
from testkit.lines import fields_of

pytestmark = pytest.mark.sweep

FIRST, SECOND, THIRD = PLAYERS = ("Léa", "Hugo", "Inès")
NUMBERS = (0, 1, 2, 10)
CARD = re.compile(r"trou\.card_")
QUOTED_EXAMPLE = re.compile(r'«[^»]*»|“[^”]*”|"[^"]*"')
PART = re.compile(r"\.(move_|hole_|short_|sign_|(score|signed|no_sum|title|the_guesser)$)|party\.wins")
RULE = re.compile(r"_(highest|lowest|target|start|countdown|lives|exactly|lead|rounds|misses)$")
BORROWED = ("ask_again", "suggest", "did_you_say", "quiz", "quiz_ask", "quiz_right", "quiz_wrong")  # By the races.
PAUSE = 3.5  # Seconds: longer than a card's judging window.

language_of = cache(Language)


def said(intent, **slots):
    return Reading(intent, tuple(slots.items()))


START, STOP, YES = said("start"), said("end"), said("yes")
FINISH, ALL_GOOD = said("finished", player=FIRST), said("all_good")
RIDDLE = [START, said("blue", player=SECOND)]
HOLES, VALUE = said("number", number=3), said("number", number=1)
# The ways to each of a game's phases, and to each moment at which it waits for an answer.
STAGES = {
    "trou": [
        [said("teach")],
        [START, said("penalty", player=FIRST)],
        [START, said("nameless_penalty")],
        [said("join", name="Tom"), START, PAUSE],
        [said("table_reads"), START],
        [said("table_reads"), said("rounds", number=1), START, said("end_round")],
    ],
    "kartatrou": [
        [said("teach")],
        [START, said("pile", player=FIRST)],
        [START, said("red", player=SECOND)],
        RIDDLE,
        [*RIDDLE, HOLES],
        [*RIDDLE, HOLES, VALUE],
        [*RIDDLE, HOLES, VALUE, said("give_up_guess"), PAUSE],
        [START, said("set_score", player=FIRST, number=30), said("set_score", player=SECOND, number=30)],
    ],
    "jumelles": [
        [START],
        [START, said("finished"), said("number", number=2)],
        [START, said("finished"), *[said("number", number=12)] * 3],
    ],
    "mes-10": [
        [START],
        [START, FINISH],
        [START, FINISH, said("number", number=40)],
        [START, FINISH, said("number", number=40), ALL_GOOD],
    ],
    "de-0-a-5": [
        [START],
        [START, FINISH],
        [START, FINISH, ALL_GOOD, START, said("finished", player=SECOND), ALL_GOOD],
        [START, FINISH, ALL_GOOD] * 2,
    ],
    "ardoise": [
        [said("points", player=FIRST, points=20)],
        [said("points", player=FIRST, points=20), STOP, YES, YES],
        [said("named_game", title="301"), said("nameless", points=20)],
        [said("named_game", title="Tarot"), said("tarot", taker=FIRST, contract="garde", gap=2)],
    ],
}
IN_ANY_GAME = [[], [START, said("pause")], [START, STOP], [START, STOP, YES]]


class Stage:
    """A party with no store and no voice, brought to one moment of an evening."""

    def __init__(self, language, options, steps):
        self.party = Party(language, options, Saved(), SpokenNames(language), seed=1)
        self.party.volume, self.now = 5, 0
        self.party.open(self.now)
        for step in steps:
            if isinstance(step, Reading):
                assert self.type("…", (step,)).intent == step.intent, steps
            else:
                self.now += step
                self.speak(self.party.handle(Timeout(self.now)))

    def type(self, text, readings):
        return self.speak(self.party.handle(Heard(text, readings, self.now, self.now, addressed=True, typed=True)))

    def speak(self, reply):
        for say in reply.says:
            self.party.handle(Spoken(say, self.now))
        return reply

    def facts(self):
        party = self.party
        return party.phase, party.view(), party.saved, party.volume, party.compere.terse


def moves_among(texts, language, options, steps):
    """Those that change something, or that the host takes for sure and asks more about. Doubting one is harmless."""
    stage, found = Stage(language, options, steps), set()
    start, facts, grammar = stage.party.twin(), stage.facts(), stage.party.grammar
    for text in texts:
        if readings := readings_of(grammar, text):
            intent, asked = stage.type(text, readings).intent, stage.party.question
            has_changed = stage.facts() != facts
            if has_changed or (intent and asked not in (None, start.question) and not readings[0].unsure):
                found.add(f"{text} ({intent})")
            if has_changed or asked is not start.question:
                stage.party.adopt(start.twin())
    return found


def assert_no_move(texts, language, options, stages):
    moves = {move for steps in stages for move in moves_among(texts, language, options, steps)}
    assert not moves, "\n".join(["These are moves:", *(f"> {move}" for move in sorted(moves))])


@lru_cache(maxsize=8192)
def readings_of(grammar, text):
    return grammar.read(text).readings


def sentences(language, game, keys):
    """Each wording of these lines, whole and sentence by sentence."""
    texts = set()
    for key in (key for key in keys if not (PART.search(key) or CARD.match(key))):
        for number, form in product(NUMBERS, range(len(language.phrasebook.forms(key)))):
            for filled in fillings(language, game, key, number):
                for text in language.phrasebook.say(filled, form):
                    texts |= {text, *re.split(r"(?<=[.!?…:]) ", text)}
    return {text if text.endswith("?") else QUOTED_EXAMPLE.sub("", text) for text in texts}


def fillings(language, game, key, number):
    """The line, with each thing that its fields may hold."""

    def parts(pattern):
        files = language.files_for(game) + ["kartatrou"] * key.startswith("kartatrou.")
        keys = (part for part in language.phrasebook.wordings if part.partition(".")[0] in files)
        return [it for part in keys if re.search(pattern, part) for it in fillings(language, game, part, number)]

    def choices(field):
        match field:
            case "player" | "first" | "guesser" | "name" | "new" | "digits" | "keeper":
                return [FIRST]
            case "second" | "holder" | "fingers" | "drawer":
                return [SECOND]
            case "target" if key in ("kartatrou.red", "kartatrou.violet"):
                return [SECOND]
            case "nickname":
                return language.nicknames[:1]
            case "players":
                return [list(PLAYERS[: number or 1])]
            case "game":
                return [line(f"{game}.title")]
            case "games":
                return [[line(f"{other}.title") for other in all_games()]]
            case "scores":
                return [[line(f"{game}.score", player=p, count=number) for p in PLAYERS[:size]] for size in (1, 3)]
            case "entries":
                return [[line("ardoise.move_entry", player=FIRST, points=points)] for points in (number, -number)]
            case "rules" | "facts":
                return [
                    [part] for part in parts(r"ardoise\.short_") if (field == "rules") == bool(RULE.search(part.key))
                ]
            case "guess":
                return [line("kartatrou.no_sum"), *(line("kartatrou.signed", number=n) for n in (number, -number))]
            case "words":
                return language.files[PARTY].intents["start"].examples
            case "move":
                return parts(r"\.move_(?!entry)")
            case "question":
                return parts(r"\.(ask_(?!again|names|resume)|quiz_ask)")
            case "form":
                return parts(r"\.say_(holes|value|guess|count|total)")
            case "wins":
                return parts(r"party\.wins")
        return [number]

    fields = sorted(fields_of(language, key) | {"count"})
    if key == "party.which_game":
        return [line(key, first=line("trou.title"), second=line("kartatrou.title"))]
    return [Line(key, dict(zip(fields, values, strict=True))) for values in product(*map(choices, fields))]


def seating(game):
    most = 2 if game == "de-0-a-5" else 3
    return [Reading("choose", (("game", game), *(("name", player) for player in PLAYERS[:most])))]


def heard_anywhere(language):
    return [key for key in language.phrasebook.wordings if re.search(r"^party\.|\.about\.|\.rules$", key)]


@pytest.fixture(scope="module")
def options():
    options = load_settings().games
    options["trou"].deck = ["milieu"]  # It must cost a penalty, and so leads to « Qui ? ».
    return options


@pytest.mark.parametrize("code", language_codes())
@pytest.mark.parametrize("game", all_games())
def test_no_line_is_a_move_in_play_or_a_name_while_seating(code, game, options):
    """One test, since reading the lines is most of the work, and both have the same grammar."""
    language = language_of(code)
    assert_no_move(lines_before_play(language, game, options), language, options, [seating(game)])
    files = language.files_for(game)
    own = [key for key in language.phrasebook.wordings if key.partition(".")[0] in files]
    borrowed = [f"kartatrou.{key}" for key in BORROWED if "race" in files]
    texts = sentences(language, game, {*own, *borrowed, *heard_anywhere(language)})
    stages = [[*seating(game), said("seated"), *steps] for steps in IN_ANY_GAME + STAGES[game]]
    phases = {Stage(language, options, steps).party.game.phase for steps in stages}
    assert phases == set(type(next(iter(phases))))
    assert_no_move(texts, language, options, stages)


@pytest.mark.parametrize("code", language_codes())
def test_no_line_is_a_move_or_a_name_with_no_game(code, options):
    language = language_of(code)
    texts = {text for game in all_games() for text in lines_before_play(language, game, options)}
    assert_no_move(texts, language, options, [[]])


def lines_before_play(language, game, options):
    stage, keys = Stage(language, options, seating(game)), {*heard_anywhere(language), f"{game}.ask_names"}
    intents = language.files[PARTY].intents | language.files[game].intents
    for row in (row for row in stage.party.game.rows if row.option):
        for example in intents[row.trigger].examples:
            example = re.sub("Tom|Lili|Maman", FIRST, example)
            keys |= {say.line.key for say in stage.type(example, readings_of(stage.party.grammar, example)).says}
    return sentences(language, game, keys & language.phrasebook.wordings.keys())
