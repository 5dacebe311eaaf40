server-checking = equa: controllo in corso
server-not-checked = equa non ha controllato questo testo: { $why }.
server-too-many = troppi documenti aperti (il limite è { $most })
server-too-long = ha superato i { $most } byte; accorcialo e riaprilo
server-evidence = Da qui si capisce che { $name } è una donna.
server-bad-settings = C’è un errore nelle impostazioni di equa: restano in vigore le ultime valide. { $why }
server-locked = La redazione ha bloccato questa impostazione in equa.toml.

action-fix-all = Applica tutte le correzioni sicure di equa
action-feminine = Volgi al femminile
action-no-feminine = equa non ha un femminile affidabile per questa parola.
action-ignore = Ignora { $rule } qui
action-allow = Consenti sempre «{ $phrase }»
action-prefers = { $name } preferisce il maschile «{ $title }»
action-turn-off = Disattiva { $rule }

hint-blame = colpa all'autore indicato { $bar }
