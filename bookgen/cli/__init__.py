"""The `bookgen` command."""

import os
import sys


def main() -> None:
    try:
        from bookgen.cli.app import run

        sys.exit(run())
    except KeyboardInterrupt:
        # A thread that is compiling a kernel cannot be stopped, and must not be waited for.
        sys.stderr.write("\nStopped. What was finished is kept for the next run.\n")
        sys.stderr.flush()
        os._exit(130)
