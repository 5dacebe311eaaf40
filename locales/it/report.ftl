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
report-responsibility-note = La media delle frasi sulla violenza. Lo zero è la frase media tra quelle giudicate dai lettori; una barra piena vale 1,5 deviazioni standard.
report-telling = Come è raccontata la violenza
report-frames = Raccontata come
report-constructions = Costruzione
report-share = quota
report-blame = colpa all'autore indicato
report-rules = Le segnalazioni, regola per regola
report-rate = ogni 1.000 parole
report-intents = Come si parla di violenza sessuale
report-intents-note = Una parola è tipica di un intento se compare in almeno tre delle sue frasi ed è nettamente più rara nelle altre.
report-typical = parole tipiche
report-nothing = Non è stata trovata nessuna frase di questo tipo.
report-clean = Nessuna segnalazione.

report-themes = I temi dell'intento «{ $names }»
report-profile = Il linguaggio di ogni intento, in quota delle sue parole
report-tone = tono
    .causation = causalità
    .certainty = certezza
    .power = potere
    .negative-emotion = emozioni negative
report-observation = In Pandey, Purohit, Stabile e Grant (2018) tutti e quattro i valori sono più alti. Le parole sono contate da elenchi aperti, che non riconoscono ironia e negazioni.
    .causation = Causalità, nelle frasi che mettono in dubbio o sostengono chi denuncia e nelle altre:
    .certainty = Certezza, nelle frasi che sostengono chi denuncia e nelle altre:
    .power = Potere, nelle frasi sensazionalistiche e nelle altre:
    .negative-emotion = Emozioni negative, nelle frasi sensazionalistiche e nelle altre:

report-duplicates = Articoli quasi identici a un altro, esclusi dai conti: { $count }.
report-hints = Suggerimenti, non contati tra le segnalazioni: { $count }.
report-to = a
report-against = contro
report-part = parte
    .headlines = nei titoli
    .bodies = nei testi
report-all-rules = Tutte le regole
report-precision = corrette alla prova
    .none = non misurata
    .note = L'ultima colonna dice quante segnalazioni di una regola sono risultate corrette su articoli etichettati da un modello, con i modelli di equa e il profilo predefinito. I tassi non sono corretti per questi errori, né per ciò che alle regole sfugge.
report-language = lingua
    .it = italiano
    .en = inglese
report-key = legenda
    .violence = racconto della violenza
    .wording = scelte di parole
    .others = altre risposte
    .interval = intervallo al 95%
report-level = livello
    .error = errore
    .warning = avviso
    .info = informazione
    .hint = suggerimento, non contato
report-share-of-women = donne, tra le persone di genere noto
report-voices-note = Ogni persona conta una volta per articolo, ed è citata se parla in forma diretta o indiretta. Il genere viene dal testo e dal nome di battesimo; altrimenti resta ignoto. Il conteggio è automatico, e le quote possono sbagliare di alcuni punti oltre il loro intervallo.

report-by = per
    .year = Anno per anno
    .month = Mese per mese
    .section = Sezione per sezione
    .article = Articolo per articolo
report-unplaced = senza indicazione
    .year = Articoli senza data, che contano nei totali ma in nessun anno: { $count }.
    .month = Articoli senza data o senza un mese certo, che contano nei totali ma in nessun mese: { $count }.
    .section = Articoli senza sezione, che contano nei totali ma restano fuori dai confronti: { $count }.
report-measure = misura
    .findings = Segnalazioni ogni 1.000 parole
    .headlines = Nei titoli, ogni 1.000 parole
    .bodies = Nei testi, ogni 1.000 parole
    .violence = Sulla violenza, ogni 1.000 parole
    .named = Donne tra le persone nominate
    .quoted = Donne tra le persone citate
    .blame = Colpa all'autore indicato
report-change = differenza
    .higher = Il valore è più alto, e il caso non basta a spiegarlo.
    .lower = Il valore è più basso, e il caso non basta a spiegarlo.
    .chance = La differenza può essere dovuta al caso.
    .too-few = Troppo pochi articoli per escludere il caso.
report-sections = sezioni
    .higher = Sopra le altre, più di quanto spieghi il caso: { $names }.
    .lower = Sotto le altre, più di quanto spieghi il caso: { $names }.
    .chance = Le differenze tra le sezioni possono essere dovute al caso.
report-marks = segni
    .time = ▲ sopra e ▼ sotto il periodo precedente, più di quanto spieghi il caso. Nei grafici il punto è il valore, e la linea verticale il suo intervallo al 95%.
    .section = ▲ sopra e ▼ sotto l'insieme delle altre sezioni, più di quanto spieghi il caso. Nei grafici la barra è il valore, e la linea il suo intervallo al 95%.
report-first-rows = Sono le prime { $shown } righe su { $count }: in JSON e CSV ci sono tutte.

report-method = Come sono fatti i conti
    .intervals = Sotto ogni valore stanno il suo intervallo al 95% e il numero dei casi. Le frasi di un articolo si somigliano, quindi l'intervallo si allarga se pochi articoli hanno gran parte delle segnalazioni.
    .chance = Una differenza non è attribuita al caso se il caso la produrrebbe meno di una volta su venti, tenuto conto del numero di periodi o sezioni a confronto. Ogni misura è valutata da sola, con almeno cinque articoli per parte. Il confronto non dice il perché.
    .repeats = Tra articoli uguali all'80% o più, come lanci d'agenzia e ripubblicazioni, conta solo il primo. Un titolo o un sommario ripetuto nel testo conta una volta.
    .hints = Un suggerimento riguarda le parole di una fonte, o è solo un dubbio. Compare nel testo, ma non pesa su nessuno. Nulla è contato per firma.
report-unreadable = Testi non letti
report-copies = Articoli quasi identici, ciascuno con quello che è stato contato

report-second-look = Da rileggere
report-second-look-note = Vengono prima gli articoli che toccano più regole, e più gravi; quelle sulla violenza contano il doppio. È un ordine di rilettura, non un giudizio su chi li ha scritti.
report-first-only = Sono i primi { $shown } dei { $count } con segnalazioni: equa check li elenca tutti.
report-text = Il testo
report-omitted = Il testo è lungo: compaiono solo i paragrafi con segnalazioni. Paragrafi omessi: { $count }.
report-footer = Creato da equa { $version }. Le segnalazioni sono suggerimenti di un modello, e alcune sono sbagliate.

report-written = Rapporto scritto in { $path }.
report-not-ours = { $path } esiste e non è un rapporto: scegli un altro nome, o prima eliminalo
report-no-folder = la cartella di { $path } non esiste
report-too-many-groups = le sezioni sono più di { $count }: quella chiave contiene forse altro?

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
