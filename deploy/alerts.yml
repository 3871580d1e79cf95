# Prometheus alert rules. docs/how-to/operations.md says what to do about each.
# They expect one scrape target per replica, in a job named runtally.
# Check a change with: promtool test rules deploy/alerts.test.yml
groups:
  - name: runtally
    rules:
      - alert: RuntallyDown
        expr: absent(up{job="runtally"} == 1)
        for: 2m
        labels: {severity: page}
        annotations:
          summary: No replica can be scraped.

      - alert: RuntallyDatabaseDown
        expr: runtally_database_up == 0
        for: 1m
        labels: {severity: page}
        annotations:
          summary: "{{ $labels.instance }} cannot reach a writable PostgreSQL."

      - alert: RuntallyDatabaseDiskFull
        expr: sum by (job) (increase(runtally_database_errors_total{cause="disk_full"}[5m])) > 0
        labels: {severity: page}
        annotations:
          summary: PostgreSQL's disk is full.

      - alert: RuntallyDatabaseConnectionLimit
        expr: sum by (job) (rate(runtally_database_errors_total{cause="connection_limit"}[5m])) > 0
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: PostgreSQL keeps rejecting connections at its limit.

      - alert: RuntallyErrors
        expr: |
          sum by (job) (rate(runtally_requests_total{status=~"5.."}[5m]))
            / sum by (job) (rate(runtally_requests_total[5m])) > 0.02
        for: 5m
        labels: {severity: page}
        annotations:
          summary: Over 2% of requests fail with a 5xx.

      - alert: RuntallyReaperBehind
        expr: max by (job) (runtally_reaper_lag_seconds) > 30
        for: 5m
        labels: {severity: page}
        annotations:
          summary: Overdue runs are not being ended.

      - alert: RuntallyShedding
        expr: rate(runtally_requests_shed_total[2m]) > 0
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.instance }} is overloaded and keeps shedding requests."

      - alert: RuntallyLockWaits
        expr: |
          histogram_quantile(0.99, sum by (job, le) (rate(runtally_lock_wait_seconds_bucket[5m]))) > 0.5
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: Commits wait over half a second for their workspace's lock.

      - alert: RuntallyRedisDown
        expr: runtally_redis_up == 0 and runtally_redis_configured == 1
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.instance }} cannot reach Redis."

      - alert: RuntallyFrozenProcess
        expr: sum by (job) (increase(runtally_frozen_backends_ended_total[15m])) > 0
        labels: {severity: ticket}
        annotations:
          summary: A process froze while it held a workspace's lock.
