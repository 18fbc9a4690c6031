-- A tour of the interpreter. No table is keyed by a table or a function, since those hash by address.
math.randomseed(SEED, 0)
local random = math.random

local function calls()
  local function fib(n) return n < 2 and n or fib(n - 1) + fib(n - 2) end
  return fib(21 + random(2))
end

local function trees()
  local function grow(depth) return depth == 0 and {} or { grow(depth - 1), grow(depth - 1) } end
  local function count(tree) return tree[1] and 1 + count(tree[1]) + count(tree[2]) or 1 end
  local nodes = 0
  for _ = 1, 12 do nodes = nodes + count(grow(8 + random(2))) end
  return nodes
end

local function floats()
  local inside, shift = 0, random() / 100
  for row = -24, 24 do
    for column = -48, 16 do
      local cx, cy, x, y, steps = column / 24 + shift, row / 24, 0.0, 0.0, 0
      while steps < 60 and x * x + y * y < 4 do x, y, steps = x * x - y * y + cx, 2 * x * y + cy, steps + 1 end
      inside = inside + steps
    end
  end
  return inside
end

local function sorting()
  local numbers = {}
  for i = 1, 6000 do numbers[i] = random(1 << 30) end
  table.sort(numbers, function(a, b) return a > b end)
  for i = 2, #numbers do assert(numbers[i - 1] >= numbers[i]) end
  return numbers[100]
end

local function strings()
  local parts, seen, distinct = {}, {}, 0
  for i = 1, 4000 do parts[i] = ("%s%d=%x"):format(string.char(96 + random(26)), random(50), random(4096)) end
  local text = table.concat(parts, "; ")
  for key, value in text:gmatch("(%a%d+)=(%x+)") do seen[key] = (seen[key] or 0) + tonumber(value, 16) end
  for _ in pairs(seen) do distinct = distinct + 1 end
  return distinct + #text:gsub("%d+", function(digits) return digits:reverse() .. "'" end)
end

local function objects()
  local Point = {}
  Point.__index = Point
  Point.__add = function(a, b) return setmetatable({ x = a.x + b.x, y = a.y ~ b.y }, Point) end
  function Point:norm() return math.abs(self.x) + self.y end
  local at, step, total = setmetatable({ x = 0, y = 0 }, Point), { x = random(9), y = random(99) }, 0
  for _ = 1, 12000 do
    at = at + step
    total = total + at:norm()
  end
  return total
end

local function control()
  local total = 0
  for n in coroutine.wrap(function() for _ = 1, 10000 do coroutine.yield(random(100)) end end) do
    local ok, value = pcall(function() return n % 10 == 0 and error(-n) or n end)
    total = total + (ok and value or 2 * value)
  end
  return total
end

local function compiling()
  local lines = { "local a, b = 1, 2" }
  for i = 2, 1500 do
    lines[i] = ("if a %% %d == 0 then b = b + a // 3 else a = (a * %d + b) & 0xffff end"):format(random(9), random(99))
  end
  return assert(load(table.concat(lines, "\n") .. " return a + b"))()
end

for number, part in ipairs { calls, trees, floats, sorting, strings, objects, control, compiling } do
  local sum = 0
  for _ = 1, SIZE do sum = sum * 31 + part() end
  print(number, sum)
end
