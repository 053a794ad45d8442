#!/usr/bin/env bash
# Sourced by scripts that drive the binary in TILTYARD_BIN: a scratch folder, a server on a free port,
# a few calls to it, and the end of every background job when the script exits.

binary=$(realpath "${TILTYARD_BIN:?set it to the path of the tiltyard binary}")
scratch=$(mktemp -d)
# The caller's own settings must not point a script at their world.
unset PORT "${!TILTYARD_@}"
export no_proxy=127.0.0.1

clean_up() {
    jobs -p | xargs -r kill 2>/dev/null || true
    wait
    rm -rf "$scratch"
}
trap clean_up EXIT

fail() {
    echo "error: $1" >&2
    exit 1
}

# eventually WHAT COMMAND...: waits up to half a minute for the command to succeed.
eventually() {
    local deadline=$((SECONDS + 30))
    until "${@:2}" >/dev/null; do
        ((SECONDS < deadline)) || fail "gave up waiting until $1"
        sleep 0.1
    done
}

# serve FLAG...: starts a server in the scratch folder, and sets $url and $server (its process id).
serve() {
    : >"$scratch/server.out"
    (cd "$scratch" && TILTYARD_LISTEN=127.0.0.1:0 exec "$binary" "$@" >server.out) &
    # shellcheck disable=SC2034 # for the caller
    server=$!
    eventually "the server listens" grep -q http:// "$scratch/server.out"
    url=$(grep -o 'http://.*' "$scratch/server.out")
}

api() { curl --silent --show-error --fail --max-time 10 "$@"; }

# fighter NAME: makes one at $url, and prints its id.
fighter() { api "$url/fighters" -d "{\"name\": \"$1\", \"age\": 30, \"wealth\": 50}" | jq -r .id; }

# Prints the answer to a fight between two new fighters.
a_fight() { api "$url/fighters/$(fighter Ada)/challenges" -d "{\"opponent\": \"$(fighter Bo)\", \"skill\": \"spear\"}"; }
