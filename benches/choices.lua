-- wrk's script for keyed choices: `wrk -s choices.lua URL -- TURNS TOKEN`. It prints a line of JSON at the end.
-- Each line of TURNS is an open battle: its id, a team's id, the turn and a choice. Each response gives
-- that battle's next choice, which goes to the back of the queue.
-- luacheck: read globals wrk, globals response

local queue, first, last, token = {}, 1, 0, nil

local function push(battle, team, turn, choice)
  last = last + 1
  queue[last] = { battle, '{"team":"' .. team .. '","turn":' .. turn .. ',"choice":"' .. choice .. '"}' }
end

function init(args)
  for line in io.lines(args[1]) do
    push(line:match("(%S+) (%S+) (%S+) (%S+)"))
  end
  token = args[2]
end

function request()
  local battle, body = unpack(queue[first] or error("every battle has ended"))
  queue[first], first = nil, first + 1
  local headers = { Authorization = "Bearer " .. token, ["Idempotency-Key"] = battle .. body:match('"turn":(%d+)') }
  return wrk.format("POST", "/battles/" .. battle .. "/choices", headers, body)
end

function response(_, _, body)
  local options = body:find('"options":[{', 1, true)
  if options then
    local team, turn = body:match('^"team":{"id":"([^"]+)".-"turn":(%d+)', (body:find('"team":{', 1, true)))
    push(body:match('^{"battle":{"id":"([^"]+)"'), team, turn, body:match('"choice":"([^"]+)"', options))
  end
end

function done(summary, latency)
  local errors = summary.errors
  print(string.format(
    '{"answered": %d, "rate": %f, "p50": %f, "p99": %f, "errors": %d}',
    summary.requests, summary.requests / summary.duration * 1e6, latency:percentile(50) / 1e3,
    latency:percentile(99) / 1e3, errors.connect + errors.read + errors.write + errors.status + errors.timeout
  ))
end
