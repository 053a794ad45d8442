# Two nodes on one PostgreSQL, behind a proxy on http://127.0.0.1:8080. See docs/operations.md.
#
#     echo "POSTGRES_PASSWORD=$(openssl rand -hex 16)" > .env
#     docker compose up --build

x-node: &node
  build: .
  environment:
    TILTYARD_STORE: postgres://tiltyard:${POSTGRES_PASSWORD:?set it in .env}@postgres/tiltyard
    TILTYARD_ADMIN_TOKEN: ${TILTYARD_ADMIN_TOKEN:-}
    # Left empty, the rules that are stored stand.
    TILTYARD_RULES: ${TILTYARD_RULES:-}
    # The nodes publish no port, so whatever reaches them from a private network is the proxy.
    TILTYARD_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    TILTYARD_LOG_FORMAT: json
  read_only: true
  restart: unless-stopped
  depends_on:
    postgres:
      condition: service_healthy

services:
  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: tiltyard
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the image's set-up runs a passing server that has only a socket.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "tiltyard"]
      interval: 2s
      retries: 30
    restart: unless-stopped

  node1: *node
  node2: *node

  proxy:
    # `resolve` needs 1.27.3 or later.
    image: nginx:1.28
    ports:
      - "127.0.0.1:8080:8080"
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
    restart: unless-stopped
    depends_on:
      node1:
        condition: service_healthy
      node2:
        condition: service_healthy

volumes:
  postgres:
