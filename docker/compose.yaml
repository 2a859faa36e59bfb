# Two web processes and two workers behind nginx, with PostgreSQL and Redis. See docs/operations.md.
name: claim-workspace

x-product: &product
  build: { context: .., dockerfile: docker/Dockerfile }
  restart: unless-stopped
  init: true
  cap_drop: [ALL]
  environment:
    DATABASE_URL: postgres://desk:${POSTGRES_PASSWORD:?Set it to letters and digits}@postgres/desk
    REDIS_URL: redis://redis
    CLAIM_WORKSPACE_URL: ${CLAIM_WORKSPACE_URL:-http://127.0.0.1:8000}
    # With no value here, each is passed on only if it is set.
    CLAIM_WORKSPACE_STORAGE:
    AWS_ENDPOINT_URL:
    AWS_DEFAULT_REGION:
    AWS_ACCESS_KEY_ID:
    AWS_SECRET_ACCESS_KEY:
  volumes: ["home:/data", "models:/models"]
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }

services:
  web:
    <<: *product
    command: [serve, --no-worker, --host, 0.0.0.0]
    deploy: { replicas: 2 }
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/readyz')"]
      interval: 10s
      start_period: 60s

  worker:
    <<: *product
    command: [worker]
    deploy: { replicas: 2 }

  proxy:
    image: nginxinc/nginx-unprivileged:1.28-alpine
    restart: unless-stopped
    ports: ["127.0.0.1:8000:8080"]
    volumes: ["./nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
    depends_on:
      web: { condition: service_healthy, restart: true }

  postgres:
    image: postgres:17-bookworm
    restart: unless-stopped
    command: [postgres, -c, max_connections=200]
    environment:
      POSTGRES_USER: desk
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it to letters and digits}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, desk]
      interval: 5s

  # It holds nothing that has to be kept: jobs are rows in the database.
  redis:
    image: redis:7.2-alpine
    restart: unless-stopped
    command: [redis-server, --save, ""]

volumes:
  home:
  models:
  database:
