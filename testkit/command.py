"""Runs commands as a user does."""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
TROUBADOUR = Path(sys.executable).with_name("troubadour")
SYSTEM_PYTHON = "/usr/bin/python3"
NO_DOWNLOAD = ("--engine=vosk", "--set=models.vosk_urls=[]", "--set=voice.engine=system")


def run(*command, status=0, **options):
    result = subprocess.run(command, capture_output=True, text=True, timeout=900, **{"input": ""} | options)
    assert result.returncode == status, result.stdout + result.stderr
    assert "Traceback" not in result.stderr, result.stderr
    return result


def troubadour(*arguments, **options):
    return run(TROUBADOUR, *arguments, **options)


def uv(*arguments):
    return run(shutil.which("uv", path=ROOT / ".tools/bin") or "uv", *arguments, cwd=ROOT)


def write_program(path, script):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
