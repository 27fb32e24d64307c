import argparse
import importlib
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from support.command import drillpad
from support.paths import COURSE

SUITES = ("start", "authoring", "features", "workloads")

parser = argparse.ArgumentParser(prog="npm run bench --")
parser.add_argument("suite", choices=SUITES)
parser.add_argument("--rounds", type=int, default=5)
parser.add_argument("--scifact", type=Path, help="a folder of docs.txt, queries.txt and qrels.txt")
options = parser.parse_args()

suite = importlib.import_module(f"benchmarks.{options.suite}")
if options.suite == "workloads":
    suite.run(options)
else:
    with tempfile.TemporaryDirectory() as site, sync_playwright() as playwright:
        drillpad("build", COURSE, "-o", site, status=0)
        suite.run(playwright, Path(site), options)
