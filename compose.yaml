# Game Night on PostgreSQL and Redis, for a TLS proxy on the same machine. See docs/deploying.md.
services:
  web:
    build: .
    environment:
      DATABASE_URL: postgres://gamenight:${POSTGRES_PASSWORD:?}@postgres/gamenight
      REDIS_URL: redis://redis:6379/0
      GAMENIGHT_PUBLIC_URL: ${GAMENIGHT_PUBLIC_URL:?the address that guests will use}
      GAMENIGHT_COMMAND: docker compose run --rm web
      GAMENIGHT_PROXIES: "1"
      GAMENIGHT_SIGNUP: ${GAMENIGHT_SIGNUP:-on}
      # Phones cannot reach a container's own address.
      GAMENIGHT_WEBRTC: "off"
    volumes:
      - data:/data
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_started }
    command: serve --workers 2
    ports:
      - 127.0.0.1:8000:8000
    restart: unless-stopped
    stop_grace_period: 30s

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: gamenight
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username gamenight
      interval: 2s
      retries: 30
    volumes:
      - postgres:/var/lib/postgresql/data
    restart: unless-stopped

  redis:
    image: redis:8
    command: redis-server --save ""
    restart: unless-stopped

volumes:
  data:
  postgres:
