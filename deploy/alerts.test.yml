# promtool test rules deploy/alerts.test.yml
rule_files: [alerts.yml]
evaluation_interval: 1m

tests:
  - name: A healthy service without Redis fires no alert, even with a replica down
    interval: 1m
    input_series:
      - {series: 'up{job="runtally", instance="a"}', values: 1x20}
      - {series: 'up{job="runtally", instance="b"}', values: 0x20}
      - {series: 'runtally_database_up{job="runtally", instance="a"}', values: 1x20}
      - {series: 'runtally_database_errors_total{job="runtally", cause="disk_full"}', values: 0x20}
      - {series: 'runtally_database_errors_total{job="runtally", cause="connection_limit"}', values: 0x5 9x14}
      - {series: 'runtally_database_errors_total{job="runtally", cause="timeout"}', values: 0+1x20}
      - {series: 'runtally_requests_total{job="runtally", status="200"}', values: 0+1000x20}
      - {series: 'runtally_requests_total{job="runtally", status="429"}', values: 0+1000x20}
      - {series: 'runtally_requests_total{job="runtally", status="503"}', values: 0+10x20}
      - {series: 'runtally_reaper_lag_seconds{job="runtally", instance="a"}', values: 2x20}
      - {series: 'runtally_requests_shed_total{job="runtally", instance="a"}', values: 0x15 50x4}
      - {series: 'runtally_lock_wait_seconds_bucket{job="runtally", le="0.25"}', values: 0+999x20}
      - {series: 'runtally_lock_wait_seconds_bucket{job="runtally", le="1.0"}', values: 0+1000x20}
      - {series: 'runtally_lock_wait_seconds_bucket{job="runtally", le="+Inf"}', values: 0+1000x20}
      - {series: 'runtally_redis_up{job="runtally", instance="a"}', values: 0x20}
      - {series: 'runtally_redis_configured{job="runtally", instance="a"}', values: 0x20}
      - {series: 'runtally_frozen_backends_ended_total{job="runtally", instance="a"}', values: 3x20}
    promql_expr_test:
      - {expr: 'count_over_time(ALERTS{alertstate="firing"}[20m])', eval_time: 20m, exp_samples: []}

  - name: Each fault fires its alert
    interval: 1m
    input_series:
      - {series: 'up{job="runtally", instance="a"}', values: 0x20}
      - {series: 'runtally_database_up{job="runtally", instance="a"}', values: 0x20}
      - {series: 'runtally_database_errors_total{job="runtally", cause="disk_full"}', values: 0x17 1x2}
      - {series: 'runtally_database_errors_total{job="runtally", cause="connection_limit"}', values: 0+5x20}
      - {series: 'runtally_requests_total{job="runtally", status="200"}', values: 0+1000x20}
      - {series: 'runtally_requests_total{job="runtally", status="503"}', values: 0+50x20}
      - {series: 'runtally_reaper_lag_seconds{job="runtally", instance="a"}', values: 0+60x20}
      - {series: 'runtally_requests_shed_total{job="runtally", instance="a"}', values: 0+50x20}
      - {series: 'runtally_lock_wait_seconds_bucket{job="runtally", le="0.25"}', values: 0+900x20}
      - {series: 'runtally_lock_wait_seconds_bucket{job="runtally", le="1.0"}', values: 0+1000x20}
      - {series: 'runtally_lock_wait_seconds_bucket{job="runtally", le="+Inf"}', values: 0+1000x20}
      - {series: 'runtally_redis_up{job="runtally", instance="a"}', values: 0x20}
      - {series: 'runtally_redis_configured{job="runtally", instance="a"}', values: 1x20}
      - {series: 'runtally_frozen_backends_ended_total{job="runtally", instance="a"}', values: 0x15 1x4}
    promql_expr_test:
      - expr: count by (alertname, severity) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples:
          - {labels: '{alertname="RuntallyDown", severity="page"}', value: 1}
          - {labels: '{alertname="RuntallyDatabaseDown", severity="page"}', value: 1}
          - {labels: '{alertname="RuntallyDatabaseDiskFull", severity="page"}', value: 1}
          - {labels: '{alertname="RuntallyDatabaseConnectionLimit", severity="ticket"}', value: 1}
          - {labels: '{alertname="RuntallyErrors", severity="page"}', value: 1}
          - {labels: '{alertname="RuntallyReaperBehind", severity="page"}', value: 1}
          - {labels: '{alertname="RuntallyShedding", severity="ticket"}', value: 1}
          - {labels: '{alertname="RuntallyLockWaits", severity="ticket"}', value: 1}
          - {labels: '{alertname="RuntallyRedisDown", severity="ticket"}', value: 1}
          - {labels: '{alertname="RuntallyFrozenProcess", severity="ticket"}', value: 1}
