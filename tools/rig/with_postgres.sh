#!/usr/bin/env bash
# Run a command with a private, throw-away PostgreSQL.
#   with_postgres.sh COMMAND [ARG...]
# COMMAND gets POSTGRES_URL, for a user who may create databases, and PGHOST and PGUSER for psql.
# The server listens only on a socket in a private folder, and does not wait for the disk.
# Debian packages: postgresql
set -euo pipefail
[[ $# -gt 0 ]] || { echo "usage: with_postgres.sh COMMAND [ARG...]" >&2; exit 2; }

# Debian keeps the server's programs off the PATH.
initdb=$({ compgen -G '/usr/lib/postgresql/*/bin/initdb' || command -v initdb; } | sort -V | tail -n 1) ||
    { echo "PostgreSQL is not installed: initdb was not found" >&2; exit 1; }
bin=$(dirname "$initdb")

# Under /tmp, since a socket's path must be short and its owner must be able to reach it.
dir=$(mktemp -d /tmp/postgres.XXXXXX)
owner=()
if [[ $EUID -eq 0 ]]; then
    # PostgreSQL refuses to run as root.
    chown nobody "$dir"
    owner=(setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups)
fi
as_owner() { (cd "$dir" && "${owner[@]}" "$bin/$1" --pgdata=data "${@:2}") >>"$dir/setup.log" 2>&1 </dev/null; }
trap 'as_owner pg_ctl stop --mode=immediate || true; rm -rf "$dir"' EXIT

export PGHOST=$dir PGPORT=5432 PGUSER=upright
export POSTGRES_URL="postgres://$PGUSER@${dir//\//%2F}/postgres"
if ! as_owner initdb --username="$PGUSER" --auth=trust --no-sync --no-locale --encoding=UTF8 ||
    ! as_owner pg_ctl start --options="-k $dir -c listen_addresses= -c fsync=off -c max_connections=500"; then
    cat "$dir/setup.log" >&2
    exit 1
fi
"$@"
