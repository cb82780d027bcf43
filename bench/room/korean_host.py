"""`troubadour`, with the tests' tiny Korean language in place of French: the way to run real Vosk anywhere."""

import sys
import tempfile
from pathlib import Path
from unittest import mock

from host.cli import main
from tests.hearing import korean

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        language = korean.language(Path(folder))
        with mock.patch("host.session.Language", return_value=language):
            sys.exit(main())
