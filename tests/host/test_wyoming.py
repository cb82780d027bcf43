"""The agent, through the wyoming package's own client, with a new connection for each sentence."""

import asyncio
import re
import socket
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pytest
from wyoming.asr import Transcript
from wyoming.client import AsyncTcpClient
from wyoming.event import Event
from wyoming.info import Describe, Info

from host.cli import main
from host.drivers.virtual import VirtualDriver
from host.session.loop import Opening
from host.session.opening import open_loop
from host.settings import load_settings
from host.storage.history import read_history
from host.wyoming.agent import Agent
from host.wyoming.server import MAX_PART_BYTES
from testkit.table import TROUBADOUR, _language


class Speaker:
    def __init__(self, ask):
        self.ask = ask

    def say(self, *sentences):
        replies = [self.ask(Transcript(sentence).event()) for sentence in sentences]
        assert {reply.type for reply in replies} == {"handled"}, replies
        return replies[-1].data["text"]


class RemoteSpeaker(Speaker):
    def __init__(self, port, pid):
        super().__init__(lambda event: asyncio.run(self._exchange(event)))
        self.port, self._status = port, Path(f"/proc/{pid}/status")

    def peak_megabytes(self):
        return int(re.search(r"VmHWM:\s*(\d+)", self._status.read_text())[1]) / 1000

    async def _exchange(self, event):
        async with AsyncTcpClient("127.0.0.1", self.port) as client:
            await client.write_event(event)
            return await asyncio.wait_for(client.read_event(), 30)


@contextmanager
def agent_process(folder, *flags):
    command = [TROUBADOUR, "wyoming", "--uri", "tcp://127.0.0.1:0", "--data-dir", folder, *flags]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield RemoteSpeaker(int(process.stderr.readline().rpartition(":")[2]), process.pid)
            process.terminate()
            assert process.wait(30) == 0
            assert all(line.startswith("troubadour: ") for line in process.stderr)
        finally:
            process.kill()


def test_a_whole_kartatrou_game_with_a_restart_in_the_middle(tmp_path):
    with agent_here(tmp_path) as home:
        speaker = Speaker(home.agent.respond)
        speaker.say("On fait un Kartatrou.", "Avec Lili et Tom.", "C'est tout.", "Un tas pour Tom.")
        assert "Lili" in speaker.say("C'est parti !")
        speaker.say("Je pose 5, 3 et 2.", "Je devine.", "3 trous.", "Elle vaut 1.")
        verdict = speaker.say("Moins 2.")
        assert "trous moins deux" in verdict
        speaker.say("Carte rouge pour Tom.", "Si, je joue !")
    with agent_process(tmp_path) as speaker:
        info = Info.from_event(speaker.ask(Describe().event()))
        assert (info.intent, info.handle[0].installed, info.handle[0].models[0].languages) == ([], True, ["fr"])
        assert "Tom" in speaker.say("C'est à qui ?")
        speaker.say("Je pose quatre, quatre et deux.", "J'échange.")
        assert speaker.say("Un tas pour Tom.").endswith("?")
        assert "gagne" in speaker.say("Oui.")
        assert "Tom" in speaker.say("Qui a gagné la dernière fois ?")
    (game,) = read_history(tmp_path).games
    assert (game.status, game.scores, game.winners) == ("finished", {"Lili": 10, "Tom": 30}, ["Tom"])


def test_cards_wait_for_suivante_and_bad_clients_hold_up_nobody(tmp_path):
    garbage = [b"", b'{"type": "transc', b"\xff\xfe\n", b"[1]\n", b"{}\n", b"[" * 9999 + b"\n", b"GET / HTTP/1.1\r\n"]
    garbage += [b'{"type": "x", "%s_length": %s}\n' % (p, n) for p in (b"data", b"payload") for n in (b"9", b'"a"')]
    with ExitStack() as stack, agent_process(tmp_path, "--game", "trou", "--players", "Léa,Hugo") as speaker:
        for sent in [*garbage, b'{"type": "x", "payload_length": 99999999999}\n']:
            last = stack.enter_context(socket.create_connection(("127.0.0.1", speaker.port), timeout=30))
            last.sendall(sent)
        assert last.recv(1) == b""
        for data in ({}, {"text": None}, {"text": 3}, {"text": "\0"}, {"text": "a " * 9000}, {"text": "allume tout"}):
            reply = speaker.ask(Event("transcript", data))
            assert reply.type == "not-handled"
            assert reply.data["text"]
        before = speaker.peak_megabytes()
        for number in range(200):
            flood = stack.enter_context(socket.create_connection(("127.0.0.1", speaker.port), timeout=30))
            with suppress(ConnectionError):
                flood.sendall(b"a" * (1_000_000 if number % 2 else MAX_PART_BYTES - 1))
        speaker.say("c'est parti")
        assert speaker.peak_megabytes() < before + 10
        for count in ("une", "deux", "trois"):  # However fast they come, each call is about the card just read.
            assert count in speaker.say("pénalité pour Léa")
            assert speaker.say("suivante").endswith("!")


class House:
    """An agent in this process, on a clock that the test moves."""

    def __init__(self, loop, settings):
        self.now, self._loop = 0, loop
        self.agent = Agent(VirtualDriver(loop, settings), clock=lambda: self.now)

    def say(self, *sentences, after=1):
        for sentence in sentences:
            self.now += after
            reply = self.agent.respond(Transcript(sentence).event())
        return reply

    @property
    def state(self):
        return self._loop.party.view()


@contextmanager
def agent_here(folder, game=None, *players, language="fr"):
    settings = load_settings(assignments=[f"data_dir={folder}", f"language={language}"])
    opening = Opening(game, list(players) or None)
    with open_loop(settings, opening, language=_language(language), answers_only=True) as loop:
        yield House(loop, settings)


@pytest.fixture
def house(tmp_path):
    with ExitStack() as stack:
        yield lambda *table, **options: stack.enter_context(agent_here(tmp_path, *table, **options))


def test_its_text_is_read_by_sound(house):
    home = house("trou", "Chloé", "Jeanne", "Hugo")
    home.say("C'est parti.", "Pénalité pour Cloé.", "Mais en une à Jeanne.", "Suivante.", "A pénalité pour Hugo.")
    home.say("Hmm, pénalité pour Jeanne.", "Pas de pénalité pour Chloé.")
    assert home.state["scores"] == {"Chloé": 1, "Jeanne": 2, "Hugo": 1}


@pytest.mark.parametrize("noise", ["[Musique]", "*rires*", "Sous-titres réalisés par la communauté d'Amara.org"])
def test_what_a_recogniser_writes_for_noise_is_not_seated(house, noise):
    home = house("trou")
    assert home.say(noise).type == "not-handled"
    home.say("Oui.", "Léa et Hugo.")
    assert home.state["players"] == ["Léa", "Hugo"]


@pytest.mark.parametrize(
    ("language", "start", "lay"), [("fr", "C'est parti.", "Je pose {}."), ("en", "Let's go.", "I lay {}.")]
)
def test_a_product_of_cards_is_a_pile(house, language, start, lay):
    home = house("kartatrou", "Lili", "Tom", "Hugo", language=language)
    home.say(start, *map(lay.format, ["2 × 5", "3×3 & 1", "2x4 & 2", "4×2+2", "1×4 & 2×3", "2×2 + 2×3"]), after=20)
    assert home.state["scores"] == {"Lili": 20, "Tom": 20, "Hugo": 20}


@pytest.mark.parametrize("talk", ["Qui distribue ?", "Qui ?", "Louis", "La nuit.", "Nous."])
def test_only_a_yes_is_a_yes(house, talk):
    home = house("kartatrou", "Lili", "Tom")
    home.say("C'est parti.", "Je pose 3×3 et 1.", "J'échange.", "Je pose 5 et 5.", "J'échange.", after=20)
    assert home.say("Un tas pour Lili.", after=20).data["text"].endswith("?")
    home.say(talk)
    assert home.state["scores"] == {"Lili": 20, "Tom": 0}
    home.say("Oui.")
    assert home.state["winners"] == ["Lili"]


def test_names_that_are_on_no_list_are_seated(house):
    home = house("trou")
    home.say("Avec Timéo et Anaëlle.", "C'est tout.")
    assert home.state["players"] == ["Timéo", "Anaëlle"]


@pytest.mark.parametrize(("language", "text"), [("fr", "Léa prend 10 points à Hugo."), ("en", "Hugo won!")])
def test_sound_makes_up_no_point(house, sit, language, text):
    home, table = house("ardoise", "Léa", "Hugo", language=language), sit("ardoise", "Léa,Hugo", f"language={language}")
    home.say(text)
    table.say(text)
    assert home.state == table.state
    assert home.state["scores"]["Hugo"] <= 0


def test_the_speaker_listens_again_whenever_an_answer_is_awaited(house):
    home = house(None)
    dialogue = {
        "On fait un Kartatrou.": True,
        "Avec Lili et Tom.": True,
        "C'est tout.": True,
        "C'est parti.": False,
        "Je devine.": True,
        "Passe-moi les chips.": True,
        "3 trous.": True,
        "Elle vaut 1.": True,
        "Moins 2.": False,
        "On arrête.": True,
        "Non.": False,
        "Pause.": False,
    }
    assert {text: home.say(text).data.get("continue_conversation") for text in dialogue} == dialogue


def test_it_stops_listening_to_a_table_that_only_talks(house):
    home = house("trou", "Léa", "Hugo")
    assert [home.say("Il reste du gâteau dans le frigo ?").type for _ in range(3)] == ["handled"] * 2 + ["not-handled"]


@pytest.mark.parametrize("words", [2, 3, 5, 99])
def test_the_end_of_its_own_question_is_no_answer(house, words):
    home = house("trou", "Léa", "Hugo")
    question = home.say("C'est parti.", "Pénalité pour Léa.", "On arrête.").data["text"]
    echo = " ".join(question.removesuffix(" ?").split()[-words:]) + "."
    assert home.say(echo).data == {"text": "", "continue_conversation": True}
    assert not home.state["over"]
    home.say("Oui.")
    assert home.state["over"]


def test_an_answer_counts_behind_its_echo_and_so_do_words_that_the_host_suggests(house):
    home = house("trou")
    home.say("Léa et Hugo.")
    assert "c'est parti" in home.say("C'est tout.").data["text"]
    home.say("C'est parti.")
    assert home.state["cards_read"] == 1
    assert home.say(home.say("Aide.").data["text"].lower()).data["text"] == ""
    home.say("Aide.", "Pénalité pour Léa.")
    assert home.state["scores"] == {"Léa": 1, "Hugo": 0}
    home.say(home.say("On arrête.").data["text"] + " Oui.")
    assert home.state["over"]


@pytest.mark.parametrize("order", ["Oublie-nous.", "Troubadour, efface tout.", "Oubli nous", "On rejoue, oublie-nous."])
def test_nobody_can_erase_the_history(house, tmp_path, order):
    home = house("trou", "Léa", "Hugo")
    home.say("C'est parti.", "Pénalité pour Léa.", "On arrête.", "Oui.", order, "Oui.", "Oui.")
    assert read_history(tmp_path).games[0].scores == {"Léa": 1, "Hugo": 0}
    assert "n'efface rien" in home.say("Oublie-nous.").data["text"]


@pytest.mark.parametrize(("delay", "scores"), [(7, [0, 1]), (60, [1, 0])])
def test_a_correction_has_time_to_wake_the_speaker(house, delay, scores):
    home = house("trou", "Léa", "Hugo")
    home.say("C'est parti.", "Pénalité pour Léa.")
    home.say("Non, c'était Hugo.", after=delay)
    assert list(home.state["scores"].values()) == scores


def test_replies_are_respelt_for_the_voice(house, french):
    reply = house("kartatrou", "Lili", "Tom").say("Il fait quoi, le joker ?").data["text"]
    assert "joker" not in reply
    assert french.for_voice("joker") in reply


def test_the_score_sheet_keeps_score(house):
    home = house(None)
    home.say("Compte les points.", "Léa et Hugo.", "C'est tout.", "1 200 points pour Léa.", "Hugo, 30 points.", after=8)
    home.say("Non, 40.", after=7)
    assert home.state["scores"] == {"Léa": 1200, "Hugo": 40}


@pytest.mark.parametrize(
    ("first", "delay", "then", "kind", "turn"),
    [
        ("rouge sur Tom", 10, "quel est le score", "handled", "Maman"),
        ("rouge sur Tom", 10, "carte verte", "handled", "Tom"),
        ("rouge sur Tom", 600, "carte verte", "handled", "Maman"),
        ("on arrête", 20, "oui", "handled", None),
        ("on arrête", 600, "oui", "not-handled", "Lili"),
    ],
)
def test_timeouts_join_the_next_reply_unless_it_answers_in_time(house, first, delay, then, kind, turn):
    home = house("kartatrou", "Lili", "Tom", "Maman")
    home.say("c'est parti", first)
    reply = home.say(then, after=delay)
    assert (reply.type, home.state["turn"]) == (kind, turn)
    assert ("Maman" in reply.data["text"]) == (turn not in ("Lili", "Tom"))


@pytest.mark.parametrize("uri", ["10700", "tcp://127.0.0.1", "http://127.0.0.1:1", "tcp://127.0.0.1:99999", "tcp://["])
def test_a_wrong_uri_gets_one_line(tmp_path, capsys, uri):
    assert main(["wyoming", "--uri", uri, "--data-dir", str(tmp_path)]) == 2
    assert capsys.readouterr().err.count("--uri") == 1


def test_a_taken_port_gets_one_line(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        uri = f"tcp://127.0.0.1:{taken.getsockname()[1]}"
        assert main(["wyoming", "--uri", uri, "--data-dir", str(tmp_path)]) == 1
    assert "in use" in capsys.readouterr().err
