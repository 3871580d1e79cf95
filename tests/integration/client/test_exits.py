"""A `multiprocessing` child that exits during an outage sends its queued commands, or logs them."""

import pytest

from tests.support.clients import lost_commands, wait_for_output
from tests.support.relay import HANG

PROGRAM = """
    import logging.handlers, multiprocessing, os, signal, sys, threading, time
    from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
    from runtally import Client

    url, method, scenario, flush_timeout_s = sys.argv[1:]
    context = multiprocessing.get_context(method)

    def work():
        global client
        client = Client(url, flush_timeout_s=float(flush_timeout_s))
        with client.run("agent") as run:
            run.usage(credits=1234)
        print("queued")

    def work_and_wait(done):
        work()
        done.set()
        time.sleep(60)

    def work_and_fail():
        work()
        sys.exit(3)

    def work_after_the_main_thread():
        threading.Thread(target=lambda: (threading.main_thread().join(), work())).start()

    def work_in_a_thread():
        with ThreadPoolExecutor(1) as threads:
            threads.submit(work).result()

    def work_with_own_handler(done):
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(7))
        work_and_wait(done)

    def work_until_recovery():
        work()
        assert signal.getsignal(signal.SIGTERM) is not signal.SIG_DFL
        client.close()
        assert signal.getsignal(signal.SIGTERM) is signal.SIG_DFL

    def work_with_chained_handler(done):
        work()
        calls = []
        def handler(*arguments):
            calls.append(1)
            previous(*arguments)
        previous = signal.signal(signal.SIGTERM, handler)
        done.set()
        while not calls:
            time.sleep(0.01)
        sys.exit(len(calls))

    def work_with_a_daemon_thread():
        work()
        def send_usage():
            with client.run("other") as run:
                while True:
                    run.usage(credits=0)
                    time.sleep(0.005)
        threading.Thread(target=send_usage, daemon=True).start()

    def work_then_stay_in_c_code(done):
        work()
        for thread in threading.enumerate():
            if thread.name == "runtally-exit":  # it ends once the queue is empty
                thread.join()
        done.set()
        sum(range(10**12))

    def work_until_a_request_hangs(done):
        with Client(url, flush_timeout_s=float(flush_timeout_s)) as client:
            with client.run("agent") as run:
                threading.Timer(1, done.set).start()
                run.usage(credits=1234)

    def logging_to_a_queue(run_child):
        records = context.Queue()
        logging.getLogger().addHandler(logging.handlers.QueueHandler(records))
        run_child()
        while not records.empty():
            print(records.get().getMessage(), file=sys.stderr)

    def join(child):
        child.join(20)
        child.kill()

    def process(target=work, exit_code=0):
        child = context.Process(target=target)
        child.start()
        join(child)
        assert child.exitcode == exit_code

    def terminated(target=work_and_wait, exit_code=-signal.SIGTERM):
        done = context.Event()
        child = context.Process(target=target, args=[done])
        child.start()
        done.wait()
        time.sleep(0.1)
        child.terminate()
        join(child)
        assert child.exitcode == exit_code

    def daemon():
        done = context.Event()
        context.Process(target=work_and_wait, args=[done], daemon=True).start()
        done.wait()

    def pool_terminated(target=work):
        with context.Pool(1) as pool:
            pool.apply(target)

    def pool_closed():
        pool = context.Pool(1, maxtasksperchild=1)
        pool.apply(os.getpid)  # the next worker is forked by a daemon thread
        pool.apply(work)
        pool.close()
        pool.join()

    def executor():
        with ProcessPoolExecutor(1, context) as pool:
            pool.submit(work).result()

    def failed():
        process(work_and_fail, 3)

    def late_thread():
        process(work_after_the_main_thread)

    def own_handler():
        terminated(work_with_own_handler, 7)

    def thread_in_pool():
        pool_terminated(work_in_a_thread)

    def recovered():
        process(work_until_recovery)

    def queued_log():
        logging_to_a_queue(process)

    def queued_log_terminated():
        logging_to_a_queue(terminated)

    def chained_handler():
        terminated(work_with_chained_handler, 1)

    def daemon_thread():
        process(work_with_a_daemon_thread)

    def stuck_in_c_code():
        terminated(work_then_stay_in_c_code)

    def hanging_request():
        terminated(work_until_a_request_hangs)

    if __name__ == "__main__":
        globals()[scenario]()
"""
COMMON_SCENARIOS = ["process", "pool_terminated", "executor"]
FORK_ONLY_SCENARIOS = [
    *("failed", "terminated", "daemon", "pool_closed", "late_thread"),
    *("own_handler", "chained_handler", "queued_log", "queued_log_terminated"),
]
EXITS = [
    *((method, name) for method in ("fork", "spawn", "forkserver") for name in COMMON_SCENARIOS),
    *(("fork", name) for name in FORK_ONLY_SCENARIOS),
]


def stored_runs(client):
    return [(run.status, run.credits) for run in client.iter_runs()]


@pytest.mark.parametrize(("method", "scenario"), EXITS)
def test_an_exiting_child_logs_unsent_commands(client, relay, start_program, method, scenario):
    relay.down = True
    _, errors = wait_for_output(start_program(PROGRAM, relay.url, method, scenario, 0.05))
    assert "1234 credits of usage were NOT recorded" in errors
    client.batch(lost_commands(errors))
    assert stored_runs(client) == [("completed", 1234)]


@pytest.mark.parametrize("scenario", [*COMMON_SCENARIOS, "recovered", "stuck_in_c_code"])
def test_an_exiting_child_flushes_after_a_short_outage(client, relay, start_program, scenario):
    relay.down = True
    program = start_program(PROGRAM, relay.url, "fork", scenario, 20)
    assert program.stdout.readline() == "queued\n"
    relay.down = False
    assert "NOT recorded" not in wait_for_output(program)[1]
    assert stored_runs(client) == [("completed", 1234)]


def test_a_non_main_thread_logs_commands_when_it_queues_them(client, relay, start_program):
    relay.down = True
    _, errors = wait_for_output(start_program(PROGRAM, relay.url, "fork", "thread_in_pool", 0.05))
    client.batch(lost_commands(errors, "if this process is terminated"))
    assert stored_runs(client) == [("completed", 1234)]


def test_a_daemon_thread_sending_usage_does_not_block_exit(relay, start_program):
    relay.down = True
    _, errors = wait_for_output(start_program(PROGRAM, relay.url, "fork", "daemon_thread", 0.2))
    assert "1234 credits of usage were NOT recorded" in errors


def test_a_child_terminated_during_a_request_logs_the_command(client, relay, start_program):
    relay.faults.extend([None, HANG, HANG])
    _, errors = wait_for_output(start_program(PROGRAM, relay.url, "fork", "hanging_request", 0.05))
    client.batch(lost_commands(errors))
    assert stored_runs(client) == [("running", 1234)]
