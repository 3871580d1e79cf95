"""`make chaos`: the full drills. Their logs and results are kept in a scratch folder."""

import argparse
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

from tests.chaos import drill, queue_drill

DRILLS = {"service": drill, "queue": queue_drill}

parser = argparse.ArgumentParser(prog="make chaos", description=__doc__)
parser.add_argument("only", nargs="?", choices=DRILLS, help="run only this drill")
parser.add_argument("--short", action="store_true", help="the drills that the test suite runs")
options = parser.parse_args()

violations = []
for name in [options.only] if options.only else DRILLS:
    module, folder = DRILLS[name], Path(tempfile.mkdtemp(prefix=f"runtally-chaos-{name}-"))
    print(f"The {name} drill. Logs and results: {folder}", flush=True)
    size = module.SHORT if options.short else module.FULL
    if found := module.drill(folder, size, partial(print, flush=True)):
        violations += found
    else:
        shutil.rmtree(folder / "data")
for violation in violations:
    print(f"VIOLATED: {violation}")
if violations:
    sys.exit(1)
print("Every guarantee held.")
