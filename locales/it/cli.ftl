severity-error = errore
severity-warning = avviso
severity-info = nota
severity-hint = spunto
check-fix-safe = correzione sicura
check-fix-suggested = proposta

summary-checked = { $count ->
        [one] Controllato 1 testo
       *[other] Controllati { $count } testi
    }
summary-clean = nessuna segnalazione
summary-error = { $count } { $count ->
        [one] errore
       *[other] errori
    }
summary-warning = { $count } { $count ->
        [one] avviso
       *[other] avvisi
    }
summary-info = { $count } { $count ->
        [one] nota
       *[other] note
    }
summary-hint = { $count } { $count ->
        [one] spunto
       *[other] spunti
    }
summary-fixed = Correzioni applicate: { $count }.
summary-fixable = Correzioni sicure, da applicare con --fix: { $count }.
summary-skipped = Non letti: { $count }.

input-none = Nessun testo è stato controllato.
    .found = Nessun testo è stato controllato. Restano fuori i file nascosti, ignorati da git o esclusi, i formati sconosciuti e, con --changed-since, i file invariati.
input-left-out = Documenti tralasciati perché equa non ne legge il formato ({ $kinds }): { $count }. Convertili, oppure escludili.
input-guessed-encoding = { $name }: non è in UTF-8, ed è stato letto come { $encoding }. Se gli accenti appaiono sbagliati, mancano delle segnalazioni: salvalo in UTF-8.
input-paragraph = { $name }, paragrafo { $number }
input-is-jsonl = aggiungi --input jsonl per leggere i record di questo file
input-panic = equa si è fermato su questo testo per un proprio difetto
input-profile-locked = --profile non ha effetto: { $file } blocca il profilo.

record-too-long = la riga supera il limite di { $limit } MiB
record-not-utf8 = la riga non è in UTF-8, come JSONL richiede
record-not-json = la riga non è un valore JSON (colonna { $column })
record-no-text = il record non è un oggetto con una stringa "text"
record-bad-format = "format" non è uno tra markdown, mdx, html, plain, srt e vtt

fix-unsaved = lasciato com'era
fix-document = nessuna modifica, perché equa non riscrive mai un .docx o un .odt. Fai le correzioni nel programma di scrittura.
fix-mistyped-comment = sembra un commento di equa ma non lo è, quindi in questo testo nulla viene corretto in automatico.
fix-changed-meanwhile = il file è cambiato durante il controllo
fix-unsettled = le correzioni si annullano a vicenda, quindi non ne è stata applicata nessuna
fix-no-records = --fix non riscrive JSONL: le modifiche sono in --format json

changes-no-revision = git non ha la revisione "{ $revision }". In CI, scarica prima la cronologia.
changes-no-fork = git non sa dove questo ramo si è separato da "{ $revision }". In un clone parziale, scarica prima la cronologia: git fetch --unshallow, oppure fetch-depth: 0.
changes-no-repository = --changed-since richiede dei file che stiano in un repository git
github-unshown = GitHub mostra solo { $most } annotazioni per livello. Segnalazioni che compaiono solo in questo log: { $count }.
changes-need-files = --changed-since richiede dei file, non lo standard input o JSONL
baseline-invalid = questo file non è una baseline
baseline-written = { $count ->
        [one] Registrata 1 segnalazione
       *[other] Registrate { $count } segnalazioni
    } in { $file }.

score-summary = { $name } nell'insieme: la media di { $count } frasi
score-nothing = Nessuna frase parla di violenza. Con --all si valuta qualunque testo.

evaluate-bad-label = un'etichetta è vuota o cade fuori dal testo
evaluate-head = regola
    .right = giuste
    .false = false
    .sure = etichette
    .precision = precisione
    .recall = richiamo
    .rate = false/10k
evaluate-group = gruppi
    .main = lessico, regole principali
    .other = lessico, altre regole
    .violence = violenza
    .identity = persone tutelate
    .all = tutte le regole
evaluate-summary = { $texts } testi, { $words } parole. Falsi allarmi ogni 10.000 parole: { $alarms }, di cui avvisi o errori: { $warnings }.

rules-more = `equa explain REGOLA` spiega una regola. `--profile strict` attiva quelle che di norma sono spente.
explain-unknown = la regola "{ $rule }" non esiste.
    .near = Intendevi "{ $rule }"?
    .list = `equa rules` le elenca tutte.
init-done = Creato equa.toml. I commenti spiegano che cosa si può impostare.
init-exists = equa.toml esiste già, ed è stato lasciato com'è

doctor-version = Versione
doctor-settings = Impostazioni
    .none = predefinite (nessun equa.toml qui o nelle cartelle superiori)
doctor-models = Modelli
    .embedded = incorporati
doctor-runtime = Runtime
    .embedded = incorporato (rten)
doctor-refused = Non usato
doctor-device = Dispositivo
    .cpu = CPU (niente CUDA: { $why })
doctor-threads = Thread
doctor-trial = Prova
    .passed = superata
    .failed = i modelli funzionano, ma non hanno segnalato la frase di prova
