## Il rapporto

report-title = Rapporto
report-heading = Come { $count ->
        [one] è scritto questo articolo
       *[other] sono scritti questi articoli
    }
report-articles = { $count ->
        [one] articolo
       *[other] articoli
    }
report-words = { $count ->
        [one] parola
       *[other] parole
    }
report-findings = { $count ->
        [one] segnalazione
       *[other] segnalazioni
    }
report-passages = { $count ->
        [one] frase
       *[other] frasi
    } sulla violenza
report-skipped = Testi che non è stato possibile leggere, esclusi dai conti: { $count }.

report-responsibility = La responsabilità percepita
report-responsibility-note = La media delle frasi con un punteggio ({ $count }). Lo zero è la frase media tra quelle giudicate dai lettori; una barra piena vale 1,5 deviazioni standard.
report-telling = Come è raccontata la violenza
report-frames = Raccontata come
report-constructions = Con una frase
report-share = quota
report-blame = colpa all'autore indicato
report-rules = Le segnalazioni, regola per regola
report-rate = ogni 1.000 parole
report-number = in tutto
report-intents = Come si parla di violenza sessuale
report-intents-note = Una parola è tipica di un intento se compare in almeno tre delle sue frasi ed è nettamente più rara nelle altre.
report-typical = parole tipiche
report-nothing = Non è stata trovata nessuna frase di questo tipo.
report-clean = Nessuna segnalazione.

report-second-look = Da rileggere
report-second-look-note = Vengono prima gli articoli che toccano più regole, e più gravi; quelle sulla violenza contano il doppio. È un ordine di rilettura, non un giudizio su chi li ha scritti.
report-first-only = Sono i primi { $shown } dei { $count } con segnalazioni: equa check li elenca tutti.
report-text = Il testo
report-omitted = Il testo è lungo: compaiono solo i paragrafi con segnalazioni. Paragrafi omessi: { $count }.
report-footer = Creato da equa { $version }. Le segnalazioni sono suggerimenti di un modello, e alcune sono sbagliate.

report-written = Rapporto scritto in { $path }.
report-not-ours = { $path } esiste e non è un rapporto: scegli un altro nome, o prima eliminalo
report-no-folder = la cartella di { $path } non esiste

## La pagina

page-motto = Una seconda lettura, prima di pubblicare
page-kicker = Occhiello
page-headline = Titolo
page-standfirst = Sommario
page-body = Incolla o scrivi qui un articolo, in italiano o in inglese.
page-article = Articolo
page-example = Prova un esempio
page-copy = Copia il testo
page-copied = Copiato
page-copied-unchecked = Copiato, ma non controllato: il server non ha letto questo testo.
page-copy-stopped = Non è stato copiato nulla: prima correggi questo errore.
page-no-clipboard = Non è stato copiato nulla: il browser non lo ha permesso. Seleziona il testo e copialo a mano.
page-new = Nuovo articolo
page-left-out = Qui non restano immagini, contenuti incorporati e griglie delle tabelle: non incollare questo testo sopra l'originale.
page-privacy = Il testo arriva solo a questo server, che non lo salva. Resta in questa scheda finché non la chiudi.
page-keys = F8 va alla prossima segnalazione; Alt+Invio apre quella sotto il cursore.

page-connecting = Connessione…
page-ready = Pronta
page-checking = Lettura…
page-checked = Testo controllato
page-failed = Testo non controllato
page-offline = Connessione assente: nuovo tentativo in corso
page-refused = Accesso negato
page-token = Questo server chiede un token: inserisci quello della tua redazione.
page-connect = Connetti

page-responsibility = Responsabilità
page-unscored = Se l'articolo racconta una violenza contro una donna, qui vedrai a chi la attribuirà chi legge.
page-unscored-headline = Il titolo non parla della violenza. Il resto dell'articolo sì.
page-mean = La media delle frasi sulla violenza
page-before = Prima:
page-blame = Colpa all'autore

page-findings = Segnalazioni
page-waiting = Qui compariranno le parole sessiste e le frasi che nascondono l'autore di una violenza.
page-clean = Niente da segnalare.
page-fix-all = Applica le correzioni sicure
page-restore = Mostra di nuovo quelle ignorate

page-example-kicker = L'inchiesta
page-example-headline = Tragedia in villa, muore una donna di 41 anni
page-example-standfirst = Il marito, Paolo Riva, ha confessato. Forse un raptus di gelosia
page-example-body =
    Marta Neri è stata uccisa dal marito martedì sera, nella loro casa di Valbruna. È stato lui a chiamare i carabinieri.

    La donna aveva chiesto la separazione a marzo. Lo ha confermato l'avvocatessa Giulia Serra, che assiste la famiglia.

    Il sindaco Elena Bardi ha proclamato il lutto cittadino. Alla Bardi sono arrivati centinaia di messaggi.
