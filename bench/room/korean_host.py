"""`troubadour`, with the tests' tiny Korean language in place of French: the way to run real Vosk anywhere."""

import sys
import tempfile
from pathlib import Path
from unittest import mock

from host.cli import main
from testkit import korean

# As in French.
CALLS = {"name last": korean.PENALTY + " {player}", "name first": "{player} " + korean.PENALTY}


def tiny_language(folder):
    with mock.patch.dict(korean.INTENTS["trou"], penalty=list(CALLS.values())):
        return korean.language(Path(folder))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, mock.patch("host.session.opening.Language") as language:
        language.return_value = tiny_language(folder)
        sys.exit(main())
