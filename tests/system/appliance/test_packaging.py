import json
import tomllib
import zipfile

import pytest
from packaging import tags
from packaging.markers import Marker
from packaging.utils import parse_wheel_filename

from testkit.command import ROOT, run, uv

pytestmark = pytest.mark.packaging

PURE_SOURCE = {"srt"}  # One Python file, published with no wheel: it needs no compiler.


def test_the_wheel_holds_every_file_of_the_three_packages(wheel):
    files = {
        str(path.relative_to(ROOT))
        for package in ("host", "grammars", "audio")
        for path in (ROOT / package).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == files
        assert archive.read("host/config.yaml") == (ROOT / "config.yaml").read_bytes()


@pytest.mark.model
def test_the_installed_wheel_hears_a_call_from_another_folder(installed, safe_flags):
    lines = f"c'est parti\n@{ROOT}/grammars/fr/demo/penalty-1.ogg\n"
    flags = [
        "--text",
        "--json",
        "--no-web",
        "--game=trou",
        "--players=Léa,Hugo",
        "--data-dir=games",
        "--audio-out=x.wav",
    ]
    result = run(installed, *flags, *safe_flags, input=lines)
    assert json.loads(result.stdout.splitlines()[-1])["state"]["scores"] == {"Léa": 1, "Hugo": 0}


@pytest.mark.parametrize(("python", "glibc"), [((3, 11), 36), ((3, 13), 41)], ids=["bookworm", "trixie"])
def test_a_raspberry_pi_has_a_wheel_of_every_locked_dependency(python, glibc):
    platforms = ["manylinux2014_aarch64", *(f"manylinux_2_{minor}_aarch64" for minor in range(17, glibc + 1))]
    abi, version = "cp{}{}".format(*python), "{}.{}".format(*python)
    accepted = {*tags.cpython_tags(python, [abi], platforms), *tags.compatible_tags(python, abi, platforms)}
    pi = {"sys_platform": "linux", "platform_machine": "aarch64"}
    pi |= {"python_version": version, "python_full_version": f"{version}.2"}

    lock = tomllib.loads(uv("export", "--frozen", "--all-extras", "--no-emit-project", "--format=pylock.toml").stdout)
    served = {
        package["name"]: any(
            accepted & parse_wheel_filename(wheel["url"].rpartition("/")[2])[3] for wheel in package.get("wheels", [])
        )
        for package in lock["packages"]
        if "marker" not in package or Marker(package["marker"]).evaluate(pi)
    }
    assert {"vosk", "ctranslate2", "piper-tts", "numpy"} <= served.keys()
    assert {name for name in served if not served[name]} <= PURE_SOURCE
