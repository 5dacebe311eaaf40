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

## Errori nelle impostazioni

settings-unknown = equa qui non conosce `{ $name }`
settings-meant = forse intendevi `{ $name }`?
settings-choices = si può scegliere tra `{ $name }`.
settings-see-rules = `equa rules` elenca i nomi delle regole.
settings-missing = in questa voce manca `{ $name }`.
settings-expected-list = qui serve un elenco tra parentesi quadre, come ["uno", "due"].
settings-expected-table = qui serve un gruppo di righe come nome = "valore", sotto la sua intestazione.
settings-expected-text = qui serve un solo testo tra virgolette dritte, come "testo".
settings-expected-texts = qui serve un testo tra virgolette dritte, o un elenco di testi tra parentesi quadre.
settings-expected-switch = qui serve true oppure false.
settings-empty = questo valore non può essere vuoto.
settings-too-long = qui un testo può avere al massimo { $most } caratteri.
settings-too-many = questo elenco può avere al massimo { $most } voci.
settings-repeated = questa impostazione c’è già più sopra.
settings-pattern = questo schema di nomi di file non si legge: controlla le parentesi.
settings-syntax = questo punto non si legge: controlla le virgolette dritte, le virgole e le parentesi, qui e nella riga sopra.
settings-not-found = il file non c’è.
settings-not-utf8 = il file va salvato con la codifica UTF-8.
settings-forbidden = non hai i permessi per questo file.
settings-read-only = il file è di sola lettura.
settings-unusable = il file non si può usare ({ $name }).
