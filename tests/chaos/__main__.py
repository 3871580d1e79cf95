"""`make chaos`: the full drill. Its logs and load results are kept in a scratch folder."""

import argparse
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

from tests.chaos.drill import FULL, SHORT, drill

parser = argparse.ArgumentParser(prog="make chaos", description=__doc__)
parser.add_argument("--short", action="store_true", help="the drill that the test suite runs")
size = SHORT if parser.parse_args().short else FULL

folder = Path(tempfile.mkdtemp(prefix="runtally-chaos-"))
print(f"Logs and load results: {folder}", flush=True)
violations = drill(folder, size, partial(print, flush=True))
for violation in violations:
    print(f"VIOLATED: {violation}")
if violations:
    sys.exit(1)
shutil.rmtree(folder / "data")
print("Every guarantee held.")
