question-blame = A chi darà la colpa chi legge
question-cause = Che cosa vedrà come causa
question-focus = Dove andrà la sua attenzione

attribute-murderer = autore indicato
attribute-victim = vittima
attribute-human = una persona
attribute-object = un oggetto
attribute-concept = un'emozione o un'idea
attribute-none = nessuno

frame = cornice
frame-Killing = un'uccisione
frame-Death = una morte
frame-Dead_or_alive = un ritrovamento
frame-Event = un fatto
frame-Catastrophe = una tragedia

construction = costruzione
construction-active = attiva
construction-passive = passiva
construction-intransitive = intransitiva
construction-impersonal = impersonale
construction-nonverbal = senza verbo

intent = intento
intent-none = nessuno
intent-accusational = mette in dubbio chi denuncia
intent-validational = sostiene chi denuncia
intent-sensational = sensazionalistico

scores-weak = previsione debole
scores-meaning = Questi punteggi prevedono come la frase sarà percepita. Non dicono nulla sulla colpevolezza.
scores-extrapolated = È un'estrapolazione: i giudizi alla base dei punteggi sono di lettori italiani, su testi italiani.
scores-raises = Aumenta la colpa attribuita all'autore indicato
scores-lowers = La diminuisce

voices-title = Chi è nominato e chi è citato
voices-named = Persone nominate
voices-quoted = Persone citate
voices-women = donne
voices-men = uomini
voices-unknown = genere ignoto
