# From the checkout, with the token in .env: docker compose -f deploy/compose.yaml up -d --build
name: questbot

services:
  questbot:
    build: ..
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    env_file: ../.env
    environment:
      # Inside the container. The line under `ports` keeps it to this machine.
      QUESTBOT_MONITOR: 0.0.0.0:9100
    ports:
      - 127.0.0.1:9100:9100
    volumes:
      - data:/data
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local # which rotates the log

volumes:
  data:
    name: questbot
