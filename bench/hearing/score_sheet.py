"""Games on the score sheet, scored to their end by speech, by players who listen to each read-back."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path

import msgspec

from bench.hearing.calls import Figures
from bench.hearing.corpus import NO, SPLITS, YES
from bench.hearing.stage import Stage, Trial, share

MAX_ANSWERS = 4  # For one move: « non », the number, and « oui » to that.
MAX_TRIES = 4  # Each in another voice, as the same clip would only be misheard again.
SAME_WORDS = 2  # Tries after which people put it another way.
UNDO = "Annule."


class Game(msgspec.Struct):
    kind: str
    players: list[str]
    setup: list[str]
    moves: list[tuple[str, dict[str, int]]]
    winners: list[str]


def games(split: str) -> list[Game]:
    path = Path(__file__).parent / f"corpus/{split}-score-sheet.yaml"
    return msgspec.yaml.decode(path.read_bytes(), type=list[Game])


def score_sheet(stage: Stage) -> Figures:
    overall = Counter[str]()
    for game in games(SPLITS[stage.corpus.share]):
        count, totals = Counter[str](), Counter(dict.fromkeys(game.players, 0))
        with stage.trial("ardoise", game.players) as twin:
            wanted = [twin.driver.type(text) and _options(twin) for text in game.setup]
        with stage.trial("ardoise", game.players) as trial:
            for text, options in zip(game.setup, wanted, strict=True):
                _set_up(stage, trial, text, options)
            for turn, (text, points) in enumerate(game.moves):
                totals.update(points)
                count[_move(stage, trial, turn, text, points)] += 1
            _until(stage, trial, 0, YES, lambda: trial.state["over"])
            ended = trial.state["over"] and trial.state["winners"] == game.winners
            exact = trial.state["scores"] == totals
        overall += count
        stage.explain(game.kind, "played", "", trial)
        yield f"Score sheet, {game.kind}", f"{_summary(count)}; totals {_right(exact)}; winner {_right(ended)}"
    yield "Score sheet, moves right at the first try", _summary(overall)


def _options(trial: Trial) -> bytes:
    return msgspec.json.encode(trial.driver.loop.party.game.options)


def _set_up(stage: Stage, trial: Trial, text: str, options: bytes) -> None:
    """An option is read back too, and is said again until it is right."""
    for attempt in range(MAX_TRIES):
        if _options(trial) != options:
            trial.say(_voice(stage, attempt), text)
            trial.confirm(_voice(stage, attempt))


def _move(stage: Stage, trial: Trial, turn: int, text: str, points: dict[str, int]) -> str:
    before, outcome = trial.state["scores"], "at once"
    totals = {player: total + points.get(player, 0) for player, total in before.items()}
    for attempt in range(MAX_TRIES):
        voice = _voice(stage, turn + attempt)
        if attempt == MAX_TRIES - 1 and len(points) > 1:  # People give up on two scores in one breath.
            each = [_move(stage, trial, turn, _plain(stage, *one), dict([one])) for one in points.items()]
            return "failed" if "failed" in each else outcome
        text = _plain(stage, *min(points.items())) if attempt >= SAME_WORDS and len(points) == 1 else text
        trial.say(voice, text)
        asked = ""
        for _ in range(MAX_ANSWERS):
            if trial.state["scores"] == before and (question := trial.question):
                trial.say(voice, _answer(stage, trial, text, points, asked))
                outcome, asked = "asked" if outcome == "at once" else outcome, question
        if trial.state["scores"] == totals:
            return outcome
        if trial.state["scores"] != before:
            outcome = "corrected"
            if len(points) == 1:
                trial.say(voice, f"Non, {_size(stage, points)}.")
                if trial.question and trial.state["scores"] != totals:
                    trial.say(voice, _answer(stage, trial, NO, points, ""))
            if trial.state["scores"] == totals:
                return outcome
            _until(stage, trial, turn, UNDO, lambda: trial.state["scores"] == before)
        elif outcome != "corrected":
            outcome = "repeated"
    return "failed"


def _plain(stage: Stage, player: str, points: int) -> str:
    return f"{player} {'marque' if points > 0 else 'perd'} {stage.language.spelling.number(abs(points))} points."


def _answer(stage: Stage, trial: Trial, text: str, points: dict[str, int], refused: str) -> str:
    """Yes or no to a move read back. Asked again, people give the number alone, if that was all that was wrong."""
    question = trial.driver.loop.party.question
    if question and question.wants == "yes":
        numbers = [stage.language.spelling.number(abs(number)) for number in points.values()]
        return YES if _is_read_back(stage, trial.question or "", points, *numbers) else NO
    return f"{_size(stage, points).capitalize()}." if _is_read_back(stage, refused, points) else text


def _size(stage: Stage, points: dict[str, int]) -> str:
    return stage.language.spelling.number(abs(min(points.values())))


def _is_read_back(stage: Stage, question: str, moved: dict[str, int], *numbers: str) -> bool:
    """Whether the host's question has the move's players and sign, and these numbers and no others."""
    fold = stage.language.spelling.fold
    number_words = {word for n in (*range(101), 200, 1000) for word in fold(stage.language.spelling.number(n))} - {"et"}
    said = [word for word in fold(question) if word in number_words]

    def says(words: str) -> bool:
        return f" {' '.join(fold(words))} " in f" {' '.join(fold(question))} "

    has_numbers = not numbers or said == [word for word in fold(" ".join(numbers)) if word in number_words]
    return has_numbers and all(map(says, moved)) and says("moins") == (min(moved.values()) < 0)


def _until(stage: Stage, trial: Trial, turn: int, text: str, done: Callable[[], bool]) -> None:
    for attempt in range(MAX_TRIES):
        trial.say(_voice(stage, turn + attempt), text)
        if done():
            return


def _voice(stage: Stage, turn: int) -> str:
    return stage.corpus.voices[turn % len(stage.corpus.voices)]


def _right(is_right: bool) -> str:
    return "right" if is_right else "WRONG"


def _summary(count: Counter[str]) -> str:
    right = share(count["at once"] + count["asked"], count.total())
    others = ", ".join(f"{count[outcome]} {outcome}" for outcome in ("repeated", "corrected", "failed"))
    return f"{right}, {count['asked']} of them by asking; {others}"
