---@type vim.lsp.Config
return {
  cmd = { "equa", "server" },
  filetypes = { "markdown", "mdx", "html", "text", "srt", "vtt" },
  root_markers = { "equa.toml", ".git" },
  -- Neovim would send the findings and fixes of a buffer without a name to another buffer.
  root_dir = function(buffer, start)
    if vim.api.nvim_buf_get_name(buffer) ~= "" then
      start()
    end
  end,
  commands = {
    -- Through the server, Neovim would only move the cursor.
    ["equa.select"] = function(command, context)
      local client = assert(vim.lsp.get_client_by_id(context.client_id))
      require("equa").select(command.arguments[1] --[[@as lsp.Location]], client.offset_encoding)
    end,
  },
  get_language_id = function(_, filetype)
    return filetype == "text" and "plaintext" or filetype
  end,
}
