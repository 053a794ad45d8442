-- wrk's script: `wrk -s load.lua URL -- ROSTER KIND SEED`. It prints one line of JSON at the end.
-- Each line of ROSTER is a fighter's id, a space, and its owner's token. All are equally long.

local random = math.random
local roster, width, count, make
local SKILLS = { "spear", "unarmed_combat", "mace", "broadsword" }

local function id(fighter)
  return roster:sub(fighter * width + 1, fighter * width + 36)
end

local function token(fighter)
  return roster:sub(fighter * width + 38, (fighter + 1) * width - 1)
end

local function get(path)
  return "GET " .. path .. " HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer "
    .. token(random(0, count - 1)) .. "\r\n\r\n"
end

local function fight(headers)
  local challenger = random(0, count - 1)
  local opponent = (challenger + random(count - 1)) % count
  local body = '{"opponent":"' .. id(opponent) .. '","skill":"' .. SKILLS[random(4)] .. '"}'
  return "POST /fighters/" .. id(challenger) .. "/challenges HTTP/1.1\r\nHost: bench\r\n"
    .. "Authorization: Bearer " .. token(challenger) .. "\r\n" .. (headers or "")
    .. "Content-Type: application/json\r\nContent-Length: " .. #body .. "\r\n\r\n" .. body
end

local function anyone()
  return id(random(0, count - 1))
end

local kinds = { fights = fight }

function kinds.keyed()
  return fight("Idempotency-Key: " .. random(2 ^ 30) .. "-" .. random(2 ^ 30) .. "\r\n")
end

function kinds.reads()
  return get("/fighters/" .. anyone())
end

function kinds.history()
  return get("/fights?fighter=" .. anyone())
end

function kinds.boards()
  local board = ({ "rating", "wealth", "wins" })[random(3)]
  return get("/leaderboards/" .. board .. "?around=" .. anyone())
end

function kinds.mixed()
  local percent = random(100)
  if percent <= 70 then return kinds.reads() end
  if percent <= 95 then return fight() end
  if percent <= 99 then return kinds.boards() end
  return get("/fights?limit=10&fighter=" .. anyone())
end

function init(args)
  local file = assert(io.open(args[1], "rb"))
  roster = file:read("*a")
  width = roster:find("\n")
  count = #roster / width
  make = assert(kinds[args[2]], "no such kind of load")
  math.randomseed(assert(tonumber(args[3])))
end

function request()
  return make()
end

function done(summary, latency)
  local errors = summary.errors
  print(string.format(
    '{"answered": %d, "seconds": %f, "p50": %f, "p99": %f, "errors": %d}',
    summary.requests, summary.duration / 1e6, latency:percentile(50) / 1e3, latency:percentile(99) / 1e3,
    errors.connect + errors.read + errors.write + errors.status + errors.timeout
  ))
end
