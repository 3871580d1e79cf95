"""A worker process of the queue drill. It appends what it does to a journal that all share."""

import json
import os
import sys
import time

from runtally import Client, RunStopped

AGENT = "mailer"
TOOLS = ("look_up", "draft", "send_email")
THINK_S = 0.03
SLOW_THINK_S = 1.0
GRACE_S = 0.3  # enough for an ordinary job, and not for a slow one


def main(journal_path):
    journal = os.open(journal_path, os.O_WRONLY | os.O_APPEND)

    def note(run, event, decided_at=None):
        now = time.time()  # PostgreSQL's clock too, since it runs on this machine
        entry = [event, run.job_id, run.id, os.getpid(), now, decided_at or now]
        os.write(journal, json.dumps(entry).encode() + b"\n")

    def handle(run):
        note(run, "began")
        for tool in TOOLS:
            if run.input["slow"] and tool == TOOLS[-1]:
                note(run, "thinking")
                time.sleep(SLOW_THINK_S)
            else:
                time.sleep(THINK_S)
            decided_at = time.time()
            try:
                with run.tool(tool):
                    note(run, tool, decided_at)
            except RunStopped:
                note(run, "fenced")
                raise
            if run.input["flaky"] and run.attempt == 1:
                raise ConnectionError("A made-up failure.")
        run.usage(credits=1)
        return {"pid": os.getpid()}

    with Client() as client:
        client.work(AGENT, handle, grace_s=GRACE_S)


if __name__ == "__main__":
    main(sys.argv[1])
