#!/usr/bin/env bash
# A tour of the whole game with curl and jq. It stops at the first answer that is not as expected.
#
#     examples/tour.sh [URL]
#
# The server is at URL, else $TILTYARD_URL, else http://127.0.0.1:8080, under the classic rules.
# With TILTYARD_ADMIN_TOKEN set, the tour shows the admin's routes too.
set -euo pipefail

url=${1:-${TILTYARD_URL:-http://127.0.0.1:8080}}
url=${url%/}
# Players and people are unique by name, so each tour takes names of its own.
run=$RANDOM$RANDOM
token=

chapter() { printf '\n== %s\n' "$1"; }

fail() {
    printf '\nThe tour failed: %s\n%s\n' "$1" "${answer:-}" >&2
    exit 1
}

# call STATUS METHOD PATH [BODY [CURL_OPTION...]]
# Makes one request as the holder of $token, prints its summary, and leaves its body in $answer.
call() {
    local status=$1 method=$2 path=$3 body=${4:-} reply
    answer=
    reply=$(curl -sS --max-time 30 -w '\n%{http_code}' -X "$method" "$url$path" \
        ${token:+-H "Authorization: Bearer $token"} ${body:+-d "$body"} "${@:5}") ||
        fail "no answer from $url. Is the server running?"
    answer=${reply%$'\n'*}
    [[ ${reply##*$'\n'} == "$status" ]] || fail "$method $path answered ${reply##*$'\n'}, not $status"
    echo "$method $path -> $status"
    jq -r '.summary // .detail // empty | "    " + .' <<<"$answer"
}

# Parts of the last answer, by jq filter.
field() { jq -r "$1" <<<"$answer"; }
show() { field "$1" | sed 's/^/    /'; }
expect() { [[ $(field "$1") == true ]] || fail "expected $1"; }

# fighter NAME KIND WEALTH SPEAR_LEVEL
fighter() {
    call 201 POST /fighters \
        "{\"name\": \"$1 $run\", \"kind\": \"$2\", \"age\": 30, \"wealth\": $3, \"skills\": {\"spear\": $4}}"
}

# challenge CHALLENGER OPPONENT
challenge() { call 201 POST "/fighters/$1/challenges" "{\"opponent\": \"$2\", \"skill\": \"spear\"}"; }

chapter "The world"
call 200 GET /rules
[[ $(field '.entry.access != "invite" and .entry.max_wealth == 0') == true ]] ||
    answer='' fail "it needs a server under the classic rules"
call 200 GET '/events?order=newest&limit=1'
start=$(field '.items[0].seq // 0')

chapter "Players"
call 201 POST /players "{\"name\": \"Ada $run\"}"
ada=$(field .player.id) ada_token=$(field .token)
call 201 POST /players "{\"name\": \"Bo $run\"}"
bo_token=$(field .token)
token=$ada_token
call 200 GET /players/me
expect ".id == \"$ada\""
call 201 POST /players/me/tokens
call 204 DELETE /players/me/tokens

chapter "People"
call 201 POST /people "{\"name\": \"Wart $run\"}"
expect '.adult == false and .wealth == 0'
call 409 POST "/people/$(field .id)/enlist"
expect '.code == "not_adult"'
call 201 POST /people "{\"name\": \"Kay $run\", \"age\": 30, \"wealth\": 200}"
kay=$(field .id)
call 200 POST "/people/$kay/enlist" '{"skills": {"spear": 7}}'
expect '.fighter.kind == "fighter" and (.fighter | has("skills") | not)'

chapter "An ordinary fighter or a wizard fights at once"
fighter Merlin wizard 100 1
merlin=$(field .id)
challenge "$kay" "$merlin"
expect ".fight.winner.id == \"$kay\" and .challenger.wealth == 210 and .opponent.wealth == 90"

chapter "A warrior keeps requests, and only its owner answers them"
token=$bo_token
fighter Bors warrior 300 3
bors=$(field .id)
token=$ada_token
challenge "$kay" "$bors"
expect '.challenge.status == "pending" and .fight == null'
request=$(field .challenge.id)
call 403 POST "/challenges/$request/accept"
token=$bo_token
call 200 GET "/fighters/$bors/challenges?direction=incoming"
show '.items[].summary'
call 200 POST "/challenges/$request/accept"
expect '.fight.prize == 25 and .opponent.wealth == 275'
token=$ada_token
challenge "$kay" "$bors"
token=$bo_token
call 200 POST "/fighters/$bors/challenges/decline-first"
expect '.challenge.status == "declined"'

chapter "A request is withdrawn only after a fight with someone else"
token=$ada_token
challenge "$kay" "$bors"
request=$(field .challenge.id)
call 409 POST "/challenges/$request/withdraw"
expect '.code == "withdraw_not_allowed"'
challenge "$kay" "$merlin"
call 200 POST "/challenges/$request/withdraw"
expect '.challenge.status == "withdrawn"'

chapter "A knight-errant travels, and answers on coming home"
fighter Gawain knight_errant 300 2
gawain=$(field .id)
call 200 POST "/fighters/$gawain/travel"
challenge "$kay" "$gawain"
expect '.challenge.blocked_by == "traveling"'
call 200 POST "/fighters/$gawain/return"
expect '.fighter.wealth == 300 + .treasure'
call 200 POST "/fighters/$gawain/challenges/accept-random"
expect '.fight.prize == 40'

chapter "Spells and strikes"
call 200 GET "/fighters/$gawain/damage?target=$merlin"
expect '.damage == 10'
call 200 POST "/fighters/$merlin/prepare-spell"
call 200 POST "/fighters/$gawain/strike" "{\"target\": \"$merlin\"}"
expect '.damage == 6'
call 200 POST "/fighters/$merlin/strike" "{\"target\": \"$gawain\"}"
expect '.damage == 12 and .target.hit_points == 48'
call 200 POST "/fighters/$gawain/rest"
expect '.fighter.hit_points == 60'

chapter "Creatures attack, grow and evolve"
figures='"max_hit_points": 40, "attack": 5, "defense": 3, "experience_value": 70'
call 201 POST /creatures "{\"species\": \"Newt\", $figures, \"evolution\": {\"level\": 5, \"species\": \"Dragon\"}}"
newt=$(field .id)
call 201 POST /creatures "{\"species\": \"Bat\", $figures, \"evolution\": {\"level\": 2, \"species\": \"Gargoyle\"}}"
bat=$(field .id)
call 200 POST "/creatures/$newt/attack" "{\"target\": \"$bat\"}"
expect '.damage == {"miss": 0, "hit": 2, "critical": 4}[.result]'
call 409 POST "/creatures/$newt/special-attack" "{\"target\": \"$bat\"}"
expect '.code == "not_evolved"'
call 200 POST "/creatures/$newt/experience" '{"amount": 1250}'
expect '.just_evolved and .creature.type == "light" and .creature.attack == 17'
call 200 POST "/creatures/$bat/experience" '{"amount": 200}'
expect '.creature.type == "dark"'
call 200 POST "/creatures/$newt/special-attack" "{\"target\": \"$bat\"}"
expect '.effect == "vulnerable" and .defeated and .experience_gained == 95'
call 200 POST "/creatures/$bat/rest"

chapter "A battle in turns, against a side that the server plays"
call 201 POST /battles "{\"challenger\": \"$merlin\", \"opponent\": \"$bors\", \"auto\": true}"
battle=$(field .id)
token=$bo_token
call 200 POST "/battles/$battle/accept"
while [[ $(field .battle.status) == active ]]; do
    call 200 POST "/fighters/$bors/strike" "{\"target\": \"$merlin\"}"
done
expect ".battle.ending == \"defeat\" and .battle.winner.id == \"$merlin\""

chapter "A battle that is forfeited"
token=$ada_token
call 201 POST /battles "{\"challenger\": \"$newt\", \"opponent\": \"$bat\"}"
battle=$(field .id)
call 200 POST "/battles/$battle/accept"
call 200 POST "/battles/$battle/forfeit" "{\"side\": \"$bat\"}"
expect ".battle.winner.id == \"$newt\""

chapter "A knockout is two calls, and changes nobody"
three="[\"$kay\", \"$merlin\", \"$gawain\"]"
call 201 POST /tournaments "{\"name\": \"The Cup\", \"format\": \"knockout\", \"entries_per_player\": 0, \"entrants\": $three}"
cup=$(field .id)
call 200 POST "/tournaments/$cup/start"
expect '.tournament.status == "finished" and (.tournament.winners | length == 1)'
call 200 GET "/matches?tournament=$cup"
expect '.items | length == 2'
show '.items | reverse[].summary'

chapter "In a round robin everyone meets everyone, each with a sealed skill"
call 201 POST /tournaments '{"name": "The League", "format": "round_robin", "entries_per_player": 2}'
league=$(field .id)
call 201 POST "/tournaments/$league/entries" "{\"entrant\": \"$kay\", \"skill\": \"spear\"}"
call 201 POST "/tournaments/$league/entries" "{\"entrant\": \"$merlin\", \"skill\": \"spear\"}"
token=$bo_token
call 201 POST "/tournaments/$league/entries" "{\"entrant\": \"$bors\", \"skill\": \"mace\"}"
call 200 PATCH "/tournaments/$league/entries/$bors" '{"skill": "spear"}'
token=$ada_token
call 200 POST "/tournaments/$league/start"
call 200 GET "/tournaments/$league/standings"
expect ".items[0].entrant.id == \"$kay\" and [.items[].points] == [2, 1, 0]"
show '.items[] | "\(.rank). \(.entrant.name): \(.points)"'

chapter "In a ladder one draws an opponent, and then names the skill"
call 201 POST /tournaments "{\"name\": \"The Season\", \"format\": \"ladder\", \"entrants\": [\"$kay\"]}"
ladder=$(field .id)
call 200 POST "/tournaments/$ladder/start"
token=$bo_token
call 201 POST "/tournaments/$ladder/entries" "{\"entrant\": \"$bors\"}"
token=$ada_token
call 201 POST "/tournaments/$ladder/matches" "{\"entrant\": \"$kay\"}"
expect ".status == \"pending\" and .opponent.id == \"$bors\""
call 200 POST "/matches/$(field .id)/play" '{"skill": "spear"}'
expect '.standing.points == 1'
call 200 POST "/tournaments/$ladder/finish"
expect "[.tournament.winners[].id] == [\"$kay\"]"

chapter "A write that is repeated with its key happens once"
for _ in first again; do
    call 200 POST "/creatures/$bat/experience" '{"amount": 10}' -H "Idempotency-Key: tour-$run"
    expect '.creature.experience == 210'
done

chapter "Mistakes are named"
call 422 POST /fighters '{"name": "Lot", "age": 30, "wealth": 5, "skills": {"sword": 5}}'
expect '.errors[0].pointer == "/skills/sword"'

chapter "History, events and leaderboards are public"
token=
call 200 GET "/fights?fighter=$kay"
expect '.items | length == 4'
show '.items[].summary'
call 200 GET "/events?subject=$ada&type=creature.evolved"
expect '.items | length == 2'
show '.items[].summary'
call 200 GET "/leaderboards/wins?around=$kay&limit=3"
expect "any(.items[]; .id == \"$kay\" and .score == 4)"
show '.items[] | "\(.rank). \(.name): \(.score)"'
echo "GET /events/stream"
# A stream never ends, so curl hangs up after two seconds, which it counts as a failure.
answer=$(curl -sN --max-time 2 "$url/events/stream?after=$start&subject=$bors&type=battle.finished" |
    sed -n 's/^data: *//p') || true
expect '.data.battle.ending == "defeat"'
show .summary

if [[ -n ${TILTYARD_ADMIN_TOKEN:-} ]]; then
    chapter "The admin grants wealth, and acts for a player within that player's rights"
    # Like the server, ignore the byte order mark and line end of a token that came from a file.
    token=$(jq -Rr 'scan("[^\\s\ufeff].*\\S")' <<<"$TILTYARD_ADMIN_TOKEN")
    call 200 POST "/fighters/$bors/grants" '{"amount": 25, "reason": "For a brave defeat"}'
    expect '.fighter.wealth == 300'
    call 200 POST "/fighters/$merlin/rest" '' -H "Act-As: $ada"
    call 403 POST "/fighters/$bors/rest" '' -H "Act-As: $ada"
fi

chapter "Leaving takes all that one owns, and history stays"
token=$ada_token
call 204 DELETE "/creatures/$bat"
for token in "$ada_token" "$bo_token"; do
    call 204 DELETE /players/me
done
token=
call 404 GET "/fighters/$kay"
call 200 GET "/fights?fighter=$kay"
expect '.items | length == 4'

printf '\nThe tour is over, and every answer was as expected.\n'
