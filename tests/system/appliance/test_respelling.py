from testkit.command import troubadour


def test_the_setting_changes_what_is_said_and_not_what_is_shown(tmp_path):
    def play(name, *flags):
        game = ["--text", "--json", "--no-web", "--seed=1", "--game=trou", f"--players={name},Hugo", *flags]
        output = ["--set=voice.engine=system", f"--data-dir={name}", f"--audio-out={name}.wav"]
        shown = troubadour(*game, *output, input=f"c'est parti\npénalité pour {name}\n").stdout
        return shown, (tmp_path / f"{name}.wav").read_bytes()

    shown, said = play("Siobhan", "--set=voice.respell.Siobhan=Chivonne")
    assert "Chivonne" not in shown
    assert said == play("Chivonne")[1]
