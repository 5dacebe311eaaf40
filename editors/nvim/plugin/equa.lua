---@param name string
---@param kind string The kind of code action that the command applies.
---@param desc string
local function command(name, kind, desc)
  vim.api.nvim_create_user_command(name, function()
    require("equa").apply(kind)
  end, { desc = desc, bar = true })
end

command("EquaFixAll", "source.fixAll.equa", "Apply all of equa's safe fixes")
command("EquaFeminine", "refactor.rewrite.feminine", "Put the noun under the cursor in the feminine")
