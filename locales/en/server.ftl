server-checking = equa: checking
server-not-checked = equa did not check this text: { $why }.
server-too-many = too many documents are open (the limit is { $most })
server-too-long = it grew past { $most } bytes; shorten it and open it again
server-evidence = This shows that { $name } is a woman.
server-bad-settings = equa has a mistake in its settings, and keeps the last good ones. { $why }
server-locked = The desk has locked this setting in equa.toml.

action-fix-all = Apply all of equa’s safe fixes
action-feminine = Put in the feminine
action-no-feminine = equa has no reliable feminine for this word.
action-ignore = Ignore { $rule } here
action-allow = Always allow “{ $phrase }”
action-prefers = { $name } prefers the masculine “{ $title }”
action-turn-off = Turn off { $rule }

hint-blame = blame on alleged attacker { $bar }

## Mistakes in the settings

settings-unknown = equa does not know `{ $name }` here
settings-meant = did you mean `{ $name }`?
settings-choices = the choices are `{ $name }`.
settings-see-rules = `equa rules` lists the names of the rules.
settings-missing = this entry has no `{ $name }`.
settings-expected-list = this must be a list in square brackets, such as ["one", "two"].
settings-expected-table = this must be a group of lines such as name = "value", under its heading.
settings-expected-text = this must be one text in straight quotation marks, such as "text".
settings-expected-texts = this must be a text in straight quotation marks, or a list of them in square brackets.
settings-expected-switch = this must be true or false.
settings-empty = this cannot be empty.
settings-too-long = a text here may have at most { $most } characters.
settings-too-many = this list may have at most { $most } items.
settings-repeated = this is already set further up.
settings-pattern = this pattern of file names cannot be read: check its brackets.
settings-syntax = this cannot be read: check the straight quotation marks, the commas and the brackets, here and on the line above.
settings-not-found = the file is not there.
settings-not-utf8 = the file must be saved in the encoding UTF-8.
settings-forbidden = you have no permission for this file.
settings-read-only = the file is read-only.
settings-unusable = the file cannot be used ({ $name }).
