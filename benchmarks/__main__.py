"""Runs the benchmarks that are named, or all: `python benchmarks [NAME…]`. A miss exits with 1."""

import os
import sys
import tempfile
from importlib import import_module

from timing import report

_NAMES = (
    "odds",
    "party",
    "balance",
    "tactics",
    "send",
    "start_up",
    "editing",
    "members",
    "scale",
    "refusals",
    "journal",
    "workbench",
)

if unknown := set(sys.argv[1:]) - set(_NAMES):
    sys.exit(f"there is no benchmark `{unknown.pop()}`; choose from {', '.join(_NAMES)}")
with tempfile.TemporaryDirectory() as cache:
    os.environ["HOUSERULE_CACHE"] = cache
    modules = map(import_module, sys.argv[1:] or _NAMES)
    sys.exit(not report(figure for module in modules for figure in module.figures()))
