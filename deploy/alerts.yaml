# Prometheus rules for a scrape job named questbot. docs/monitoring.md shows how to load them.
groups:
  - name: questbot
    rules:
      - alert: QuestbotDown
        expr: up{job="questbot"} == 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: The bot does not answer. Read its log, and run questbot doctor.

      - alert: QuestbotUnhealthy
        expr: questbot_healthy == 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: The {{ $labels.check }} check is failing. /healthz says why.

      - alert: QuestbotSlowAnswers
        expr: >-
          1 - rate(questbot_answer_seconds_bucket{le="1.5"}[10m])
          / ignoring (le) rate(questbot_answer_seconds_count[10m]) > 0.05
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Over one answer in twenty takes more than 1.5 s. Check the CPU and the disk.

      - alert: QuestbotErrors
        expr: increase(questbot_errors_total[15m]) > 5
        labels: {severity: warning}
        annotations:
          summary: Errors keep coming. Read the log.

      - alert: QuestbotNearBan
        expr: >-
          sum without (scope) (increase(questbot_rate_limits_total{scope!="shared"}[10m]))
          + increase(questbot_refused_requests_total[10m]) > 1000
        labels: {severity: critical}
        annotations:
          summary: Discord is refusing many requests. It bans an address at 10,000 in ten minutes.

      - alert: QuestbotBudgetFull
        expr: questbot_budget_waiting > 100
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Boards are queuing for Discord's limit on requests.

      - alert: QuestbotBackupOld
        expr: time() - questbot_last_backup_timestamp_seconds > 26 * 3600
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: The daily backup is missing. questbot doctor says why.
