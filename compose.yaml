# Two servers on PostgreSQL, behind Caddy, which gets its own certificate. See docs/hosting.md.
services:
  proxy:
    image: caddy:2
    configs:
      - source: caddy
        target: /etc/caddy/Caddyfile
    ports: ["80:80", "443:443"]
    volumes: ["certificates:/data"]
    depends_on: [tia]
    restart: unless-stopped

  tia:
    build: .
    deploy:
      replicas: 2
    environment:
      TIA_DB: postgresql://tia@database/tia
      PGPASSWORD: ${TIA_DB_PASSWORD:?choose a password for the database}
      TIA_PUBLIC_URL: https://${TIA_DOMAIN:?name the domain that points at this machine}
      # The network below. With "*" a visitor's own X-Forwarded-For would be believed.
      FORWARDED_ALLOW_IPS: 172.29.84.0/24
    depends_on:
      database:
        condition: service_healthy
    init: true
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: tia
      POSTGRES_PASSWORD: ${TIA_DB_PASSWORD}
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "tia"]
      interval: 2s
      retries: 30
    volumes: ["database:/var/lib/postgresql/data"]
    restart: unless-stopped

configs:
  caddy:
    content: |
      ${TIA_DOMAIN} {
        reverse_proxy {
          dynamic a tia 8410
          lb_try_duration 5s
          # Tía closes an idle connection after 25 seconds, and the proxy must let go first.
          transport http {
            keepalive 15s
          }
        }
      }

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.84.0/24

volumes:
  certificates:
  database:
