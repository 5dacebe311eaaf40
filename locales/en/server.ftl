server-checking = equa: checking
server-evidence = This shows that { $name } is a woman.
server-excluded = equa does not check this text: equa.toml excludes it.

server-not-checked = equa did not check this text: { $why }.
server-too-many = too many documents are open (the limit is { $most })
server-too-long = it grew past { $most } bytes; shorten it and open it again
server-foreign = it is a .{ $extension } file, whose markup equa cannot read
server-out-of-memory = it needs more memory than the server gives one writer (--max-connection-memory); shorten it, or close another text
server-lost-track = the editor sent a change that could not be read; close the text and open it again
server-panicked = an internal error stopped the check

server-locked = The desk has locked this setting in equa.toml.
server-not-saved = Your choice was not saved. { $why }
server-too-many-decisions = This connection can keep no more choices. Put them in the settings.
server-off-for-now = The rule is off until you close the editor. To keep it off, change equa.rules in your editor’s own settings, which turn it on.

mistake-in-file = { $line ->
    [0] equa.toml cannot be read: { $why }
   *[other] equa.toml has a mistake on line { $line }: { $why }
}
mistake-in-editor = Your editor’s settings for equa have a mistake: { $why }
mistake-last-good = Until it is mended, the last good settings stay in force.
mistake-left-out = Until it is mended, equa follows only what it can read there, and applies no fix in bulk.

action-fix-all = { $left ->
    [0] Apply all of equa’s safe fixes
    [one] Apply all of equa’s safe fixes (1 finding needs your choice)
   *[other] Apply all of equa’s safe fixes ({ $left } findings need your choice)
}
action-feminine = Put in the feminine
action-no-feminine = equa has no reliable feminine for this word.
action-select = Select the placeholder
action-fill-placeholder = A placeholder cannot be set aside: fill it in, or delete it.
action-dismiss = Leave just this one, until the editor closes: { $rule }
action-restore = Flag this again: { $rule }
action-ignore = Ignore in this whole paragraph, with a comment: { $rule }
action-allow = Always allow “{ $phrase }”, in any text
action-prefers = { $name } asks for the title “{ $title }”
action-turn-off = Turn off “{ $rule }”
action-for-everyone = { $action } (for everyone, in equa.toml)
action-for-me = { $action } (only for me)

advice-fix = Try: { $fix }
advice-clear = Readers are likely to hold the alleged attacker responsible: this can stay as it is.
advice-unclear = Readers may not see who is responsible: if it is known, say who did what.
scores-no-clear-answer = no clear answer
hover-scale = Scale: half full = an average report, full = far more
hover-words-later = The words that move blame most are still being worked out: point here again.

category-wording = Sexist wording
category-violence = How violence is told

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
settings-too-large = they need more memory than the server gives one writer.
settings-repeated = this is already set further up.
settings-pattern = this pattern of file names cannot be read: check its brackets.
settings-syntax = this cannot be read: check the straight quotation marks, the commas and the brackets, here and on the line above.
settings-not-found = the file is not there.
settings-not-utf8 = the file must be saved in the encoding UTF-8.
settings-forbidden = you have no permission for this file.
settings-read-only = the file is read-only.
settings-unusable = the file cannot be used ({ $name }).
