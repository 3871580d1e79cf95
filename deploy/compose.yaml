# runtally, PostgreSQL and Redis on one machine. See docs/how-to/deploy.md.
name: runtally

services:
  runtally:
    image: runtally:0.1.0
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      RUNTALLY_DATABASE_URL: postgresql://runtally:${POSTGRES_PASSWORD:?set it to letters and digits, in deploy/.env}@postgres/runtally
      RUNTALLY_REDIS_URL: redis://redis
      RUNTALLY_PUBLIC_URL: ${RUNTALLY_PUBLIC_URL:-http://127.0.0.1:8000}
    ports:
      - 127.0.0.1:8000:8000
    networks: [default, data]
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_started
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 30s
    restart: unless-stopped

  postgres:
    image: postgres:18
    command: [postgres, -c, shared_buffers=256MB, -c, max_wal_size=2GB]
    environment:
      POSTGRES_USER: runtally
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it to letters and digits, in deploy/.env}
    volumes:
      - postgres:/var/lib/postgresql
    networks: [data]
    shm_size: 256mb
    healthcheck:
      # Check over TCP: during initialisation, PostgreSQL already answers on its Unix socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=runtally]
      interval: 2s
      retries: 60
    restart: unless-stopped

  redis:
    image: valkey/valkey:8
    command: [valkey-server, --save, "", --maxmemory, 128mb, --maxmemory-policy, allkeys-lru]
    networks: [data]
    restart: unless-stopped

networks:
  data:
    internal: true

volumes:
  postgres:
