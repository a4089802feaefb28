# shellcheck shell=bash
# Throwaway database servers on loopback. Source this file, then call the server_* functions.
#
# A server NAME keeps its data, port, password, pid and log in $OUTCRY_SERVERS_DIR/NAME, so any
# script under with-servers can stop it and start it again on the same port and data.
#
# To add a server, define these and list it in with-servers:
#   NAME_install                  install it if it is missing
#   NAME_init DIR PASSWORD        create its data
#   NAME_exec DIR PORT            replace the shell with the server
#   NAME_ready DIR                succeed once it accepts connections
#   NAME_url PORT PASSWORD        print its URL

server_init() {
  local name=$1 dir=$OUTCRY_SERVERS_DIR/$1
  mkdir -m 700 "$dir"
  od -An -N12 -tx1 /dev/urandom | tr -d ' ' >"$dir/password"
  "${name}_init" "$dir" "$(<"$dir/password")" >"$dir/log" 2>&1 ||
    server_failed "$name" "could not be initialised"
}

# Returns once the server accepts connections.
server_start() {
  local name=$1 dir=$OUTCRY_SERVERS_DIR/$1 deadline=$((SECONDS + 120))
  [[ -f $dir/port ]] || free_port >"$dir/port"
  : >"$dir/log"
  "${name}_exec" "$dir" "$(<"$dir/port")" </dev/null >>"$dir/log" 2>&1 &
  echo $! >"$dir/pid"
  until "${name}_ready" "$dir"; do
    if ! is_running "$(<"$dir/pid")" || ((SECONDS > deadline)); then
      server_failed "$name" "did not start"
      return
    fi
    sleep 0.1
  done
}

# server_stop NAME [SIGNAL]: shuts down cleanly by default, and kills after 30 seconds.
server_stop() {
  local name=$1 dir=$OUTCRY_SERVERS_DIR/$1 deadline=$((SECONDS + 30)) clean=TERM pid
  [[ -f $dir/pid ]] || return 0
  pid=$(<"$dir/pid")
  # On TERM, PostgreSQL waits for its clients to leave.
  [[ $name != postgres* ]] || clean=INT
  kill -s "${2:-$clean}" "$pid" 2>/dev/null || true
  while is_running "$pid"; do
    ((SECONDS < deadline)) || kill -s KILL "$pid" 2>/dev/null || true
    sleep 0.1
  done
  rm "$dir/pid"
}

# server_kill NAME: kill -9 of the server and of every process that it has forked.
server_kill() {
  local dir=$OUTCRY_SERVERS_DIR/$1 children child
  [[ -f $dir/pid ]] || return 0
  # Stopped, it forks no more.
  kill -s STOP "$(<"$dir/pid")" 2>/dev/null || true
  children=$(grep -ls "^PPid:\s*$(<"$dir/pid")$" /proc/[0-9]*/status | cut -d/ -f3) || true
  for child in $children; do
    kill -s KILL "$child" 2>/dev/null || true
  done
  server_stop "$1" KILL
  for child in $children; do
    while is_running "$child"; do sleep 0.1; done
  done
  # PostgreSQL and MySQL would take a zombie for a server that still runs.
  rm -f "$dir/data/postmaster.pid" "$dir/socket.lock"
}

server_url() {
  local dir=$OUTCRY_SERVERS_DIR/$1
  "${1}_url" "$(<"$dir/port")" "$(<"$dir/password")"
}

server_failed() {
  echo "$1 $2. Its log ends with:" >&2
  tail -n 20 "$OUTCRY_SERVERS_DIR/$1/log" >&2
  return 1
}

# PostgreSQL

postgres_bin() {
  printf '%s\n' /usr/lib/postgresql/*/bin/initdb | sort -V | tail -n 1 | xargs dirname
}

postgres_install() {
  [[ -x $(postgres_bin)/initdb ]] || apt_install postgresql
}

# postgres_run DIR PROGRAM [ARG...]: replaces the shell. PostgreSQL refuses to run as root.
postgres_run() {
  local as_user=()
  ((EUID != 0)) || as_user=(setpriv --reuid=postgres --regid=postgres --clear-groups)
  cd "$1" && PGDATA=$1/data exec "${as_user[@]}" "$(postgres_bin)/$2" "${@:3}"
}

postgres_init() {
  ((EUID != 0)) || chown postgres: "$1" || return
  (postgres_run "$1" initdb --username=postgres --auth-host=scram-sha-256 --encoding=UTF8 --locale=C.UTF-8) &&
    (postgres_run "$1" postgres --single -c exit_on_error=on postgres) <<SQL
CREATE ROLE outcry LOGIN CREATEDB PASSWORD '$2'
CREATE DATABASE outcry OWNER outcry
SQL
}

postgres_exec() {
  postgres_run "$1" postgres -h 127.0.0.1 -p "$2" -c unix_socket_directories= -c max_connections=300
}

postgres_ready() {
  grep -q 'ready to accept connections' "$1/log"
}

postgres_url() {
  echo "jdbc:postgresql://127.0.0.1:$1/outcry?user=outcry&password=$2"
}

# MySQL

mysql_prefix=$HOME/.cache/outcry/mysql-8.4

mysql_installable() {
  [[ -x $mysql_prefix/bin/mysqld ]] || command -v micromamba >/dev/null
}

mysql_install() {
  if ! mysql_installable; then
    echo "MySQL is required: install micromamba, or set OUTCRY_MYSQL_URL." >&2
    return 1
  fi
  [[ -x $mysql_prefix/bin/mysqld ]] ||
    micromamba create -y -p "$mysql_prefix" -c conda-forge mysql-server=8.4 >&2
}

mysql_init() {
  mysql_family_init "$1" "$2" "$mysql_prefix/bin/mysqld" --initialize-insecure
}

# Without TLS, like the other servers, so that their timings compare.
mysql_exec() {
  mysql_family_exec "$1" "$2" "$mysql_prefix/bin/mysqld" --mysqlx=OFF --tls-version=
}

mysql_ready() {
  grep -q 'ready for connections' "$1/log"
}

mysql_url() {
  echo "jdbc:mysql://127.0.0.1:$1/outcry?user=outcry&password=$2&allowPublicKeyRetrieval=true"
}

# MariaDB

mariadb_install() {
  [[ -x /usr/sbin/mariadbd && -x /usr/bin/mariadb-install-db ]] || apt_install mariadb-server
}

mariadb_init() {
  mysql_family_init "$1" "$2" /usr/bin/mariadb-install-db --skip-test-db
}

mariadb_exec() {
  mysql_family_exec "$1" "$2" /usr/sbin/mariadbd
}

mariadb_ready() {
  mysql_ready "$1"
}

mariadb_url() {
  echo "jdbc:mariadb://127.0.0.1:$1/outcry?user=outcry&password=$2"
}

# Redis

redis_install() {
  command -v redis-server >/dev/null || apt_install redis-server
}

# It holds only locks, so it keeps nothing on disk.
redis_init() {
  printf '%s\n' "requirepass $2" 'bind 127.0.0.1' 'save ""' 'appendonly no' >"$1/redis.conf"
}

redis_exec() {
  exec redis-server "$1/redis.conf" --dir "$1" --port "$2"
}

redis_ready() {
  grep -q 'Ready to accept connections' "$1/log"
}

redis_url() {
  echo "redis://:$2@127.0.0.1:$1"
}

# Shared by MySQL and MariaDB

# mysql_family_init DIR PASSWORD PROGRAM [OPTION...]
mysql_family_init() {
  cat >"$1/init.sql" <<SQL
DROP USER IF EXISTS root@localhost;
CREATE DATABASE IF NOT EXISTS outcry CHARACTER SET utf8mb4;
CREATE USER IF NOT EXISTS outcry@'127.0.0.1' IDENTIFIED BY '$2';
GRANT ALL ON *.* TO outcry@'127.0.0.1';
SQL
  "$3" --no-defaults --user="$(id -un)" --datadir="$1/data" --tmpdir="$1" "${@:4}"
}

# mysql_family_exec DIR PORT PROGRAM [OPTION...]
mysql_family_exec() {
  exec "$3" --no-defaults --user="$(stat -c %U "$1")" --datadir="$1/data" --tmpdir="$1" --socket="$1/socket" \
    --bind-address=127.0.0.1 --port="$2" --skip-name-resolve --init-file="$1/init.sql" \
    --character-set-server=utf8mb4 --max-connections=300 "${@:4}"
}

# Helpers

apt_install() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q)
  if ! command -v apt-get >/dev/null; then
    echo "Cannot install $1 without apt-get: set the OUTCRY_*_URL of a running server instead." >&2
    return 1
  fi
  ((EUID == 0)) || apt=(sudo "${apt[@]}")
  "${apt[@]}" update >&2 && "${apt[@]}" install -y --no-install-recommends "$1" >&2
}

# Stays below the ephemeral range, so that no client takes the port while its server restarts.
free_port() {
  local port
  while port=$((10000 + RANDOM % 22000)); do
    grep -qs "$(printf ':%04X ' "$port")" /proc/net/tcp /proc/net/tcp6 ||
      grep -qsx "$port" "$OUTCRY_SERVERS_DIR"/*/port || break
  done
  echo "$port"
}

# Unlike `kill -0`, false for a zombie, which a container's init may never reap.
is_running() {
  grep -qs '^State:\s*[^Z[:space:]]' "/proc/$1/status"
}
