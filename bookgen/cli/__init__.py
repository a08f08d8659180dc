"""The `bookgen` command."""

import os
import sys


def main() -> None:
    from bookgen.cli.process import conduct

    _insist_on_utf8()
    sys.exit(conduct(_run))


def _run() -> int:
    from bookgen.cli.app import run

    return run()


def _insist_on_utf8() -> None:
    """In the C locale, with Python's own remedy turned off, no file could be called `é.svg`."""
    if sys.getfilesystemencoding() == "ascii" and "utf8" not in sys._xoptions:
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
