server-checking = equa: controllo in corso
server-evidence = Da qui si capisce che { $name } è una donna.
server-excluded = equa non controlla questo testo: è escluso in equa.toml.

server-not-checked = equa non ha controllato questo testo: { $why }.
server-too-many = troppi documenti aperti (il limite è { $most })
server-too-long = ha superato i { $most } byte; accorcialo e riaprilo
server-foreign = è un file .{ $extension }, di cui equa non sa leggere la formattazione
server-out-of-memory = richiede più memoria di quanta il server ne dia a una persona (--max-connection-memory); accorcialo, o chiudi un altro testo
server-lost-track = l’editor ha inviato una modifica illeggibile; chiudi il testo e riaprilo
server-panicked = un errore interno ha interrotto il controllo

server-locked = La redazione ha bloccato questa impostazione in equa.toml.
server-not-saved = La tua scelta non è stata salvata. { $why }
server-too-many-decisions = Questa connessione non può conservare altre scelte. Mettile nelle impostazioni.
server-off-for-now = La regola è disattivata finché non chiudi l’editor. Perché resti così, cambia equa.rules nelle impostazioni del tuo editor, che la attivano.

mistake-in-file = { $line ->
    [0] equa.toml non si legge: { $why }
   *[other] C’è un errore in equa.toml, alla riga { $line }: { $why }
}
mistake-in-editor = C’è un errore nelle impostazioni di equa del tuo editor: { $why }
mistake-last-good = Finché non è corretto, restano in vigore le ultime impostazioni valide.
mistake-left-out = Finché non è corretto, equa segue solo ciò che riesce a leggere nel file, e non applica correzioni in blocco.

action-fix-all = { $left ->
    [0] Applica tutte le correzioni sicure di equa
    [one] Applica tutte le correzioni sicure di equa (su 1 segnalazione decidi tu)
   *[other] Applica tutte le correzioni sicure di equa (su { $left } segnalazioni decidi tu)
}
action-feminine = Volgi al femminile
action-no-feminine = equa non ha un femminile affidabile per questa parola.
action-select = Seleziona il segnaposto
action-fill-placeholder = Un segnaposto non si può ignorare: completalo, o eliminalo.
action-dismiss = Lascia così solo questa, finché l’editor è aperto: { $rule }
action-restore = Segnala di nuovo: { $rule }
action-ignore = Ignora in tutto il paragrafo, con un commento: { $rule }
action-allow = Consenti sempre «{ $phrase }», in ogni testo
action-prefers = { $name } chiede il titolo «{ $title }»
action-turn-off = Disattiva «{ $rule }»
action-for-everyone = { $action } (per tutta la redazione, in equa.toml)
action-for-me = { $action } (solo per me)

advice-fix = Prova così: { $fix }
advice-clear = Chi legge riterrà probabilmente responsabile l’autore indicato: si può lasciare così.
advice-unclear = Chi legge potrebbe non capire chi è responsabile: se si sa, di’ chi ha fatto che cosa.
scores-no-clear-answer = nessuna risposta netta
hover-scale = Scala: a metà = una cronaca media, piena = molto di più
hover-words-later = Le parole che pesano di più sulla colpa sono ancora in calcolo: torna qui tra poco.

category-wording = Linguaggio sessista
category-violence = Racconto della violenza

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
settings-too-large = richiedono più memoria di quanta il server ne dia a una persona.
settings-repeated = questa impostazione c’è già più sopra.
settings-pattern = questo schema di nomi di file non si legge: controlla le parentesi.
settings-syntax = questo punto non si legge: controlla le virgolette dritte, le virgole e le parentesi, qui e nella riga sopra.
settings-not-found = il file non c’è.
settings-not-utf8 = il file va salvato con la codifica UTF-8.
settings-forbidden = non hai i permessi per questo file.
settings-read-only = il file è di sola lettura.
settings-unusable = il file non si può usare ({ $name }).
