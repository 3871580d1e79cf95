"""The faults. Each function injects one, and then restores what it broke."""

import signal
import time

import httpx

from tests.chaos.proxy import CUT_AFTER, CUT_BEFORE, HOLD, at_charge, at_commit, in_statement

# The load's runs are lost after this long without a heartbeat. The outages here last longer.
HEARTBEAT_TIMEOUT_S = 4


def kill_a_replica(deployment, _probes, _size):
    """Kills it just as PostgreSQL receives its COMMIT, so it never learns the result."""
    replica = deployment.replicas[0]
    replica.proxy.inject(at_commit, HOLD)
    replica.send_signal(signal.SIGSTOP)
    replica.proxy.release()
    replica.kill()
    replica.start()


def freeze_a_replica(deployment, probes, size):
    """Freezes it mid-statement, holding the workspace's lock, until the other replica can write."""
    replica = deployment.replicas[0]
    replica.proxy.inject(in_statement, HOLD)
    replica.send_signal(signal.SIGSTOP)
    probes.wait_for_replica(1, time.monotonic() + 1)
    time.sleep(size.linger_s)
    replica.send_signal(signal.SIGCONT)
    replica.proxy.release()


def partition_a_replica_from_postgresql(deployment, probes, size):
    """Stops its packets just before a commit, without closing the connections."""
    proxy = deployment.replicas[1].proxy
    proxy.inject(at_commit, HOLD)
    probes.wait_for_replica(0, time.monotonic() + 1)
    time.sleep(size.linger_s)
    proxy.release()


def crash_postgresql(deployment, _probes, size):
    deployment.servers.postgres.kill()
    time.sleep(HEARTBEAT_TIMEOUT_S + size.linger_s)
    deployment.servers.postgres.start()


def kill_and_empty_redis(deployment, probes, size):
    """It keeps nothing on disk, so it comes back empty."""
    deployment.servers.redis.kill()
    probes.wait_for_every_replica()
    time.sleep(size.linger_s)
    deployment.servers.redis.start()


def cut_connections_around_commits(deployment, _probes, size):
    """Loses, in turn, a COMMIT, PostgreSQL's reply to one, and a reply to the caller."""
    for turn in range(size.cuts):
        deployment.replicas[turn % 2].proxy.inject(at_commit, CUT_BEFORE)
        deployment.replicas[turn % 2].proxy.inject(at_commit, CUT_AFTER)
        deployment.client_proxy.inject(at_charge, CUT_AFTER)


def restart_the_replicas_in_turn(deployment, _probes, _size):
    for replica in deployment.replicas:
        assert replica.stop() == 0
        replica.start()


def kill_every_replica(deployment, _probes, _size):
    """Keeps them down for about one heartbeat timeout, near the shortest time that is an outage."""
    for replica in deployment.replicas:
        replica.kill()
    time.sleep(HEARTBEAT_TIMEOUT_S / 2)
    for replica in deployment.replicas:
        replica.launch()
    for replica in deployment.replicas:
        replica.wait_until_ready()


def promote_a_standby(deployment, probes, _size):
    """Kills the primary permanently, and promotes its synchronous standby after a delay."""
    deployment.standby.follow(deployment.servers.postgres)
    probes.wait_for_every_replica()
    deployment.servers.postgres.kill()
    time.sleep(HEARTBEAT_TIMEOUT_S)
    for url in deployment.urls:
        reply = httpx.get(f"{url}/readyz", verify=False, trust_env=False)
        assert reply.status_code == 503, "A replica is ready with only a standby"
    deployment.standby.promote()


# No write can succeed while one of these lasts.
OUTAGES = (crash_postgresql, kill_every_replica, promote_a_standby)
COMMON = (
    kill_a_replica,
    freeze_a_replica,
    crash_postgresql,
    kill_and_empty_redis,
    cut_connections_around_commits,
    restart_the_replicas_in_turn,
)
# The promotion comes last: the other faults act on the first primary and the proxies to it.
ALL = (*COMMON, partition_a_replica_from_postgresql, kill_every_replica, promote_a_standby)
