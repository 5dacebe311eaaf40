-- Neovim has no filetype for these.
vim.filetype.add({ extension = { mdx = "mdx", vtt = "vtt" } })

vim.api.nvim_create_autocmd({ "LspAttach", "WinScrolled" }, {
  group = vim.api.nvim_create_augroup("equa", {}),
  desc = "Have a long check of equa's begin with the lines on screen",
  callback = function()
    require("equa").tell_visible_range()
  end,
})

vim.api.nvim_create_user_command("EquaFixAll", function()
  require("equa").fix_all()
end, { desc = "Apply all of equa's safe fixes", bar = true })

vim.api.nvim_create_user_command("EquaFeminine", function()
  require("equa").apply("refactor.rewrite.feminine")
end, { desc = "Put the noun under the cursor in the feminine", bar = true })
