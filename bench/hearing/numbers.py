"""Guesses in « Je devine », lone numbers said by real people, and noises made while a number is awaited."""

from collections import Counter
from dataclasses import dataclass

from audio.sound import Samples
from bench.hearing.calls import Figures
from bench.hearing.recordings import CROWDS, HUMAN_NOISES, Recording
from bench.hearing.sounds import QUIET, Ambience
from bench.hearing.stage import Stage, share

_VERDICT_WAIT = 3.0
_NUMBERS = [
    *("zéro", "un", "deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf", "dix", "onze", "douze"),
    *("treize", "quatorze", "quinze", "seize", "dix-sept", "dix-huit", "dix-neuf", "vingt", "vingt et un"),
]


@dataclass(frozen=True)
class _Question:
    """A point at which the host waits for a number."""

    name: str
    game: str
    typed: tuple[str, ...]
    answers: range


_QUESTIONS = (
    _Question("holes", "kartatrou", ("c'est parti", "je devine chez {1}"), range(1, 5)),
    _Question("value", "kartatrou", ("c'est parti", "je devine chez {1}", "deux trous"), range(6)),
    _Question("count", "jumelles", ("c'est parti", "+20", "fini"), range(6, 22)),
)


def guesses(stage: Stage) -> Figures:
    corpus = stage.corpus
    synthetic = [(c.voice, c.text, corpus.say(c.voice, c.text), c.guess) for c in stage.chosen(corpus.guess_cases())]
    rows = {"quiet": (synthetic, QUIET)}
    if stage.recordings:
        real = [(corpus.voices[0], one.text, one.sound, _signed(one.text)) for one in stage.recordings.guesses]
        rows |= {"café at 6 dB": (synthetic, stage.recordings.cafe), "a real voice, spliced": (real, QUIET)}
    for name, (cases, ambience) in rows.items():
        row = f"Guesses right, {name}"
        count = Counter(_guess(stage, row, *case, ambience) for case in cases)
        right = share(count["at once"] + count["asked"], count.total())
        yield row, f"{right}; {count['asked']} of them by asking; {count['wrong']} wrong verdicts"


def lone_numbers(stage: Stage) -> Figures:
    assert stage.recordings
    small, large = Counter[str](), Counter[str]()
    for question in _QUESTIONS:
        for recording in stage.recordings.of("number"):
            if (number := _NUMBERS.index(recording.text)) in question.answers:
                count = large if question.name == "count" else small
                count[_answer(stage, question, recording.path.stem, recording.sound, number)] += 1
    for row, count in {"": small + large, "  holes and values, 0 to 5": small, "  counts, 6 to 21": large}.items():
        figure = f"{share(count['at once'], count.total())}; {count['asked']} more on « oui »; {count['wrong']} wrong"
        yield row or "Real people's lone numbers, first try", figure
    noises = Counter(
        _answer(stage, question, recording.path.stem, recording.sound, None)
        for question in _QUESTIONS
        for recording in stage.recordings.of(*HUMAN_NOISES)
    )
    yield "Noises acted on while a number is awaited", share(noises["wrong"], noises.total())
    sounds = stage.recordings.of(*HUMAN_NOISES, *CROWDS)
    yield "Noises taken for a yes", share(sum(_ends_the_game(stage, one) for one in sounds), len(sounds))


def _ends_the_game(stage: Stage, noise: Recording) -> bool:
    with stage.trial("kartatrou", stage.corpus.tables[0], "c'est parti", "on arrête") as trial:
        trial.hear(QUIET.around(noise.sound, noise.path.stem))
        if trial.state["over"]:
            stage.explain("Awaiting a yes", "wrong", noise.path.stem, trial)
        return bool(trial.state["over"])


def _signed(text: str) -> int:
    sign, size = text.split()
    return int(size) if sign == "plus" else -int(size)


def _guess(stage: Stage, row: str, voice: str, text: str, sound: Samples, guess: int, ambience: Ambience) -> str:
    players, holes = stage.corpus.tables[0], 1 if guess >= 0 else 4
    riddle = f"je devine chez {players[1]}", f"{holes} trous", f"ma carte vaut {holes + guess}"
    with stage.trial("kartatrou", players, "c'est parti", *riddle) as trial:
        trial.hear(ambience.around(sound, f"{voice} {text}"))
        if asked := trial.question:
            trial.confirm(voice, ambience)
        trial.driver.wait(_VERDICT_WAIT)
        verdict = (trial.state["guess"] or {"verdict": "abandoned"})["verdict"]
    if verdict == "right" and not asked:
        return "at once"
    outcome = "asked" if verdict == "right" else "missed" if asked or verdict is None else "wrong"
    stage.explain(row, outcome, f"{voice}, {text!r}", trial)
    return outcome


def _answer(stage: Stage, question: _Question, name: str, sound: Samples, number: int | None) -> str:
    """It is right if the host replies as it does to the number typed, and wrong if it takes any other."""
    players = stage.corpus.tables[0]
    typed = [line.format(*players) for line in question.typed]
    with stage.trial(question.game, players, *typed) as twin:
        wanted = None if number is None else twin.driver.type(_NUMBERS[number]).say
    with stage.trial(question.game, players, *typed) as trial:
        trial.hear(QUIET.around(sound, name))
        if any(report.say == wanted for report in trial.reports):
            return "at once"
        sure = [reading for heard in trial.heard for reading in heard.readings[:1] if not reading.unsure]
        outcome = "wrong"
        if not any(report.intent in {reading.intent for reading in sure if reading.slots} for report in trial.reports):
            trial.confirm(stage.corpus.voices[0])
            outcome = "asked" if trial.reports and trial.reports[-1].say == wanted else "missed"
    if number is not None or outcome == "wrong":
        stage.explain(f"Awaiting the {question.name}", outcome, name, trial)
    return outcome
