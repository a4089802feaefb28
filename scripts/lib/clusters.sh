# shellcheck shell=bash
# Throwaway set-ups of more than one server, on loopback. Source servers.sh first.

# setting NAME FILE: prints something that a server keeps in its folder, such as its port.
setting() {
  cat "$OUTCRY_SERVERS_DIR/$1/$2"
}

# PgBouncer in transaction mode, in front of the server named postgres

pgbouncer_install() {
  [[ -x /usr/sbin/pgbouncer ]] || apt_install pgbouncer
}

# Its clients outnumber its connections, which it uses in turn, so that no client keeps one by luck.
pgbouncer_init() {
  cp "$OUTCRY_SERVERS_DIR/postgres/password" "$1/password"
  free_port >"$1/port"
  echo "\"outcry\" \"$(<"$1/password")\"" >"$1/users"
  cat >"$1/pgbouncer.ini" <<INI
[databases]
outcry = host=127.0.0.1 port=$(setting postgres port)
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = $(<"$1/port")
unix_socket_dir =
auth_type = scram-sha-256
auth_file = $1/users
pool_mode = transaction
default_pool_size = 8
server_round_robin = 1
max_client_conn = 300
ignore_startup_parameters = extra_float_digits
INI
  ((EUID != 0)) || chown -R postgres: "$1"
}

pgbouncer_exec() {
  local as_user=()
  ((EUID != 0)) || as_user=(--user=postgres)
  exec /usr/sbin/pgbouncer "${as_user[@]}" "$1/pgbouncer.ini"
}

pgbouncer_ready() {
  grep -q 'process up' "$1/log"
}

pgbouncer_url() {
  echo "$(postgres_url "$1" "$2")&prepareThreshold=0"
}

# A PostgreSQL primary with a synchronous standby: the servers postgres and postgres2, in either role

postgres2_exec() { postgres_exec "$@"; }
postgres2_ready() { postgres_ready "$@"; }

pair_start() {
  local first=$OUTCRY_SERVERS_DIR/postgres second=$OUTCRY_SERVERS_DIR/postgres2
  server_init postgres
  (postgres_run "$first" postgres --single postgres) <<<'ALTER ROLE outcry REPLICATION' &>"$first/log"
  echo "synchronous_standby_names = '*'" >>"$first/data/postgresql.conf"
  server_start postgres
  mkdir -m 700 "$second"
  chown --reference="$first" "$second"
  pair_follow postgres2 postgres
}

pair_url() {
  local hosts
  hosts=127.0.0.1:$(setting postgres port),127.0.0.1:$(setting postgres2 port)
  echo "jdbc:postgresql://$hosts/outcry?user=outcry&password=$(setting postgres password)&targetServerType=primary"
}

# Kills the primary, promotes the standby, and makes a new standby in the dead one's place.
pair_fail_over() {
  local primary=postgres standby=postgres2
  [[ -f $OUTCRY_SERVERS_DIR/$standby/data/standby.signal ]] || primary=postgres2 standby=postgres
  server_kill "$primary"
  (postgres_run "$OUTCRY_SERVERS_DIR/$standby" pg_ctl promote --silent)
  pair_follow "$primary" "$standby"
}

# pair_follow STANDBY PRIMARY: makes a standby from a copy of the primary, whose commits wait until there is one.
pair_follow() {
  local dir=$OUTCRY_SERVERS_DIR/$1 source
  source="host=127.0.0.1 port=$(setting "$2" port) user=outcry password=$(setting postgres password)"
  rm -rf "$dir/data"
  (postgres_run "$dir" pg_basebackup --dbname="$source" --pgdata=data --write-recovery-conf --checkpoint=fast --no-sync)
  # A standby never says what a primary does when it is ready.
  (
    postgres_ready() { grep -q 'started streaming WAL' "$1/log"; }
    server_start "$1"
  )
}

# A MariaDB Galera cluster: the servers galera1, galera2 and galera3

galera_nodes=(galera1 galera2 galera3)
for node in "${galera_nodes[@]}"; do
  eval "${node}_exec() { galera_exec \"\$@\"; }; ${node}_ready() { galera_ready \"\$@\"; }"
done

galera_install() {
  mariadb_install
  [[ -f /usr/lib/galera/libgalera_smm.so ]] || apt_install galera-4
}

galera_start() {
  local first=$OUTCRY_SERVERS_DIR/galera1 node channel
  server_init mariadb
  server_start mariadb
  server_stop mariadb
  for node in "${galera_nodes[@]}"; do
    mkdir -m 700 "$OUTCRY_SERVERS_DIR/$node" "$OUTCRY_SERVERS_DIR/$node/data"
    for channel in group catch-up snapshot; do
      mkdir "$OUTCRY_SERVERS_DIR/$node-$channel"
      free_port >"$OUTCRY_SERVERS_DIR/$node-$channel/port"
    done
    : >"$OUTCRY_SERVERS_DIR/$node/init.sql"
  done
  mv "$OUTCRY_SERVERS_DIR/mariadb/data" "$first"
  # Under root, the rsync daemon that fills a new node gives up the right to write its files.
  ((EUID != 0)) || chown -R mysql: "$OUTCRY_SERVERS_DIR"/galera?
  galera_founding=1 server_start galera1
  server_start galera2
  server_start galera3
}

galera_exec() {
  local name=${1##*/} node members=
  for node in "${galera_nodes[@]}"; do
    members+=${members:+,}127.0.0.1:$(setting "$node-group" port)
  done
  cd "$1" && mysql_family_exec "$1" "$2" /usr/sbin/mariadbd ${galera_founding:+--wsrep-new-cluster} \
    --binlog-format=ROW --innodb-autoinc-lock-mode=2 --wsrep-on=ON \
    --wsrep-provider=/usr/lib/galera/libgalera_smm.so --wsrep-cluster-address="gcomm://$members" \
    --wsrep-node-name="$name" --wsrep-node-address=127.0.0.1 --wsrep-sst-method=rsync \
    --wsrep-sst-receive-address="127.0.0.1:$(setting "$name-snapshot" port)" \
    --wsrep-provider-options="gmcast.listen_addr=tcp://127.0.0.1:$(setting "$name-group" port);ist.recv_addr=127.0.0.1:$(setting "$name-catch-up" port)"
}

galera_ready() {
  mysql_ready "$1" && grep -q 'Synchronized with group' "$1/log"
}

# The driver gives each new connection to another node.
galera_url() {
  local node hosts=
  for node in "${galera_nodes[@]}"; do
    hosts+=${hosts:+,}127.0.0.1:$(setting "$node" port)
  done
  echo "jdbc:mariadb:loadbalance://$hosts/outcry?user=outcry&password=$(setting mariadb password)"
}
