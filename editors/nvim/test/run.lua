-- Drives a real server from headless Neovim: nvim --clean -l editors/nvim/test/run.lua, with equa on the PATH.
local plugin = vim.fs.dirname(vim.fs.dirname(vim.fs.abspath(arg[0])))
vim.opt.runtimepath:prepend(plugin)
vim.cmd("runtime plugin/equa.lua | filetype on | set noswapfile report=99 shortmess+=FW")
vim.lsp.config("equa", { settings = { equa = { language = "en" } } })
vim.lsp.enable("equa")

local folder = vim.fn.tempname()
local config_file = folder .. "/equa.toml"
vim.fn.mkdir(folder, "p")
vim.fn.writefile({ "# The desk's settings" }, config_file)

local LAWYER = "Ieri ha parlato l'avvocatessa Marta Neri."
local MENDED = "Ieri ha parlato l'avvocata Marta Neri."
local MINISTER = "Il ministro Marta Neri è stato ricevuto."
local KILLING = "Marta Neri è stata uccisa dal marito."

local function eventually(read, expected)
  vim.wait(60000, function()
    return vim.deep_equal(read(), expected)
  end, 20)
  assert(vim.deep_equal(read(), expected), ("expected %s, got %s"):format(vim.inspect(expected), vim.inspect(read())))
end

local function contains(whole, part)
  assert(whole:find(part, 1, true), ("expected %q in:\n%s"):format(part, whole))
end

local function text(buffer)
  return table.concat(vim.api.nvim_buf_get_lines(buffer or 0, 0, -1, true), "\n")
end

local function rules()
  local codes = vim.tbl_map(function(diagnostic)
    return diagnostic.code
  end, vim.diagnostic.get(0))
  table.sort(codes)
  return codes
end

local function client()
  return vim.lsp.get_clients({ name = "equa", bufnr = 0 })[1]
end

-- The file is never written: the server has only the buffer.
local function open(name, content, expected_rules)
  vim.cmd.edit(folder .. "/" .. name)
  vim.api.nvim_buf_set_lines(0, 0, -1, true, vim.split(content, "\n"))
  eventually(function()
    return client() ~= nil
  end, true)
  eventually(rules, expected_rules)
end

local function go_to(word)
  assert(vim.fn.search(word, "cw") > 0, word)
end

-- Opens the menu of code actions on a word, and picks the first whose title has these words.
local function choose(word, title)
  go_to(word)
  local menu
  ---@diagnostic disable-next-line: duplicate-set-field
  vim.ui.select = function(items, options, pick)
    menu = table.concat(vim.tbl_map(options.format_item, items), "\n")
    pick(vim.iter(items):find(function(item)
      return options.format_item(item):find(title, 1, true)
    end))
  end
  vim.lsp.buf.code_action()
  eventually(function()
    return menu ~= nil
  end, true)
  contains(menu, title)
end

local function health_report()
  vim.cmd("silent checkhealth equa")
  eventually(function()
    return vim.bo.filetype
  end, "checkhealth")
  return text()
end

local failures = 0
local function test(name, run)
  local passed, why = pcall(run)
  io.stdout:write(passed and ("ok    %s\n"):format(name) or ("FAIL  %s\n%s\n"):format(name, why))
  failures = failures + (passed and 0 or 1)
  vim.cmd("silent %bwipeout!")
end

test("underlines «avvocatessa» after emoji, and the fix gives «avvocata»", function()
  open("lawyer.md", "🎉🎉 " .. LAWYER, { "essa-suffix" })
  local found = vim.diagnostic.get(0)[1]
  assert(found.source == "equa" and found.severity == vim.diagnostic.severity.WARN)
  contains(text():sub(found.col + 1, found.end_col), "avvocatessa")
  choose("avvocatessa", "avvocata")
  eventually(text, "🎉🎉 " .. MENDED)
  eventually(rules, {})
end)

test("rewrites a killing in the active", function()
  open("killing.md", KILLING, { "passive-violence" })
  choose("uccisa", "ha ucciso")
  eventually(text, "Il marito ha ucciso Marta Neri.")
  eventually(rules, {})
end)

test("hover shows whom readers will blame", function()
  open("hover.md", KILLING, { "passive-violence" })
  go_to("uccisa")
  vim.lsp.buf.hover()
  eventually(function()
    return vim.b.lsp_floating_preview ~= nil
  end, true)
  contains(text(vim.api.nvim_win_get_buf(vim.b.lsp_floating_preview)), "Whom readers will blame")
end)

test(":EquaFixAll straight after typing mends the safe findings, and a write keeps CRLF", function()
  open("all.txt", KILLING, { "passive-violence" })
  vim.bo.fileformat = "dos"
  vim.api.nvim_buf_set_lines(0, 0, 0, true, { LAWYER, "" })
  contains(vim.fn.execute("EquaFixAll | silent write"), "findings that need your choice: 1")
  eventually(function()
    return vim.fn.readblob(folder .. "/all.txt")
  end, MENDED .. "\r\n\r\n" .. KILLING .. "\r\n")
end)

test("a fix leaves its placeholder selected, for her to type over", function()
  local story = "# 🎉 Marta Neri è stata uccisa a coltellate\n\nIl marito è stato arrestato per l'omicidio."
  open("placeholder.md", story, { "hidden-agent" })
  choose("uccisa", "⟦")
  eventually(vim.fn.mode, "s")
  vim.api.nvim_feedkeys("Luca Bardi", "tx", false)
  assert(text():find("Luca Bardi") and not text():find("⟦") and not text():find("⟧"), text())
end)

test("the server is told which lines are on screen", function()
  open("long.md", LAWYER .. ("\n"):rep(499), { "essa-suffix" })
  local equa, told = client(), nil
  local notify = equa.notify
  ---@diagnostic disable-next-line: duplicate-set-field
  equa.notify = function(self, method, params)
    told = method == "equa/visibleRange" and params.range or told
    return notify(self, method, params)
  end
  vim.cmd("normal! G")
  vim.cmd.doautocmd("WinScrolled")
  equa.notify = notify
  assert(told and told.start.line > 400 and told["end"].line == 500, vim.inspect(told))
end)

test("MDX and WebVTT are checked", function()
  open("a.mdx", LAWYER, { "essa-suffix" })
  open("a.vtt", "WEBVTT\n\n00:01.000 --> 00:04.000\n" .. LAWYER, { "essa-suffix" })
end)

test("a mistake in equa.toml is underlined there", function()
  vim.fn.writefile({ "profil = 'strict'" }, config_file)
  open("mistake.md", LAWYER, { "essa-suffix" })
  vim.cmd.edit({ config_file, bang = true })
  local function underlined()
    return vim.tbl_get(vim.diagnostic.get(0), 1, "end_col") or "nothing"
  end
  eventually(underlined, #"profil")
  vim.fn.writefile({ "# The desk's settings" }, config_file)
  eventually(underlined, "nothing")
end)

test("the whole repository works as a plugin, through vim.pack", function()
  local function run(command, options)
    local result = vim.system(command, options):wait()
    assert(result.code == 0, result.stderr)
    return result.stdout
  end
  local copy, root = folder .. "/equa", vim.fs.dirname(vim.fs.dirname(plugin))
  run({ "git", "init", copy })
  run({ "cp", "-r", "--parents", "plugin", "editors/nvim", copy }, { cwd = root })
  run({ "git", "add", "." }, { cwd = copy })
  run({ "git", "-c", "user.name=equa", "-c", "user.email=equa@example.org", "commit", "-m", "A copy" }, { cwd = copy })
  vim.fn.writefile({ LAWYER }, folder .. "/packed.mdx")
  vim.fn.writefile({
    ("vim.pack.add({ %q }, { confirm = false })"):format("file://" .. copy),
    'vim.lsp.enable("equa")',
  }, folder .. "/init.lua")
  local wait = "+lua vim.wait(60000, function() return #vim.diagnostic.get(0) > 0 end)"
  local homes = { XDG_DATA_HOME = folder, XDG_CONFIG_HOME = folder }
  run(
    { vim.v.progpath, "--headless", "-u", "init.lua", "packed.mdx", wait, "+EquaFixAll", "+wq" },
    { cwd = folder, env = homes }
  )
  contains(vim.fn.readblob(folder .. "/packed.mdx"), MENDED)
end)

test("a fix in HTML keeps the markup", function()
  open("page.html", "<p>Il <b>ministro</b> Marta Neri è stato ricevuto.</p>", { "masculine-title" })
  choose("ministro", "ministra")
  eventually(text, "<p>La <b>ministra</b> Marta Neri è stata ricevuta.</p>")
end)

test(":EquaFeminine rewrites a noun that is not flagged", function()
  open("feminine.md", "Il sindaco è arrivato.", {})
  go_to("sindaco")
  vim.cmd("EquaFeminine")
  eventually(text, "La sindaca è arrivata.")
end)

test("a new buffer is checked once it has a name", function()
  vim.api.nvim_buf_set_lines(0, 0, -1, true, { LAWYER })
  vim.bo.filetype = "markdown"
  assert(not vim.wait(300, client))
  vim.cmd("silent write " .. folder .. "/new.md | silent edit")
  eventually(rules, { "essa-suffix" })
  assert(client().root_dir == folder)
end)

test("ignoring a finding writes a comment", function()
  open("ignore.md", LAWYER, { "essa-suffix" })
  choose("avvocatessa", "Ignore in this whole paragraph")
  eventually(rules, {})
  contains(text(), "<!-- equa-ignore-next essa-suffix -->")
end)

test("turning a rule off edits equa.toml, and editing that turns it on again", function()
  open("off.md", MINISTER, { "masculine-title" })
  choose("ministro", "Turn off")
  eventually(rules, {})
  contains(vim.fn.readblob(config_file), "# The desk's settings")
  contains(vim.fn.readblob(config_file), 'masculine-title = "off"')
  vim.fn.writefile({}, config_file)
  eventually(rules, { "masculine-title" })
end)

test(":checkhealth tries the program, and names the settings in force", function()
  open("health.md", LAWYER, { "essa-suffix" })
  local report = health_report()
  contains(report, "health.md is checked, with " .. config_file)
  assert(not report:find("ERROR") and not report:find("WARNING"), report)
end)

test(":checkhealth says what is wrong", function()
  vim.lsp.config("equa", { cmd = { "equa", "server", "--models", folder .. "/no-models" } })
  assert(health_report():find("ERROR.*no%-models"), text())
  vim.lsp.config("equa", { cmd = { "no-such-equa", "server" } })
  contains(health_report(), "`no-such-equa` is not an executable")
end)

vim.cmd(failures == 0 and "qall!" or "cquit")
