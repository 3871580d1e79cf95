"""`make snapshots`: records additions to the public surface, unless there is a break."""

import asyncio
import sys

from tests.compat import dumps, snapshots
from tests.compat.breaks import breaks


def main():
    surfaces = {name: snapshots.current(name) for name in snapshots.SURFACES}
    broken = [
        f"{name}: {line}"
        for name, surface in surfaces.items()
        for line in breaks(snapshots.recorded(name), surface)
    ]
    if broken:
        sys.exit(
            "\n".join(["Nothing was written, because these changes break compatibility:", *broken])
        )
    if dumps.newest_version() not in dumps.versions():
        asyncio.run(dumps.write_dump())
        print(f"Wrote a dump of {dumps.newest_version()}")
    for name, surface in surfaces.items():
        if surface != snapshots.recorded(name):
            snapshots.record(name, surface)
            print(f"Refreshed the snapshot of {name}")


if __name__ == "__main__":
    main()
