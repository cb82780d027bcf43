"""troubadour doctor: checks all that play needs, and says how to mend each fault."""

import argparse
from collections import Counter
from collections.abc import Iterator
from importlib import import_module

from audio.errors import AudioError
from grammars.templates.compiler import TemplateError
from host.errors import HostError, UsageError
from host.settings import Settings
from host.tools.doctor import Finding, Verdict, fault

# Each is a module of host.tools.doctor, imported late so that a missing library is a finding like any other.
SUBJECTS = {"libraries": "Libraries", "games": "Games", "boot": "Service", "sound": "Sound", "hearing": "Hearing"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It takes the common flags only."""


def run(args: argparse.Namespace, settings: Settings) -> int:
    counts: Counter[Verdict] = Counter()
    try:
        for subject, title in SUBJECTS.items():
            print(title, flush=True)
            for finding in _examine(subject, settings):
                counts[finding.verdict] += 1
                print(f"  {finding.verdict.value:8}{finding.text}", flush=True)
                if finding.remedy:
                    print(f"  {'':8}-> {finding.remedy}", flush=True)
    except KeyboardInterrupt:
        raise HostError("stopped before everything was checked") from None
    faults, warnings = counts[Verdict.FAULT], counts[Verdict.WARNING]
    print(f"\nFaults: {faults}. Warnings: {warnings}." if faults or warnings else "\nAll is well.")
    return 1 if faults else 0


def _examine(subject: str, settings: Settings) -> Iterator[Finding]:
    try:
        yield from import_module(f"host.tools.doctor.{subject}").check(settings)
    except (AudioError, HostError, TemplateError, UsageError) as error:  # Their messages hold the remedy.
        yield fault(str(error))
    except Exception as error:  # A broken installation can fail in any way, and the other checks are still of use.
        yield fault(f"this check failed: {error!r}", "delete .venv and run script/setup, to install everything again")
