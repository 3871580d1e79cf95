-- Appended to wrk.lua: sends at a fixed rate or flat out, accepts 503, and stops without waiting.
-- A response has the time of its request in X-Request-Id. Those before `ramp_s` are not counted.
local send, start = request, init
local began, next_at
offered, served, shed_ms = 0, 0, {}

function init(args)
  start(args)
  if config.rate == 0 then return end
  function delay()
    next_at = math.max(next_at or 0, now()) + 1 / config.rate
    return 1000 * (next_at - now())
  end
end

function request()
  began = began or now()
  if now() - began > config.ramp_s then offered = offered + 1 end
  return send()
end

function response(status, headers, reply)
  local elapsed_s = now() - began
  if status ~= config.status and status ~= 503 then
    wrong, last_bad_response = wrong + 1, status .. " " .. (reply or ""):sub(1, 400)
  elseif elapsed_s > config.ramp_s and elapsed_s <= config.ramp_s + config.seconds then
    local took_s = now() - tonumber(headers["x-request-id"])
    if status == 503 then
      shed_ms[#shed_ms + 1] = 1000 * took_s
    elseif took_s <= config.deadline_s then
      served = served + 1
    end
  end
end

function done()
  local times_ms = wrk_thread:get("shed_ms")
  table.sort(times_ms)
  print("outcome:", wrk_thread:get("wrong"), wrk_thread:get("offered"), wrk_thread:get("served"),
    #times_ms, times_ms[math.ceil(#times_ms / 2)] or 0)
  print(wrk_thread:get("last_bad_response"))
end
