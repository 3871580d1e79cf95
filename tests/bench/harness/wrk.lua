-- Sends the requests of a `Workload` (see wrk.py) and checks every response.
-- When the time is up it stops sending, but waits for requests in flight. Dropping them would
-- undercount a slow server, and leave it busy while the next server is measured.
local ffi = require("ffi")
ffi.cdef([[
  typedef struct { long seconds; long nanoseconds; } clock_time;
  int clock_gettime(int, clock_time *); int getpid(void); int kill(int, int);
]])
local MONOTONIC, SIGINT = ffi.os == "OSX" and 6 or 1, 2
local clock = ffi.new("clock_time")
local config, head, body, started_at, id, wrk_thread
local pending_ids, skipped_first = {}, false
sent, answered, wrong, limited, seconds, last_bad_response = 0, 0, 0, 0, 0, ""

local function now()
  ffi.C.clock_gettime(MONOTONIC, clock)
  return tonumber(clock.seconds) + tonumber(clock.nanoseconds) / 1e9
end

local function bits(count) return math.random(0, 2 ^ count - 1) end

local values = {
  id = function() return id end,
  clock = function() return ("%.6f"):format(now()) end,
  serial = function() return config.first_serial + sent end,
  new = function()
    id = ("%08x-%04x-4%03x-8%03x-%06x%06x"):format(
      bits(31), bits(16), bits(12), bits(12), bits(24), bits(24))
    return id
  end,
}

-- Splits the template once, so that a request costs one concatenation.
local function template(text)
  local parts, slots = {}, {}
  for literal, name in (text .. "$end"):gmatch("([^$]*)%$(%l+)") do
    parts[#parts + 1] = literal
    if name ~= "end" then
      parts[#parts + 1] = ""
      slots[#parts] = values[name]
    end
  end
  return function()
    for index = 2, #parts, 2 do parts[index] = slots[index]() end
    return table.concat(parts)
  end
end

local function is_expected(status, reply)
  if status ~= config.status then return false end
  local from = 1
  for _, text in ipairs(config.expect) do
    local _, last = reply:find(text, from, true)
    if not last then return false end
    from = last + 1
  end
  if config.echo == "" then return true end
  local echoed = reply:match(config.echo)
  if (pending_ids[echoed] or 0) == 0 then return false end
  pending_ids[echoed] = pending_ids[echoed] > 1 and pending_ids[echoed] - 1 or nil
  return true
end

local function is_over()
  if config.is_flood then return false end
  return now() - started_at >= config.seconds or (config.unique_ids and sent >= #config.ids)
end

function setup(thread) wrk_thread = thread end

function init(args)
  config = dofile(args[1])
  math.randomseed(config.first_serial)
  head, body = template(config.head), template(config.body)
end

function request()
  if not skipped_first then -- wrk asks for one request that it never sends
    skipped_first = true
    return wrk.format()
  end
  started_at = started_at or now()
  if is_over() then
    if answered == sent then ffi.C.kill(ffi.C.getpid(), SIGINT) end
    return ""
  end
  if #config.ids > 0 then id = config.ids[sent % #config.ids + 1] end
  local start, content = head(), body()
  if config.echo ~= "" then pending_ids[id] = (pending_ids[id] or 0) + 1 end
  sent = sent + 1
  return start .. "Content-Length: " .. #content .. "\r\n\r\n" .. content
end

function response(status, _, reply)
  answered, seconds = answered + 1, now() - started_at
  if status == 429 then limited = limited + 1 end
  if not is_expected(status, reply or "") then
    wrong, last_bad_response = wrong + 1, status .. " " .. (reply or ""):sub(1, 400):gsub("%s+", " ")
  end
end

function done(_, latency)
  local fields = {}
  for _, name in ipairs({ "sent", "answered", "wrong", "limited", "seconds" }) do
    fields[#fields + 1] = wrk_thread:get(name)
  end
  print("outcome:", table.concat(fields, " "), latency:percentile(99) / 1000)
  print(wrk_thread:get("last_bad_response"))
end
