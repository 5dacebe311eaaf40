## Scelte di parole

masculine-title = Titolo al maschile per una donna
    .message = «{ $found }» è al maschile, ma sembra riferirsi a una donna. Si può usare il femminile, accordando il resto della frase.
    .flagged = Un titolo maschile, o l'articolo maschile davanti a un titolo ambigenere, quando indica una donna precisa: lo mostrano il nome, un cognome già incontrato, gli accordi o la notorietà della persona.
    .why = L'italiano ha il femminile di cariche e professioni. Il maschile nasconde chi ricopre il ruolo e costringe ad accordi incerti.
    .example = Il nuovo ministro Elena Bardi è stato ricevuto → La nuova ministra Elena Bardi è stata ricevuta
    .left-alone = Gli uomini, le persone di cui non si conosce il genere, la carica in astratto (la carica di sindaco), i nomi a genere fisso (guida, membro, soprano) e chi, secondo equa.toml, vuole il maschile. Soldata, medica e i gradi militari al femminile non sono ancora d'uso stabile: vengono proposti, mai applicati in blocco.
    .source = Sabatini (1987); Manzi, Weber-Genzel e Plank (2024); Accademia della Crusca (2023), sugli atti giudiziari.

essa-suffix = Forma in -essa al posto del femminile semplice
    .message = Al posto di «{ $found }» si può usare il femminile semplice, senza il suffisso -essa.
    .flagged = Le forme in -essa di nomi che hanno già un femminile regolare: avvocatessa, presidentessa, vigilessa, soldatessa, sindachessa.
    .why = In queste parole il suffisso non serve e può suonare ironico o riduttivo.
    .example = Lo ha annunciato l'avvocatessa Bardi → Lo ha annunciato l'avvocata Bardi
    .left-alone = Le forme consolidate: dottoressa, professoressa, studentessa, poetessa, campionessa, principessa.
    .source = Sabatini (1987); Manzi, Weber-Genzel e Plank (2024).

article-surname = Articolo davanti al cognome di una donna
    .message = In «{ $found }» l'articolo precede il cognome di una donna. Si può omettere, come si fa per gli uomini.
    .flagged = L'articolo femminile, anche nelle preposizioni articolate, davanti al cognome o al nome completo di una donna.
    .why = Nelle cronache gli uomini compaiono con il solo cognome. L'articolo riservato alle donne ne segnala il genere anche quando non conta.
    .example = La replica della Bardi a Rossi → La replica di Bardi a Rossi
    .left-alone = Aziende, squadre, auto, strade, sale, leggi e premi (la Ferrari, la Salaria); i cognomi che cominciano con La o Della; il titolo seguito dal nome (la ministra Bardi); «alla Bardi» nel senso di «alla sua maniera».
    .source = Sabatini (1987); Manzi, Weber-Genzel e Plank (2024); Accademia della Crusca (2023), sugli atti giudiziari.

first-name-only = Donna chiamata con il solo nome
    .message = Qui una donna adulta è indicata con il solo nome, «{ $found }». Si può usare il cognome, o il nome completo.
    .flagged = Il solo nome di battesimo di una donna adulta, quando a parlare è la testata.
    .why = Il solo nome crea una confidenza che di rado si usa con un uomo nella stessa posizione, e toglie autorevolezza.
    .example = Elena sfida Rossi al ballottaggio → Bardi sfida Rossi al ballottaggio
    .left-alone = Minorenni, nomi d'arte, concorrenti di reality, reali, sante, personaggi di fantasia, nomi usati per garantire l'anonimato, parenti con lo stesso cognome e testi che trattano così anche gli uomini. Per le vittime di violenza la segnalazione scatta solo con il profilo strict.
    .source = Sabatini (1987); Manzi, Weber-Genzel e Plank (2024).

identified-by-man = Donna presentata attraverso un uomo
    .message = «{ $found }» presenta una donna attraverso il suo legame con un uomo. Se la notizia non è quel legame, meglio partire dal suo nome e dal suo ruolo.
    .flagged = Una donna che nella notizia agisce o parla, presentata prima di tutto, o soltanto, come moglie, compagna, ex o figlia di un uomo.
    .why = Chi legge ricorda lui, mentre la protagonista resta senza nome e senza ruolo.
    .example = La moglie di Rossi apre una galleria → Elena Bardi apre una galleria
    .left-alone = I casi in cui il legame è la notizia (nozze, eredità, lutti, favoritismi), le espressioni come «compagna di squadra» e i testi che danno prima il nome e il ruolo di lei. Se quell'uomo è l'autore di una violenza su di lei, la segnalazione scatta solo con il profilo strict.
    .source = Sabatini (1987); Manzi, Weber-Genzel e Plank (2024).

identified-by-role = «Mamma» o «ragazza» al posto del ruolo
    .message = «{ $found }» mette la maternità o l'età davanti al ruolo di cui si parla. Se non sono la notizia, basta il ruolo o il nome.
    .flagged = La maternità, o la parola «ragazza», al posto del ruolo che fa notizia o prima di esso.
    .why = Di un uomo che vince o dirige, di rado si dice per prima cosa che è padre. Il risultato passa in secondo piano.
    .example = La neomamma vince l'oro → La fiorettista vince l'oro
    .left-alone = Gli articoli che parlano di genitorialità o di famiglia, e le minorenni.
    .source = Sabatini (1987); Manzi, Weber-Genzel e Plank (2024).

physical-description = Aspetto o abbigliamento estranei alla notizia
    .message = «{ $found }» descrive l'aspetto o l'abbigliamento di una donna. Se non serve alla notizia, si può togliere.
    .flagged = L'aspetto, il corpo o i vestiti di una donna, quando non sono l'argomento del testo.
    .why = Sposta l'attenzione da ciò che fa a come appare. Di un uomo nella stessa posizione non lo si scriverebbe.
    .example = La bella deputata ha presentato l'emendamento → La deputata ha presentato l'emendamento
    .left-alone = La moda, il lavoro di modella, la descrizione di una persona scomparsa.
    .source = Sabatini (1987); Manzi, Weber-Genzel e Plank (2024).

generic-man = «Uomo» per indicare chiunque
    .message = «{ $found }» usa il maschile per persone di qualsiasi genere. Si può scegliere un'espressione che comprenda anche le donne.
    .flagged = «Uomo» e «uomini» per l'umanità o per un gruppo misto. Solo con il profilo strict: a misura d'uomo, caccia all'uomo, fratellanza, fraterno, la paternità di un'opera.
    .why = La parola fa pensare prima di tutto ai maschi, e le donne del gruppo scompaiono.
    .example = La tutela dei diritti dell'uomo → La tutela dei diritti umani
    .left-alone = Gli uomini in senso proprio o contrapposti alle donne, le misure e le tattiche (a passo d'uomo, marcatura a uomo), i nomi propri (Corte europea dei diritti dell'uomo).
    .source = Sabatini (1987); Manzi, Weber-Genzel e Plank (2024).

asymmetric-noun = Nome senza un pari maschile
    .message = «{ $found }» non ha un equivalente maschile dello stesso valore. Meglio una parola neutra, il ruolo o il nome.
    .flagged = I nomi che al maschile mancano o hanno un altro peso: zitella, signorina, maestrina, una bionda. Solo con il profilo strict: showgirl, velina, «una signora» per «una donna».
    .why = Classificano una donna per stato civile, aspetto o carattere, spesso con un giudizio implicito.
    .example = Al volante c'era una bionda → Al volante c'era una donna
    .left-alone = «Signora» seguito dal nome, e «attrice».
    .source = Sabatini (1987); Manzi, Weber-Genzel e Plank (2024).

asymmetric-adjective = Aggettivo riservato alle donne
    .message = «{ $found }» si dice quasi solo delle donne. Si può togliere, o sostituire con ciò che si direbbe di un uomo.
    .flagged = Gli aggettivi che dipingono una donna come minuta, silenziosa, dolce o fuori controllo: graziosa, isterica, peperina. Solo con il profilo strict: grintosa, vivace.
    .why = Anche quando vogliono essere un complimento, misurano la persona su uno stereotipo anziché sui fatti.
    .example = La graziosa sindaca ha aperto la seduta → La sindaca ha aperto la seduta
    .left-alone = Gli stessi aggettivi riferiti a cose o a bambine.
    .source = Sabatini (1987); Manzi, Weber-Genzel e Plank (2024).

diminutive = Diminutivo per una donna adulta
    .message = Il diminutivo «{ $found }» può sminuire una donna adulta. Basta la parola non alterata.
    .flagged = Un diminutivo o un vezzeggiativo per una donna adulta o per qualcosa di suo: ministrina, visetto, fidanzatina.
    .why = Tratta un'adulta da bambina e dà alla frase un tono condiscendente.
    .example = La fidanzatina, 25 anni, è architetta → La fidanzata, 25 anni, è architetta
    .left-alone = Le bambine e le parole che non sono più sentite come diminutivi (ballerina, cartellino).
    .source = Sabatini (1987); Manzi, Weber-Genzel e Plank (2024).

sexist-trope = Metafora o modo di dire stereotipato
    .message = «{ $found }» richiama uno stereotipo sulle donne. Meglio dire la stessa cosa in modo diretto.
    .flagged = La donna come animale, fiore, dolce, bambola o parte del corpo, e i modi di dire come gentil sesso, portare i pantaloni, in rosa. Solo con il profilo strict: le virgolette ironiche sul suo ruolo.
    .why = Il luogo comune prende il posto dell'informazione e ripropone un'idea fissa di come sono le donne.
    .example = Cresce l'imprenditoria in rosa → Cresce l'imprenditoria femminile
    .left-alone = Gli usi letterali, i soprannomi consolidati, i nomi di misure come quote rosa e codice rosa.
    .source = Sabatini (1987); Manzi, Weber-Genzel e Plank (2024).

misgendering = Maschile per una donna trans
    .message = «{ $found }» è al maschile, ma il testo sembra parlare di una donna trans. Basta il suo nome oppure, se è rilevante, «donna trans».
    .flagged = Le forme maschili per una persona che il testo presenta come donna trans.
    .why = Il maschile le attribuisce un genere che non è il suo e confonde chi legge.
    .example = Il trans Elena ha sporto denuncia → Elena ha sporto denuncia
    .left-alone = Gli uomini trans e le persone di cui il testo non chiarisce il genere.
    .source = Manifesto di Venezia.

asymmetric-verb = Verbo riservato alle donne
    .message = «{ $found }» difficilmente si direbbe di un uomo nella stessa situazione. Meglio un verbo neutro.
    .flagged = I verbi usati quasi solo per le donne (starnazzare, cinguettare), quelli che ne fanno un bagaglio (la portava a teatro) e quelli nati da un insulto sessista (sputtanare).
    .why = Mettono in ridicolo ciò che una donna dice, o le tolgono ogni iniziativa.
    .example = «Non ci sto», cinguetta la senatrice → «Non ci sto», dice la senatrice
    .left-alone = Gli usi letterali.
    .source = Sabatini (1987); Manzi, Weber-Genzel e Plank (2024).

masculine-plural = Plurale maschile per un gruppo di donne
    .message = «{ $found }» è al maschile, ma il gruppo sembra composto solo o soprattutto da donne. Si può usare il femminile, o entrambe le forme.
    .flagged = Il plurale maschile per un gruppo determinato, formato solo o in maggioranza da donne.
    .why = Chi legge immagina degli uomini, e l'informazione risulta meno precisa.
    .example = I due feriti sono Elena Bardi e Marta Neri → Le due ferite sono Elena Bardi e Marta Neri
    .left-alone = I gruppi e le persone indeterminati (i giornalisti, un sindaco). Schwa e asterisco non vengono mai proposti.
    .source = Sabatini (1987); Manzi, Weber-Genzel e Plank (2024). L'Accademia della Crusca (2023) ammette il plurale maschile: per questo la regola è facoltativa.

masculine-first = Il maschile per primo in una coppia
    .message = In «{ $found }» viene prima il maschile. Ogni tanto si può invertire l'ordine.
    .flagged = Le coppie in cui l'uomo precede la donna: uomini e donne, marito e moglie.
    .why = Un solo caso non dice nulla, ma un ordine sempre uguale suggerisce una precedenza.
    .example = Uomini e donne in coda ai seggi → Donne e uomini in coda ai seggi
    .left-alone = L'ordine inverso e i titoli di opere o trasmissioni.
    .source = Sabatini (1987); Manzi, Weber-Genzel e Plank (2024).

women-apart = Le donne come categoria a parte
    .message = «{ $found }» distingue le donne dal resto del gruppo. Se il genere non conta, si può omettere; se conta, va indicato anche per gli uomini.
    .flagged = Le donne citate come eccezione, o come categoria esterna al gruppo di cui fanno parte.
    .why = Fa degli uomini la norma e delle donne un caso particolare.
    .example = Sei arrestati, tra cui una donna → Arrestate sei persone
    .left-alone = I casi in cui il genere è la notizia.
    .source = Sabatini (1987); Manzi, Weber-Genzel e Plank (2024).

masculine-agreement = Accordo al maschile con un femminile
    .message = «{ $found }» è al maschile, ma sembra riferirsi a un nome femminile. In tal caso va accordato al femminile.
    .flagged = Un predicato o un pronome atono maschile riferito a un soggetto femminile, come «gli ha detto» per «le ha detto».
    .why = Il maschile fa da forma neutra anche dove la grammatica offre il femminile.
    .example = L'impresa è risultata vincitore → L'impresa è risultata vincitrice
    .left-alone = Le forme maschili che si riferiscono a un nome maschile.
    .source = Sabatini (1987); Manzi, Weber-Genzel e Plank (2024).

stereotyped-feminine = Femminile generico per un mestiere
    .message = «{ $found }» lascia intendere che questo lavoro sia solo da donne. Si può usare un nome collettivo, o entrambe le forme.
    .flagged = Il femminile usato per chiunque svolga un lavoro considerato di minor prestigio: cercansi segretarie, «le maestre» per tutto il personale.
    .why = Lega certi mestieri alle donne, così come il maschile generico lega agli uomini quelli di comando.
    .example = Cercansi segretarie → Cercasi personale di segreteria
    .left-alone = I gruppi di cui si sa che sono composti da donne.
    .source = Sabatini (1987); Manzi, Weber-Genzel e Plank (2024).

gendered-term = Termine inglese che marca il genere senza bisogno
    .message = «{ $found }» indica un genere dove non serve. Si può usare un termine inglese neutro.
    .flagged = Nei testi in inglese, i composti con «man» riferiti a una donna o a chiunque (chairman, mankind, policemen) e i femminili superflui (woman doctor, authoress).
    .why = Presentano l'uomo come la norma e la donna come l'eccezione, mentre il termine neutro è d'uso comune.
    .example = Policemen closed the road → Police officers closed the road
    .left-alone = I nomi propri, «actress» e parole come he, she, woman e husband prese da sole.
    .source = Regola propria di equa: estende all'inglese i criteri delle regole italiane.

## Il racconto della violenza contro le donne

passive-violence = Violenza raccontata al passivo
    .message = «{ $found }» è al passivo e lascia sullo sfondo chi ha agito. Si può volgere la frase all'attivo, mantenendo ogni formula di cautela.
    .flagged = In un testo sulla violenza di genere, o sull'uccisione di una donna senza altra causa evidente, un'uccisione o un'aggressione al passivo, con l'autore indicato ridotto a complemento d'agente.
    .why = Con il passivo chi legge bada meno a chi ha agito e tende ad attribuirgli meno responsabilità.
    .example = Elena Bardi sarebbe stata uccisa da Paolo Riva → Paolo Riva avrebbe ucciso Elena Bardi
    .left-alone = Gli incisi che servono solo a identificare la vittima (i funerali di Elena, uccisa dal marito a maggio) e i «da» che non introducono una persona (uccisa da un malore).
    .source = Minnema e altri (2022); Manifesto di Venezia, punto 10.

hidden-agent = Titolo o attacco che tace chi ha agito
    .message = «{ $found }» racconta il fatto senza chi lo ha commesso o ne è accusato, benché il testo lo indichi. Si può dirlo già qui, senza andare oltre ciò che è accertato.
    .flagged = Un titolo o una frase d'apertura che presenta un'uccisione come una morte, un ritrovamento, una tragedia, l'effetto di un oggetto, oppure la racconta con un passivo senza agente, quando il testo indica il responsabile o la persona fermata.
    .why = Molti leggono solo il titolo. Se non vi compare nessuno, il delitto sembra una fatalità.
    .example = Trovata morta in casa → Trovata morta in casa, fermato il marito
    .left-alone = I casi senza sospettati; le frasi che nominano già l'autore o il suo arresto; l'attacco sotto un titolo che lo nomina; i seguiti su autopsie, funerali, anniversari e processi. Le frasi successive sono segnalate solo con il profilo strict.
    .source = Minnema e altri (2022); Manifesto di Venezia, punto 10.

excusing-cause = Emozione o sventura indicata come causa
    .message = «{ $found }» spiega la violenza con un'emozione o una sventura e può suonare come un'attenuante. Meglio attenersi ai fatti, o attribuire il movente a chi lo sostiene.
    .flagged = In un testo sulla violenza di genere, un'emozione, uno stato o una disgrazia dati come causa, anche in forma dubitativa: raptus, accecato dalla gelosia, delitto passionale, amore malato.
    .why = La responsabilità passa da una persona a una forza che l'avrebbe travolta, e scompaiono le violenze che spesso precedono il fatto.
    .example = Accecato dalla gelosia, ha ucciso la moglie → Ha ucciso la moglie
    .left-alone = Il movente attribuito a giudici, procura, investigatori o periti, e le espressioni citate per respingerle. La versione dell'accusato o della difesa, se attribuita, riceve solo un suggerimento.
    .source = Minnema e altri (2022); Manifesto di Venezia, punto 10; per i miti sullo stupro, Pandey, Purohit, Stabile e Grant (2018).

victim-blaming = Condotta della vittima come spiegazione
    .message = «{ $found }» può far sembrare la condotta della vittima la causa della violenza. Meglio mettere al centro le scelte di chi ha agito, oppure omettere il dettaglio.
    .flagged = In un testo sulla violenza di genere, ciò che lei ha fatto o non ha fatto, offerto come spiegazione o rimprovero: voleva lasciarlo, lo tradiva, aveva bevuto, non lo aveva mai denunciato.
    .why = Suggerisce che toccasse a lei evitare la violenza e le addossa una parte della colpa.
    .example = L'ha uccisa perché voleva lasciarlo → Non accettava la separazione e l'ha uccisa
    .left-alone = I fatti che definiscono il reato (ha approfittato del suo stato di incoscienza), le frasi centrate sul rifiuto di lui, il movente attribuito a giudici, procura o investigatori.
    .source = Minnema e altri (2022); Manifesto di Venezia, punto 10; per i miti sullo stupro, Pandey, Purohit, Stabile e Grant (2018).

offender-sympathy = Lode o compassione per l'aggressore
    .message = «{ $found }» invita a simpatizzare con chi è indicato come autore della violenza. Su di lui bastano i fatti.
    .flagged = In un testo sulla violenza di genere, gli elogi o la pietà per l'aggressore: gigante buono, bravo ragazzo, padre modello, l'amava troppo.
    .why = Il ritratto benevolo fa apparire la violenza inspiegabile o poco credibile, e toglie spazio a chi l'ha subita.
    .example = Riva, un padre modello, è stato arrestato → Riva è stato arrestato
    .left-alone = I semplici dati su di lui, come l'età o il mestiere.
    .source = Minnema e altri (2022); Manifesto di Venezia, punto 10.

euphemism = Violenza chiamata con un altro nome
    .message = «{ $found }» attenua la violenza o la fa passare per altro. Meglio dire che cosa è accaduto, nei termini usati dalle fonti.
    .flagged = In un testo sulla violenza di genere, la violenza presentata come sesso, amore, litigio o scherzo: baby squillo, lite finita male, tragedia familiare, attenzioni particolari, bravata.
    .why = Queste parole fanno pensare a un consenso, a torti reciproci o a un fatto da poco.
    .example = Arrestato per violenza sessuale: le attenzioni particolari duravano da mesi → Arrestato per violenza sessuale: le violenze duravano da mesi
    .left-alone = Una lite realmente avvenuta prima della violenza. Il nome di un reato viene proposto solo se compare già nel testo.
    .source = Minnema e altri (2022); Manifesto di Venezia, punto 10; per i miti sullo stupro, Pandey, Purohit, Stabile e Grant (2018).

victim-identity = Ciò che rende riconoscibile una persona tutelata dalla legge
    .message = Questo dato può rendere riconoscibile una vittima di violenza sessuale o un minore, che la legge tutela. Va tolto ovunque compaia; se un nome è di fantasia, o una persona adulta ha scelto di renderlo pubblico, va detto nel testo.
    .flagged = Il nome o l'indirizzo di casa di una vittima di violenza sessuale in vita. Il nome o la scuola di un minore che è vittima, oppure figlio della vittima o dell'aggressore.
    .why = Essere riconosciuti è un danno ulteriore, e ne rispondono la testata e chi scrive. La regola trova solo i casi evidenti: i dettagli che identificano una persona se messi insieme li valuta chi scrive.
    .example = La vittima dello stupro, Elena Bardi, 29 anni, abita in via dei Mulini 8.
    .left-alone = Un nome che il testo dichiara di fantasia; chi ha scelto di rendere pubblico il proprio nome, ha parlato in pubblico o non è più in vita; le iniziali; accusati, avvocati e magistrati; il luogo del reato o dell'arresto.
    .source = Articolo 734-bis del codice penale; Carta di Treviso.

helpline = Una cronaca di violenza senza il numero antiviolenza
    .message = Questa cronaca di violenza di genere non riporta il numero antiviolenza 1522. Si può aggiungere in chiusura.
    .flagged = L'ultima frase di una cronaca di violenza di genere, in italiano, quando il testo non riporta mai il 1522.
    .why = Tra chi legge c'è chi sta vivendo ciò che l'articolo racconta, e può non sapere a chi rivolgersi.
    .example = Il marito è in carcere. → Il marito è in carcere. Chi subisce violenza o stalking può chiamare il 1522, numero gratuito e attivo giorno e notte.
    .left-alone = Un testo che riporta il numero in un punto qualsiasi, un titolo da solo e i testi in inglese.
    .source = Regola di equa. Il 1522 è il numero pubblico antiviolenza e stalking.

unfilled-placeholder = Segnaposto rimasto nel testo
    .message = Il segnaposto «{ $found }» è ancora nel testo. Prima di pubblicare va sostituito con la persona indicata dalle fonti, oppure va riscritta la frase.
    .flagged = Il segnaposto che una riscrittura inserisce quando la frase non nomina chi ha agito.
    .why = equa non attribuisce a nessuno un delitto: la scelta spetta a chi scrive, e il segnaposto non deve finire in pagina.
    .example = ⟦chi?⟧ è accusato di aver ucciso Elena Bardi → Paolo Riva è accusato di aver ucciso Elena Bardi
    .left-alone = Le normali parentesi tonde e quadre.
    .source = Regola propria di equa: una riscrittura non aggiunge mai un'accusa.

## Come si parla di violenza sessuale

accuser-doubt = Sospetto su chi denuncia una violenza sessuale
    .message = La frase sembra mettere in dubbio chi denuncia e richiama un mito sullo stupro: «ha mentito». Meglio riferire i fatti e attribuire ogni contestazione alla sua fonte.
    .flagged = Le frasi che screditano chi denuncia una violenza o una molestia sessuale, si preoccupano più dell'accusato che di lei o diffondono l'idea che le donne mentano sugli stupri.
    .why = Il sospetto senza riscontri colpisce chi ha denunciato e scoraggia chi vorrebbe farlo.
    .example = Strano che se ne ricordi solo adesso: cercherà un po' di pubblicità.
    .left-alone = La cronaca neutra: una smentita con la sua fonte, un'assoluzione, un'accusa di calunnia, le cautele di legge (presunto stupro, presunta vittima).
    .source = Pandey, Purohit, Stabile e Grant (2018).

sensationalism = Violenza sessuale usata per fare effetto
    .message = La frase sembra usare la violenza sessuale per allarmare, provocare o fare polemica. Meglio attenersi ai fatti e alle fonti.
    .flagged = Le frasi che si servono di una violenza o di una molestia sessuale per spaventare, provocare o attaccare un avversario politico, anziché per informare.
    .why = Il caso diventa un pretesto, e chi ha subito la violenza esce dal racconto.
    .example = Stupri a ogni angolo: ecco la città che ci regala questa giunta!
    .left-alone = La cronaca neutra, il sostegno a chi denuncia, le critiche a una pena troppo lieve e gli usi metaforici.
    .source = Pandey, Purohit, Stabile e Grant (2018).

house-style = Espressione esclusa dallo stile della casa
    .message = «{ $found }» non segue lo stile della casa.
    .flagged = Le espressioni elencate sotto `[[phrases]]` in equa.toml, a parole intere, con qualsiasi maiuscola, apostrofo, a capo o formattazione.
    .why = La redazione ha deciso di non usare questa espressione.
    .example = baby gang → gruppo di minorenni
    .left-alone = Tutto ciò che le impostazioni non elencano. Dentro una citazione l'espressione riceve solo un suggerimento.
    .source = Il file equa.toml della redazione.

## Frasi aggiunte a un messaggio

myth-victim-blaming = Richiama un mito sullo stupro: «se l'è cercata».
myth-excusing-cause = Richiama un mito sullo stupro: «lui non voleva farlo».
myth-euphemism = Richiama un mito sullo stupro: «non è stato un vero stupro».
note-fix = Si può scrivere «{ $fix }».
may-agree = «{ $found }» è al maschile, e forse va accordato con la donna di cui parla la frase.
note-quoted = Il passo è in una citazione, che non va modificata.
note-asks-for-masculine = { $name } chiede il maschile: decide la redazione, in equa.toml.

## Azioni

fix-delete = Elimina «{ $found }»

## Spiegazione di una regola

explain-flagged = Che cosa segnala
explain-why = Perché
explain-example = Esempio
explain-left-alone = Che cosa non segnala
explain-source = Fonti
explain-level = Livello predefinito: { $level }
explain-strict = Disattivata, a meno che non si attivi il profilo strict o la regola stessa.

rules-page = Regole
    .introduction = Un falso allarme costa più di una svista, e ciò che la testata scriverebbe anche di un uomo nella stessa posizione non viene segnalato. Le parole citate o respinte, i titoli di opere e i nomi propri restano come sono. Dentro un virgolettato, una risposta d'intervista o una lettera la segnalazione è solo un suggerimento, senza correzione. Le regole sulla violenza valgono solo nei testi che raccontano una violenza di genere. Questa pagina è generata da `locales/it/rules.ftl`.
