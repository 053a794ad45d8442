-- wrk's script for fights in many worlds: `wrk -s worlds.lua URL -- PAIRS TOKEN`. It prints a line of JSON at the end.
-- Each line of PAIRS is a world's path, and the ids of two of its fighters.
-- luacheck: read globals wrk

local requests = {}

function init(args)
  for line in io.lines(args[1]) do
    local path, challenger, opponent = line:match("(%S+) (%S+) (%S+)")
    local body = '{"opponent":"' .. opponent .. '","skill":"spear"}'
    local headers = { Authorization = "Bearer " .. args[2] }
    requests[#requests + 1] = wrk.format("POST", path .. "/fighters/" .. challenger .. "/challenges", headers, body)
  end
end

function request()
  return requests[math.random(#requests)]
end

function done(summary)
  local errors = summary.errors
  print(string.format(
    '{"rate": %f, "errors": %d}',
    summary.requests / summary.duration * 1e6,
    errors.connect + errors.read + errors.write + errors.status + errors.timeout
  ))
end
