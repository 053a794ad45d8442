# For `promtool test rules`. All is well for nine minutes, and then each thing goes wrong, once.
rule_files: [../../deploy/alerts.yml]
tests:
  - interval: 1m
    input_series:
      - { series: 'tiltyard_store_failures_total', values: 0x9 1x9 }
      - { series: 'tiltyard_internal_errors_total', values: 0x9 1x9 }
      - { series: 'tiltyard_commit_seconds_bucket{le="0.128"}', values: 0+10x9 90x9 }
      - { series: 'tiltyard_commit_seconds_bucket{le="0.512"}', values: 0+10x19 }
      - { series: 'tiltyard_commit_seconds_bucket{le="+Inf"}', values: 0+10x19 }
      - { series: 'tiltyard_queue_depth', values: 0x6 2000x12 }
      - { series: 'tiltyard_limited_total{limit="rate"}', values: 0+50x19 }
      - { series: 'tiltyard_limited_total{limit="seats"}', values: 0x9 1x9 }
      - { series: 'tiltyard_entities{kind="people"}', values: 1000000x9 1900000x9 }
      - { series: 'tiltyard_entities{kind="fighters"}', values: 1000000x19 }
      - { series: 'tiltyard_open_connections', values: 5x9 7600x9 }
      - { series: 'tiltyard_open_streams', values: 5x9 5600x9 }
    promql_expr_test:
      - { expr: count(ALERTS), eval_time: 9m, exp_samples: [] }
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 12m
        exp_samples:
          - { labels: '{alertname="TiltyardStoreFails"}', value: 1 }
          - { labels: '{alertname="TiltyardInternalError"}', value: 1 }
          - { labels: '{alertname="TiltyardSlowCommits"}', value: 1 }
          - { labels: '{alertname="TiltyardWritesQueue"}', value: 1 }
          - { labels: '{alertname="TiltyardRunsShort"}', value: 1 }
          - { labels: '{alertname="TiltyardWorldNearlyFull"}', value: 1 }
          - { labels: '{alertname="TiltyardConnectionsNearlyFull"}', value: 1 }
          - { labels: '{alertname="TiltyardSeatsNearlyFull"}', value: 1 }
