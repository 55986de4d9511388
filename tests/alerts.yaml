# For `promtool test rules`: a bot that is well for half an hour, and then ill in every way.
rule_files: [../deploy/alerts.yaml]
tests:
  - interval: 1m
    input_series:
      - series: 'up{job="questbot"}'
        values: '1+0x30 0+0x30'
      - series: 'questbot_healthy{job="questbot",check="database"}'
        values: '1+0x30 0+0x30'
      - series: 'questbot_answer_seconds_bucket{job="questbot",le="1.5"}'
        values: '0+100x30 3050+50x30'
      - series: 'questbot_answer_seconds_count{job="questbot"}'
        values: '0+100x61'
      - series: 'questbot_errors_total{job="questbot"}'
        values: '0+0x30 1+1x30'
      - series: 'questbot_rate_limits_total{job="questbot",scope="user"}'
        values: '0+1x30 100+100x30'
      - series: 'questbot_refused_requests_total{job="questbot"}'
        values: '0+0x30 50+50x30'
      - series: 'questbot_budget_waiting{job="questbot"}'
        values: '3+0x30 500+0x30'
      - series: 'questbot_last_backup_timestamp_seconds{job="questbot"}'
        values: '0+0x30 -100000+0x30'
    promql_expr_test:
      - expr: ALERTS
        eval_time: 30m
        exp_samples: []
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 60m
        exp_samples:
          - {labels: '{alertname="QuestbotDown"}', value: 1}
          - {labels: '{alertname="QuestbotUnhealthy"}', value: 1}
          - {labels: '{alertname="QuestbotSlowAnswers"}', value: 1}
          - {labels: '{alertname="QuestbotErrors"}', value: 1}
          - {labels: '{alertname="QuestbotNearBan"}', value: 1}
          - {labels: '{alertname="QuestbotBudgetFull"}', value: 1}
          - {labels: '{alertname="QuestbotBackupOld"}', value: 1}
