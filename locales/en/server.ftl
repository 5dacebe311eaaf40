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
