# Put POSTGRES_PASSWORD, and any settings from docs/operators/settings.md, in a file named .env beside this one.
name: beanbelt

services:
  app:
    build: .
    init: true
    restart: unless-stopped
    # Requests in progress get 15 seconds.
    stop_grace_period: 20s
    depends_on:
      database:
        condition: service_healthy
    env_file:
      - path: .env
        required: false
    environment:
      HOST: 0.0.0.0
      PORT: 4000
      DATA_DIR: /data
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost:${PORT:-4000}}
      DATABASE_URL: postgresql://beanbelt@database/beanbelt
      # Apart from the address, so that it needs no escaping.
      PGPASSWORD: &password ${POSTGRES_PASSWORD:?Put a long random one in .env}
    ports:
      - 127.0.0.1:${PORT:-4000}:4000
    volumes:
      - files:/data

  database:
    image: postgres:17
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: beanbelt
      POSTGRES_PASSWORD: *password
    healthcheck:
      # By TCP, which the image keeps closed while it is still setting the database up.
      test: [CMD, pg_isready, --quiet, --host=127.0.0.1, --username=beanbelt]
      interval: 5s
      timeout: 5s
      start_period: 60s
    volumes:
      - database:/var/lib/postgresql/data

volumes:
  database:
  files:
