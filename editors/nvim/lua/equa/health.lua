local M = {}

local health = vim.health

---Runs `equa doctor` as the server is run, so that it tries the same models and runtime.
---@param config vim.lsp.Config
local function check_program(config)
  local cmd = config.cmd
  if type(cmd) ~= "table" then
    return health.info("`cmd` is a function, so the program is not tried")
  end
  if vim.fn.executable(cmd[1]) == 0 then
    return health.error(("`%s` is not an executable"):format(cmd[1]), {
      "Install equa, and put it on your PATH",
      'Or name it: vim.lsp.config("equa", { cmd = { "/path/to/equa", "server" } })',
    })
  end
  local doctor = vim.iter(cmd):map(function(word)
    return word == "server" and "doctor" or word ~= "--stdio" and word or nil
  end)
  local result = vim.system(doctor:totable(), { text = true, env = config.cmd_env }):wait(60000)
  local report = result.code == 0 and health.ok or health.error
  report(vim.trim(result.stdout .. result.stderr))
end

---@param client vim.lsp.Client
---@param buffer integer
local function check_buffer(client, buffer)
  local name = vim.fn.bufname(buffer)
  local status, failure = require("equa").ask(client, buffer, "equa/status")
  if not status then
    health.error(("%s: %s"):format(name, failure))
  elseif status.excluded then
    health.warn(("%s is excluded by %s"):format(name, status.configFile))
  else
    local file = type(status.configFile) == "string" and status.configFile or "no equa.toml"
    health.ok(("%s is checked, with %s\n%s"):format(name, file, vim.json.encode(status.settings)))
  end
end

function M.check()
  health.start("Set-up")
  if vim.fn.has("nvim-0.11.2") == 0 then
    return health.error("equa needs Neovim 0.11.2 or later")
  end
  if vim.lsp.is_enabled("equa") then
    health.ok("equa is enabled")
  else
    health.warn("equa is not enabled", 'Add vim.lsp.enable("equa") to your init.lua')
  end
  local config = assert(vim.lsp.config.equa)
  check_program(config)

  health.start("Buffers")
  local clients = vim.lsp.get_clients({ name = "equa" })
  if #clients == 0 then
    health.info("No server is running. It starts for these filetypes: " .. table.concat(config.filetypes or {}, ", "))
  end
  for _, client in ipairs(clients) do
    for buffer in pairs(client.attached_buffers) do
      check_buffer(client, buffer)
    end
  end
end

return M
