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
  get_language_id = function(_, filetype)
    return filetype == "text" and "plaintext" or filetype
  end,
}
