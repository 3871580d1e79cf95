"""One client used on both sides of a fork. Each test runs a subprocess, so pytest never forks."""

import json
import signal

import pytest

from tests.support.clients import eventually, wait_for_output


def test_pool_workers_get_their_own_replies(client, start_program):
    source = """
        import multiprocessing
        from runtally import Client

        client = Client(timeout_s=2)
        ids = [client.create_run("agent", input=number).id for number in range(40)]

        def work(run_id):
            with client.take_run(run_id) as run:
                run.output = run.input
            return client.get_run(run_id).output

        with multiprocessing.get_context("fork").Pool(4) as pool:
            print(pool.map(work, ids, 1))
    """
    assert json.loads(wait_for_output(start_program(source))[0]) == list(range(40))


@pytest.mark.parametrize("loop", ["asyncio", "uvloop"])
def test_pool_workers_run_an_async_client_on_their_own_loops(client, start_program, loop):
    source = f"""
        import gc, multiprocessing, {loop}
        from runtally import AsyncClient

        client = AsyncClient(timeout_s=2, retries=0)

        async def read(run_id):
            return (await client.get_run(run_id)).input

        def work(run_id):
            gc.collect()
            return {loop}.run(read(run_id))

        async def main():
            ids = [(await client.create_run("agent", input=number)).id for number in range(12)]
            with multiprocessing.get_context("fork").Pool(3) as pool:
                print(pool.map(work, ids, 1))
            assert await read(ids[5]) == 5
            await client.close()

        {loop}.run(main())
    """
    assert json.loads(wait_for_output(start_program(source))[0]) == list(range(12))


def test_a_child_neither_uses_nor_closes_its_parents_connection(relay, start_program):
    source = """
        import os, sys
        from runtally import Client

        with Client(sys.argv[1], retries=0) as client:
            client.check_health()
            if os.fork() == 0:
                client.check_health()
                sys.exit()
            os.wait()
            client.check_health()
    """
    wait_for_output(start_program(source, relay.url))
    before, child, after = (seen.port for seen in relay.seen)
    assert before == after != child


def test_a_child_exiting_the_block_leaves_the_run_and_hold_open(client, start_program):
    source = """
        import os, sys
        from runtally import Client

        with Client() as client, client.run("agent") as run, run.hold(credits=50):
            if os.fork() == 0:
                run.usage(credits=3)
                with run.child("reader"):
                    pass
                sys.exit()
            os.wait()
            print(client.get_run(run.id).status, client.get_workspace().held)
            run.output = "the parent's"
    """
    assert wait_for_output(start_program(source)) == ("running 50\n", "")
    child, parent = client.iter_runs()
    assert (child.status, child.parent_run_id) == ("completed", parent.id)
    assert (client.get_run(parent.id).output, parent.credits) == ("the parent's", 3)


@pytest.mark.parametrize(
    ("last_line", "status"), [("pass", "completed"), ("sys.exit()", "running")]
)
def test_an_orphaned_child_ends_the_run_unless_it_calls_sys_exit(
    client, start_program, last_line, status
):
    source = f"""
        import os, sys, time
        from runtally import Client

        parent = os.getpid()
        with Client() as client, client.run("agent") as run:
            if os.fork():
                os._exit(0)
            while os.getppid() == parent:
                time.sleep(0.01)
            run.usage(credits=3)
            {last_line}
    """
    wait_for_output(start_program(source))
    assert [(run.status, run.credits) for run in client.iter_runs()] == [(status, 3)]


def test_locks_held_at_the_fork_do_not_block_the_child(client, start_program):
    source = """
        import os, signal, threading
        from runtally import Client

        def hold_locks(locks):
            for lock in locks:
                lock.acquire()
            held.set()
            forked.wait()
            for lock in locks:
                lock.release()

        held, forked = threading.Event(), threading.Event()
        with Client() as client, client.run("agent") as run:
            locks = [
                client._sender._changed,
                client._session.transport._http._transport._pool._optional_thread_lock._lock,
                run._tracker.heartbeat._lock,
                run._tracker._create_command.resolved._condition,
            ]
            threading.Thread(target=hold_locks, args=[locks]).start()
            held.wait()
            if os.fork() == 0:
                signal.alarm(10)
                with run.tool("search"), run.hold(credits=5, required=True) as hold:
                    hold.usage(credits=4)
                os._exit(0)
            forked.set()
            assert os.wait()[1] == 0
    """
    wait_for_output(start_program(source))
    assert client.get_workspace().balance == -4


def test_only_one_child_claims_an_inherited_take_run(client, start_program):
    source = """
        import multiprocessing
        from runtally import Client, InvalidTransition

        client = Client()
        taking = client.take_run(client.create_run("agent").id)

        def work():
            try:
                with taking:
                    print("won")
            except InvalidTransition:
                print("lost")

        for _ in range(2):
            child = multiprocessing.get_context("fork").Process(target=work)
            child.start()
            child.join()
    """
    assert wait_for_output(start_program(source))[0].split() == ["won", "lost"]


def test_a_child_sends_only_its_own_commands_and_waits_for_the_parents_create(
    client, relay, start_program
):
    source = """
        import os, signal, sys
        from runtally import Client

        with Client(sys.argv[1], flush_timeout_s=20) as client, client.run("agent") as run:
            run.usage(credits=100)
            if os.fork() == 0:
                os.kill(os.getppid(), signal.SIGSTOP)
                print("the parent is stopped")
                input()
                with run.hold(credits=1) as hold:
                    print(hold.granted)
                run.usage(credits=1)
                sys.exit()
            os.wait()
    """
    relay.down = True
    program = start_program(source, relay.url)
    program.stdout.readline()
    relay.down = False
    print(file=program.stdin, flush=True)
    eventually(lambda: any(b'"credits":1,' in s.body and "usage" in s.path for s in relay.seen))
    assert client.list_runs().items == []
    program.send_signal(signal.SIGCONT)
    output, errors = wait_for_output(program)
    assert output == "False\n" and "NOT recorded" not in errors
    assert [(run.status, run.credits) for run in client.iter_runs()] == [("completed", 101)]


def test_a_child_sends_heartbeats_for_its_own_runs_only(client, relay, start_program):
    source = """
        import os, sys
        from runtally import Client

        client = Client(sys.argv[1])
        with client.run("parent", heartbeat_timeout_s=1):
            if os.fork():
                os._exit(0)
            with client.run("child", heartbeat_timeout_s=2) as run:
                print(run.id)
                input()
    """
    program = start_program(source, relay.url)
    run_id = program.stdout.readline().strip()
    program.wait()
    eventually(lambda: client.get_run(run_id).last_heartbeat_at)
    relay.seen.clear()
    eventually(lambda: len(relay.seen) >= 2)
    assert {seen.path for seen in relay.seen} == {f"/v1/runs/{run_id}/heartbeat"}
