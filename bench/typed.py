"""What a typed sentence costs, and the worst line; how much memory --text takes; and what 10,000 stored games add.

python -m bench.typed
"""

import json
import os
import platform
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count, cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from host.storage.store import Store

COMMAND = str(Path(sys.executable).with_name("troubadour"))
PLAYERS = [
    "Léa",
    "Hugo",
    "Inès",
    "Tom",
    "Lili",
    "Maman",
    "Jean-Pierre",
    "Zoé",
    "N'Golo",
    "Marie-Lou",
    "Papi",
    "Violette",
]
SENTENCES = 1000
LONG_GAME, SAMPLE = (100, 1_000, 5_000), 64  # Entries on a score sheet, and the moves measured before each.
STORED_GAMES = 10_000
STARTS = 15


class Host:
    """The real command behind a pipe, with its page served."""

    def __init__(self, process: "subprocess.Popen[bytes]") -> None:
        assert process.stdin
        assert process.stdout
        self.pid, self._input, self._output = process.pid, process.stdin, process.stdout
        self.state = json.loads(self._output.readline())["state"]

    def time(self, sentence: str) -> float:
        """Milliseconds from the line to its JSON line, which follows the commit."""
        began = time.perf_counter()
        self._input.write(f"{sentence}\n".encode())
        self._input.flush()
        while (line := json.loads(self._output.readline()))["heard"] != sentence:
            pass
        self.state = line["state"]
        return 1000 * (time.perf_counter() - began)

    def bytes_written(self) -> int:
        """To its files and to the pipe."""
        return int(Path(f"/proc/{self.pid}/io").read_text().partition("wchar:")[2].split()[0])

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) / 1024


@contextmanager
def hosting(folder: Path, game: str, players: list[str]) -> Iterator[Host]:
    settings = ["web.port=0", "trou.pace=manual", "trou.rounds=100", "kartatrou.target=100"]
    command = [COMMAND, "--text", "--json", "--data-dir", str(folder), "--game", game, "--players", ",".join(players)]
    command += [f"--set={setting}" for setting in settings]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        yield Host(process)


def trou_sentences(host: Host, random: Random) -> Iterator[str]:
    while True:
        if not host.state["cards_read"]:
            yield "c'est parti"
        place = PLAYERS.index(host.state["judge"]) + 1
        a, b, c = random.sample((PLAYERS * 2)[place : place + 5], 3)
        yield f"euh pénalité pour {a}, elle a pas bougé"
        yield random.choice(
            [f"{b} et {c}, pénalité", f"non, c'était {b}", "annule", "les scores", f"{b}, passe les chips"]
        )
        yield "suivante"


def kartatrou_sentences(host: Host, random: Random) -> Iterator[str]:
    yield "c'est parti"
    while True:
        other = random.choice([player for player in host.state["players"] if player != host.state["turn"]])
        yield from random.choice(
            [
                ["je pose trois trous plus deux, quatre et le joker à un", "y a une erreur"],
                [f"rouge sur {other}", "si, je joue"],
                [
                    f"je devine chez {other}",
                    "trois trous",
                    "ma carte vaut un",
                    "moins un, euh non, moins deux",
                    "j'échange",
                ],
            ]
        )


def measure_sentences(folder: Path) -> None:
    for game, players, sentences in (
        ("trou", PLAYERS, trou_sentences),
        ("kartatrou", PLAYERS[:8], kartatrou_sentences),
    ):
        with hosting(folder / game, game, players) as host:
            times = [host.time(sentence) for sentence in islice(sentences(host, Random(1)), SENTENCES)]
            median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
            print(
                f"{game}, {len(players)} players, {SENTENCES} sentences: median {median:.1f} ms,"
                f" 95th percentile {slow:.1f} ms, peak memory {host.peak_megabytes():.0f} MB"
            )


def measure_worst_lines(folder: Path) -> None:
    """Jumbles that can be cut in very many ways."""
    random = Random(1)
    pools = (PLAYERS, ["5", "2", "et"], ["euh", "ben", "Léa"], ["Zork", "Blip", "Truk"], ["ah", "non", "oui", "là"])
    lines = ["Léa " * 60, "je pose" + " 5" * 58]
    lines += [" ".join(random.choices(pool, k=count)) for pool in pools for count in (20, 40, 60, 85)]
    for game in ("trou", "kartatrou", "ardoise"):
        with hosting(folder / f"worst-{game}", game, PLAYERS[:8]) as host:
            slowest = max(host.time(line.strip()) for line in lines)
            print(f"{game}, slowest of {len(lines)} jumbled lines: {slowest:.0f} ms")


def store_many_games(folder: Path) -> None:
    with hosting(folder, "trou", PLAYERS) as host:
        for sentence in [*islice(trou_sentences(host, Random(1)), 150), "on arrête", "oui"]:
            host.time(sentence)
    with Store(folder) as store:
        game = store.saved.games[1].closed()
        games = {number: replace(game, id=number, order=number) for number in range(1, STORED_GAMES + 1)}
        store.save(replace(store.saved, games=games).archived())


def measure_long_game(folder: Path) -> None:
    with hosting(folder, "ardoise", PLAYERS[:4]) as host:
        entries = (f"{number % 90 + 1} points pour {PLAYERS[number % 4]}" for number in count())
        done = 0
        for size in LONG_GAME:
            for sentence in islice(entries, size - done - SAMPLE):
                host.time(sentence)
            before, done = host.bytes_written(), size
            median = statistics.median(host.time(sentence) for sentence in islice(entries, SAMPLE))
            written = (host.bytes_written() - before) / SAMPLE
            on_disk = sum(file.stat().st_size for file in folder.iterdir())
            print(f"{size:,} entries: a move takes {median:.1f} ms and writes {written / 1e3:.0f} KB;", end=" ")
            print(f"{on_disk / 1e6:.1f} MB on disk")
        print(f"a rename then takes {host.time(f'{PLAYERS[0]} devient Zoubida'):.0f} ms")


def measure_stored_games(folder: Path) -> None:
    store_many_games(folder / "many")
    starts: dict[str, list[float]] = {"none": [], "many": []}
    moves: dict[str, list[float]] = {"none": [], "many": []}
    for run, kind in enumerate(islice(cycle(starts), 2 * STARTS)):  # In turn, so that both meet the same load.
        began = time.perf_counter()
        with hosting(folder / (kind if kind == "many" else f"none-{run}"), "trou", PLAYERS) as host:
            starts[kind].append(1000 * (time.perf_counter() - began))
            moves[kind] += [host.time(sentence) for sentence in islice(trou_sentences(host, Random(1)), 60)]
    for name, times in (("start-up", starts), ("a move", moves)):
        none, many = statistics.median(times["none"]), statistics.median(times["many"])
        print(
            f"{name}: median {none:.1f} ms with no games, {many:.1f} ms with {STORED_GAMES:,}: {many / none:.2f} times"
        )


def main() -> None:
    print(f"{platform.machine()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    with TemporaryDirectory(dir=".") as folder:  # Not /tmp, which may be memory and make the commit free.
        measure_sentences(Path(folder))
        measure_worst_lines(Path(folder))
        measure_stored_games(Path(folder))
        measure_long_game(Path(folder, "long"))


if __name__ == "__main__":
    main()
