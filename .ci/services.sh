# A throwaway PostgreSQL and Redis in $scratch, on free loopback ports. Sourced by .ci/run.

postgres_bin=$(ls -d /usr/lib/postgresql/*/bin | sort -V | tail -n 1)

free_port() { python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])'; }

# PostgreSQL refuses to run as root.
postgres() {
  local program=("$postgres_bin/$1" -D "$scratch/postgres" "${@:2}")
  if [ "$(id -u)" = 0 ]; then (cd / && runuser -u postgres -- "${program[@]}"); else "${program[@]}"; fi
}

start_services() {
  local port
  chmod 755 "$scratch"
  mkdir "$scratch/postgres"
  [ "$(id -u)" != 0 ] || chown postgres "$scratch/postgres"
  postgres initdb --auth trust --username postgres --encoding UTF8 --locale C.UTF-8 >/dev/null
  port=$(free_port)
  postgres pg_ctl start --silent --log "$scratch/postgres/log" \
    --options "-p $port -c listen_addresses=127.0.0.1 -c unix_socket_directories='' -c fsync=off"
  postgres_url=postgres://postgres@127.0.0.1:$port

  port=$(free_port)
  redis-server --bind 127.0.0.1 --port "$port" --save '' --dir "$scratch" >/dev/null &
  redis_pid=$!
  redis_url=redis://127.0.0.1:$port
}

stop_services() {
  [ -z "${redis_pid:-}" ] || kill "$redis_pid"
  postgres pg_ctl stop --silent --mode fast || true
}
