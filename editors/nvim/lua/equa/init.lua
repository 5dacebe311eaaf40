local M = {}

local PATIENCE_MS = 30000

---Asks the server about a buffer, and waits for the answer.
---@param client vim.lsp.Client
---@param buffer integer
---@param method string
---@param params? table The buffer's identifier, if left out.
---@return any result
---@return string? error
function M.ask(client, buffer, method, params)
  params = params or { textDocument = vim.lsp.util.make_text_document_params(buffer) }
  local response, failure = client:request_sync(method --[[@as any]], params, PATIENCE_MS, buffer)
  if not response then
    return nil, failure or "the server is not running"
  end
  return response.result, response.err and response.err.message
end

---@param kind string
---@return string? error
local function apply(kind)
  local buffer = vim.api.nvim_get_current_buf()
  local client = vim.lsp.get_clients({ name = "equa", bufnr = buffer })[1]
  if not client then
    return "this buffer is not checked; see :checkhealth equa"
  end
  -- This is answered once the newest text is checked, and before that there are no actions.
  local summary, failure = M.ask(client, buffer, "equa/responsibility")
  if failure or summary.unchecked then
    return failure or summary.unchecked
  end

  local params = vim.lsp.util.make_range_params(0, client.offset_encoding) --[[@as table]]
  params.context = { only = { kind }, diagnostics = {} }
  local actions
  actions, failure = M.ask(client, buffer, "textDocument/codeAction", params)
  local action = actions and actions[1]
  if action and not action.edit then
    action, failure = M.ask(client, buffer, "codeAction/resolve", action)
  end
  if not action then
    return failure or "nothing to change"
  end
  vim.lsp.util.apply_workspace_edit(action.edit, client.offset_encoding)
end

---Applies equa's code action of this kind at the cursor, and returns when it is done, so that a write may follow.
---@param kind string
function M.apply(kind)
  local failure = apply(kind)
  if failure then
    vim.notify("equa: " .. failure, vim.log.levels.WARN)
  end
end

---Applies the safe fixes, and says how many findings are left for the writer.
function M.fix_all()
  M.apply("source.fixAll.equa")
  local buffer = vim.api.nvim_get_current_buf()
  local client = vim.lsp.get_clients({ name = "equa", bufnr = buffer })[1]
  local summary = client and M.ask(client, buffer, "equa/responsibility")
  local report = summary and not summary.unchecked and M.ask(client, buffer, "textDocument/diagnostic")
  if report then
    local left = vim.tbl_filter(function(found)
      return found.severity ~= vim.lsp.protocol.DiagnosticSeverity.Hint
    end, report.items)
    vim.notify(("equa: findings that need your choice: %d"):format(#left))
  end
end

---Tells the server which lines the current window shows.
function M.tell_visible_range()
  -- Without this, every scroll would load Neovim's LSP client.
  local client = package.loaded["vim.lsp"] and vim.lsp.get_clients({ name = "equa", bufnr = 0 })[1]
  if client then
    ---@diagnostic disable-next-line: param-type-mismatch
    client:notify("equa/visibleRange", {
      textDocument = vim.lsp.util.make_text_document_params(0),
      range = {
        start = { line = vim.fn.line("w0") - 1, character = 0 },
        ["end"] = { line = vim.fn.line("w$"), character = 0 },
      },
    })
  end
end

---Selects a range of one line in Select mode, so that the next key replaces it.
---@param location lsp.Location
---@param encoding "utf-8"|"utf-16"|"utf-32"
function M.select(location, encoding)
  if not vim.lsp.util.show_document(location, encoding, { focus = true }) then
    return
  end
  local line = vim.api.nvim_get_current_line()
  local after = vim.str_byteindex(line, encoding, location.range["end"].character, false)
  local last = vim.o.selection == "exclusive" and after or after - 1 + vim.str_utf_start(line, after)
  vim.cmd("normal! \27v")
  vim.api.nvim_win_set_cursor(0, { location.range.start.line + 1, last })
  vim.cmd("normal! \7")
end

return M
