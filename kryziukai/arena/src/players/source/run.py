"""Runs a program with its folder last on the path, so no file there hides a library."""

import sys

# An empty entry is the working folder, which may be the same one.
sys.path = [entry for entry in sys.path if entry] + [sys.argv.pop()]

from runpy import run_path  # noqa: E402

run_path(sys.argv.pop(), run_name="__main__")
