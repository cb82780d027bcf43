"""What a table of rows means, on a machine small enough to read."""

from enum import StrEnum

from grammars.parsing.reading import Reading
from host.machine import Model, Move, Row, says


class Phase(StrEnum):
    SHUT = "shut"
    AJAR = "ajar"
    OPEN = "open"


def push_through(door, move):
    move.say("pushed")
    door.fire("swing", move)
    move.say("done")


class Door(Model):
    prompts = {Phase.AJAR: says("ajar"), Phase.OPEN: says("open")}
    rows = (
        Row("push", [Phase.SHUT], Phase.AJAR, push_through, flow=True),
        Row("swing", [Phase.AJAR], Phase.OPEN),
        Row("knock", list(Phase), None, says("named"), needs_name=True),
        Row("knock", list(Phase), None, lambda door, _: door.knocks.append(1), option=True),
    )

    def __init__(self):
        self.phase, self.knocks = Phase.SHUT, []


def move(**flags):
    return Move(Reading("any"), 0, 0, **flags)


def said(made):
    return [say.line.key for say in made.says]


def test_only_the_phase_in_which_a_move_comes_to_rest_prompts_and_it_does_so_last():
    door = Door()
    assert door.fire("push", push := move())
    assert (door.phase, said(push)) == (Phase.OPEN, ["pushed", "done", "open"])


def test_staying_does_not_prompt_and_entering_again_does():
    door = Door()
    door.fire("push", move())
    door.fire("knock", again := move(addressed=True))
    door.reenter(again)
    assert said(again) == ["named", "open"]


def test_flags_are_conditions():
    door = Door()
    assert [door.may("push", move(**{flag: True})) for flag in ("typed", "paused", "seating")] == [True, False, False]
    door.fire("knock", seating := move(addressed=True, seating=True))
    assert (said(seating), door.knocks) == ([], [1])
    assert not door.may("unknown", move())
    assert not door.fire("unknown", move())
