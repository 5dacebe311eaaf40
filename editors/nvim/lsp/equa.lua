---@type vim.lsp.Config
return {
  cmd = { "equa", "server" },
  filetypes = { "markdown", "mdx", "html", "text", "srt", "vtt" },
  root_markers = { "equa.toml", ".git" },
  get_language_id = function(_, filetype)
    return filetype == "text" and "plaintext" or filetype
  end,
}
