# Alerts for Prometheus: list this file under `rule_files`. Windows span several scrapes at its
# default of one a minute. The last three take the default limits: change them with the flags.
groups:
  - name: tiltyard
    rules:
      - alert: TiltyardStoreFails
        expr: increase(tiltyard_store_failures_total[5m]) > 0
        annotations:
          summary: Writes are refused. The log says whether the disk is full or the database is away.
      - alert: TiltyardInternalError
        expr: increase(tiltyard_internal_errors_total[5m]) > 0
        annotations:
          summary: A bug. The log has the request's id.
      - alert: TiltyardSlowCommits
        expr: histogram_quantile(0.99, rate(tiltyard_commit_seconds_bucket[5m])) > 0.25
        annotations:
          summary: The disk or the database is slow, and every write waits for it.
      - alert: TiltyardWritesQueue
        expr: min_over_time(tiltyard_queue_depth[5m]) > 1000
        annotations:
          summary: Writes come faster than this world can take them.
      - alert: TiltyardRunsShort
        expr: increase(tiltyard_limited_total{limit!~"rate|sign_ups"}[5m]) > 0
        annotations:
          summary: Clients are refused or made to give way. The log says who.
      - alert: TiltyardWorldNearlyFull
        expr: sum without (kind) (tiltyard_entities{kind!="fighters"}) > 0.9 * 2000000
        annotations:
          summary: The world nears --max-entities.
      - alert: TiltyardConnectionsNearlyFull
        expr: tiltyard_open_connections > 0.9 * 8000
        annotations:
          summary: Connections near --max-connections.
      - alert: TiltyardSeatsNearlyFull
        expr: tiltyard_open_streams > 0.9 * 6000
        annotations:
          summary: Streams and long polls near their limit.
