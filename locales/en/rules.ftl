## Wording

masculine-title = A masculine title for a woman
    .message = “{ $found }” is masculine but seems to refer to a woman. Consider the feminine, with the rest of the sentence in agreement.
    .flagged = In Italian, a masculine title, or a masculine article on a two-gender title, for one particular woman. Her first name, a surname met earlier, agreement or her being well known can show who she is.
    .why = Italian has feminine forms for offices and professions. The masculine hides who holds the post and makes agreement awkward.
    .example = Il nuovo ministro Elena Bardi è stato ricevuto → La nuova ministra Elena Bardi è stata ricevuta
    .left-alone = Men, people of unknown gender, the office in the abstract (la carica di sindaco), nouns of fixed gender (guida, membro, soprano), and anyone listed in equa.toml as wanting the masculine. Soldata, medica and feminine military ranks are not settled usage: they are suggested, never applied in bulk.
    .source = Sabatini (1987); Manzi, Weber-Genzel and Plank (2024); Accademia della Crusca (2023), on court documents.

essa-suffix = An -essa form where a plain feminine exists
    .message = “{ $found }” has a plain feminine without -essa. Consider using that.
    .flagged = In Italian, the -essa form of a noun that already has a regular feminine: avvocatessa, presidentessa, vigilessa, soldatessa, sindachessa.
    .why = In these words the suffix is not needed, and it can sound mocking or belittling.
    .example = Lo ha annunciato l'avvocatessa Bardi → Lo ha annunciato l'avvocata Bardi
    .left-alone = Settled forms: dottoressa, professoressa, studentessa, poetessa, campionessa, principessa.
    .source = Sabatini (1987); Manzi, Weber-Genzel and Plank (2024).

article-surname = An article before a woman's surname
    .message = “{ $found }” puts an article before a woman's surname. Consider leaving it out, as for a man.
    .flagged = In Italian, the feminine article, alone or fused with a preposition, before a woman's surname or full name.
    .why = The news calls men by their bare surnames. An article kept for women marks their gender where it does not matter.
    .example = La replica della Bardi a Rossi → La replica di Bardi a Rossi
    .left-alone = Firms, teams, cars, roads, halls, laws and prizes (la Ferrari, la Salaria); surnames that begin with La or Della; a title before the name (la ministra Bardi); “alla Bardi” meaning in her style.
    .source = Sabatini (1987); Manzi, Weber-Genzel and Plank (2024); Accademia della Crusca (2023), on court documents.

first-name-only = A woman called by her first name alone
    .message = “{ $found }” calls an adult woman by her first name alone. Consider her surname or her full name.
    .flagged = An adult woman's first name on its own, in the outlet's own voice.
    .why = A first name assumes a familiarity seldom shown to a man in the same position, and costs her authority.
    .example = Elena sfida Rossi al ballottaggio → Bardi sfida Rossi al ballottaggio
    .left-alone = Minors, stage names, reality shows, royals, saints, fiction, names given for anonymity, relatives who share a surname, and texts that treat men alike. A victim of violence is flagged only in the strict profile.
    .source = Sabatini (1987); Manzi, Weber-Genzel and Plank (2024).

identified-by-man = A woman introduced through a man
    .message = “{ $found }” introduces a woman through her tie to a man. Unless that tie is the news, consider leading with her own name and role.
    .flagged = A woman who acts or speaks in the story, presented first or only as a man's wife, partner, ex or daughter.
    .why = Readers remember him, while the person the story is about goes without a name or a role.
    .example = Tom Harlow's wife opens a gallery → Ellen Marsh opens a gallery
    .left-alone = Stories in which the relationship is the news (a wedding, an inheritance, a family's grief, nepotism), teammates, and texts that give her name and role first. Where that man attacked her, it is flagged only in the strict profile.
    .source = Sabatini (1987); Manzi, Weber-Genzel and Plank (2024).

identified-by-role = “Mother” or “girl” in place of her role
    .message = “{ $found }” puts motherhood or youth ahead of the role that the story is about. Unless that is the news, her role or name is enough.
    .flagged = Motherhood, or the word “girl”, in place of or ahead of the role that makes the news.
    .why = A man who wins or leads is seldom introduced as a father. Her achievement comes second.
    .example = New mum wins gold → Fencer wins gold
    .left-alone = Stories about parenthood or family, and real minors.
    .source = Sabatini (1987); Manzi, Weber-Genzel and Plank (2024).

physical-description = Looks or clothes that are not the story
    .message = “{ $found }” describes a woman's looks or clothes. If the story does not need it, consider leaving it out.
    .flagged = A woman's looks, body or clothes, where they are not the subject.
    .why = It turns attention from what she does to how she looks. It would not be written of a man in her position.
    .example = The leggy senator tabled the amendment → The senator tabled the amendment
    .left-alone = Fashion, modelling, and the description of a missing person.
    .source = Sabatini (1987); Manzi, Weber-Genzel and Plank (2024).

generic-man = “Uomo” for people of any gender
    .message = “{ $found }” uses the masculine for people of any gender. Consider wording that includes women too.
    .flagged = In Italian, “uomo” and “uomini” for humanity or a mixed group. In the strict profile only: a misura d'uomo, caccia all'uomo, fratellanza, fraterno, and paternità of a work.
    .why = The word brings men to mind first, and the women in the group disappear.
    .example = La tutela dei diritti dell'uomo → La tutela dei diritti umani
    .left-alone = Real men, men as opposed to women, set measures and tactics (a passo d'uomo, marcatura a uomo), and proper names (Corte europea dei diritti dell'uomo).
    .source = Sabatini (1987); Manzi, Weber-Genzel and Plank (2024).

asymmetric-noun = A noun with no equal for men
    .message = “{ $found }” has no counterpart of equal weight for a man. Consider a neutral word, her role or her name.
    .flagged = Nouns whose masculine is missing or means something else: spinster, a blonde, zitella, signorina. In the strict profile only: showgirl, velina, and “una signora” for a woman.
    .why = They class a woman by marital status, looks or temper, often with a judgement attached.
    .example = A blonde was at the wheel → A woman was at the wheel
    .left-alone = “Signora” before a name, and “actress”.
    .source = Sabatini (1987); Manzi, Weber-Genzel and Plank (2024).

asymmetric-adjective = An adjective kept for women
    .message = “{ $found }” is said almost only of women. Consider leaving it out, or using the word you would choose for a man.
    .flagged = Adjectives that paint a woman as small, silent, sweet or out of control: feisty, hysterical, graziosa, peperina. In the strict profile only: grintosa, vivace.
    .why = Even as compliments, they measure her against a stereotype instead of the facts.
    .example = The feisty mayor opened the session → The mayor opened the session
    .left-alone = The same adjectives used of things or children.
    .source = Sabatini (1987); Manzi, Weber-Genzel and Plank (2024).

diminutive = A diminutive for an adult woman
    .message = The diminutive “{ $found }” can belittle an adult woman. The plain word is enough.
    .flagged = In Italian, a diminutive for an adult woman or for something of hers: ministrina, visetto, fidanzatina.
    .why = It treats an adult as a child and gives the sentence a patronising tone.
    .example = La fidanzatina, 25 anni, è architetta → La fidanzata, 25 anni, è architetta
    .left-alone = Children, and words no longer felt as diminutives (ballerina, cartellino).
    .source = Sabatini (1987); Manzi, Weber-Genzel and Plank (2024).

sexist-trope = A stereotyped image or idiom
    .message = “{ $found }” draws on a stereotype of women. Consider saying the same thing plainly.
    .flagged = A woman as an animal, flower, dessert, doll or body part, and idioms such as the fairer sex, wearing the trousers or “in rosa”. In the strict profile only: scare quotes on her role.
    .why = The stock image takes the place of information and repeats a fixed idea of what women are like.
    .example = A catfight broke out between the two ministers → A dispute broke out between the two ministers
    .left-alone = Literal uses, established nicknames, and names of measures such as “quote rosa” and “codice rosa”.
    .source = Sabatini (1987); Manzi, Weber-Genzel and Plank (2024).

misgendering = Masculine forms for a trans woman
    .message = “{ $found }” is masculine, but the text seems to be about a trans woman. Her name is enough or, where it matters, “donna trans”.
    .flagged = In Italian, masculine forms for someone whom the text presents as a trans woman.
    .why = The masculine gives her a gender that is not hers, and confuses the reader.
    .example = Il trans Elena ha sporto denuncia → Elena ha sporto denuncia
    .left-alone = Trans men, and people whose gender the text does not make clear.
    .source = Manifesto di Venezia.

asymmetric-verb = A verb kept for women
    .message = “{ $found }” would hardly be said of a man in the same situation. Consider a neutral verb.
    .flagged = In Italian, verbs used almost only of women (starnazzare, cinguettare), verbs that treat her as luggage (la portava a teatro), and verbs built on a sexist insult (sputtanare).
    .why = They ridicule what a woman says, or leave her no initiative.
    .example = «Non ci sto», cinguetta la senatrice → «Non ci sto», dice la senatrice
    .left-alone = Literal uses.
    .source = Sabatini (1987); Manzi, Weber-Genzel and Plank (2024).

masculine-plural = A masculine plural for a group of women
    .message = “{ $found }” is masculine, but the group seems to be wholly or mostly women. Consider the feminine, or both forms.
    .flagged = In Italian, a masculine plural for a definite group that is wholly or mostly women.
    .why = Readers picture men, so the report is less accurate.
    .example = I due feriti sono Elena Bardi e Marta Neri → Le due ferite sono Elena Bardi e Marta Neri
    .left-alone = Indefinite groups and people (i giornalisti, un sindaco). The schwa and the asterisk are never suggested.
    .source = Sabatini (1987); Manzi, Weber-Genzel and Plank (2024). The Accademia della Crusca (2023) accepts the masculine plural, which is why the rule is optional.

masculine-first = The man first in a pair
    .message = “{ $found }” puts the masculine first. Consider reversing the order now and then.
    .flagged = In Italian, pairs in which the man comes before the woman: uomini e donne, marito e moglie.
    .why = One instance means nothing, but an order that never changes suggests a ranking.
    .example = Uomini e donne in coda ai seggi → Donne e uomini in coda ai seggi
    .left-alone = The reverse order, and titles of works or programmes.
    .source = Sabatini (1987); Manzi, Weber-Genzel and Plank (2024).

women-apart = Women as a class apart
    .message = “{ $found }” sets women apart from the rest of the group. Consider leaving gender out or, if it matters, giving it for the men too.
    .flagged = In Italian, women mentioned as an exception, or as a class outside the group that they belong to.
    .why = It makes men the norm and women a special case.
    .example = Sei arrestati, tra cui una donna → Arrestate sei persone
    .left-alone = Stories in which gender is the news.
    .source = Sabatini (1987); Manzi, Weber-Genzel and Plank (2024).

masculine-agreement = Masculine agreement with a feminine noun
    .message = “{ $found }” is masculine but seems to refer to a feminine noun. If so, use the feminine.
    .flagged = In Italian, a masculine predicate or clitic for a feminine subject, such as “gli ha detto” for “le ha detto”.
    .why = The masculine stands in as a neutral form even where the grammar offers a feminine.
    .example = L'impresa è risultata vincitore → L'impresa è risultata vincitrice
    .left-alone = Masculine forms that refer to a masculine noun.
    .source = Sabatini (1987); Manzi, Weber-Genzel and Plank (2024).

stereotyped-feminine = The feminine as the generic for a job
    .message = “{ $found }” implies that only women do this job. Consider a collective noun, or both forms.
    .flagged = In Italian, the feminine for anyone in a job seen as low in status: cercansi segretarie, or “le maestre” for all the staff.
    .why = It ties some jobs to women, just as the generic masculine ties senior ones to men.
    .example = Cercansi segretarie → Cercasi personale di segreteria
    .left-alone = A group known to be women.
    .source = Sabatini (1987); Manzi, Weber-Genzel and Plank (2024).

gendered-term = An English term that marks gender needlessly
    .message = “{ $found }” marks gender where it is not needed. Consider a neutral term.
    .flagged = In English, compounds of “man” used for a woman or for anyone (chairman, mankind, policemen), and needless feminines (woman doctor, authoress).
    .why = They make men the norm and women the exception, when a neutral word is in common use.
    .example = Policemen closed the road → Police officers closed the road
    .left-alone = Proper names, “actress”, and words such as he, she, woman and husband in themselves.
    .source = equa's own rule: it carries the reasoning of the Italian rules over to English.

## Reporting violence against women

passive-violence = Violence told in the passive
    .message = “{ $found }” is passive and keeps the person who acted in the background. Consider the active, with every legal hedge kept.
    .flagged = In a text about gender-based violence, or about a woman's killing with no other cause in sight, a killing or assault in the passive, with the alleged attacker in a “by” or “da” phrase.
    .why = With the passive, readers attend less to the person who acted and tend to hold him less responsible.
    .example = Ellen Marsh was allegedly killed by Tom Harlow → Tom Harlow allegedly killed Ellen Marsh
    .left-alone = A clause that only identifies her (the funeral of Ellen Marsh, killed by her husband in May), and a “by” or “da” that introduces no attacker.
    .source = Minnema et al. (2022); Manifesto di Venezia, point 10.

hidden-agent = A headline or opening that leaves the attacker out
    .message = “{ $found }” leaves out who did it or is held for it, although the text says so. Consider saying it here, going no further than what is established.
    .flagged = A headline or opening sentence that tells a killing as a death, a discovery, a tragedy, an object's doing or an agentless passive, when the text says who did it or is held for it.
    .why = Many people read only the headline. With nobody in it, a crime reads as a misfortune.
    .example = Woman found dead at home → Woman found dead at home, husband arrested
    .left-alone = Cases with no suspect; a sentence that already names the attacker or his arrest; an opening under a headline that names him; follow-ups on an autopsy, funeral, anniversary or trial. Later sentences are flagged only in the strict profile.
    .source = Minnema et al. (2022); Manifesto di Venezia, point 10.

excusing-cause = An emotion or misfortune given as the cause
    .message = “{ $found }” explains the violence by an emotion or a misfortune, and can read as an excuse. Consider keeping to the facts, or saying who alleges that motive.
    .flagged = In a text about gender-based violence, an emotion, state or misfortune given as the cause, hedged or not: crime of passion, he snapped, raptus, amore malato.
    .why = Responsibility moves from a person to a force said to have overcome him, and any earlier abuse drops out of sight.
    .example = Blinded by jealousy, he killed his wife → He killed his wife
    .left-alone = A motive attributed to a court, prosecutor, investigator or expert, and a phrase that is being rejected. His or his defence's claim, with its source, gets only a hint.
    .source = Minnema et al. (2022); Manifesto di Venezia, point 10; for rape myths, Pandey, Purohit, Stabile and Grant (2018).

victim-blaming = The victim's conduct as the explanation
    .message = “{ $found }” can make the victim's conduct seem the cause of the violence. Consider making the attacker's choices the subject, or leaving the detail out.
    .flagged = In a text about gender-based violence, what she did or did not do, offered as an explanation or a reproach: she wanted to leave, she was unfaithful, she had been drinking, she never reported him.
    .why = It suggests that avoiding the violence was up to her, and hands her part of the blame.
    .example = He killed her because she wanted to leave → He refused to accept the separation and killed her
    .left-alone = Facts that establish the crime (he exploited her being unconscious), sentences about his refusal, and a motive attributed to a court, prosecutor or investigator.
    .source = Minnema et al. (2022); Manifesto di Venezia, point 10; for rape myths, Pandey, Purohit, Stabile and Grant (2018).

offender-sympathy = Praise or pity for the attacker
    .message = “{ $found }” invites sympathy for the alleged attacker. Plain facts about him are enough.
    .flagged = In a text about gender-based violence, praise or pity for the attacker: promising athlete, model father, gigante buono, l'amava troppo.
    .why = A kindly portrait makes the violence seem inexplicable or hard to believe, and crowds out the person who suffered it.
    .example = Harlow, a model father, was arrested → Harlow was arrested
    .left-alone = Plain facts about him, such as his age or job.
    .source = Minnema et al. (2022); Manifesto di Venezia, point 10.

euphemism = Violence called by another name
    .message = “{ $found }” softens the violence or makes it sound like something else. Consider saying what happened, in the terms your sources use.
    .flagged = In a text about gender-based violence, violence named as sex, love, a quarrel or a prank: sex scandal, domestic dispute, baby squillo, lite finita male.
    .why = Such words suggest consent, fault on both sides, or a trifle.
    .example = Coach charged with sexual assault: club was told of the sex scandal in May → Coach charged with sexual assault: club was told of the alleged assault in May
    .left-alone = A real quarrel before the violence. The name of an offence is offered only if the text already uses it.
    .source = Minnema et al. (2022); Manifesto di Venezia, point 10; for rape myths, Pandey, Purohit, Stabile and Grant (2018).

victim-identity = What identifies someone whom the law shields
    .message = This may identify a living victim of sexual violence, or a minor, whom the law shields. Remove it wherever it stands; if a name is invented, or an adult chose to be named, say so in the text.
    .flagged = The name or home address of a living victim of sexual violence. The name or school of a minor who is a victim, or is the child of the victim or the attacker.
    .why = Being recognised harms them again, and the outlet and the writer are liable for it. The rule finds the plain cases only: details that identify someone when put together are for the writer to judge.
    .example = The victim of the rape, Elena Bardi, 29, lives at 8 Mill Lane.
    .left-alone = A name that the text calls invented; someone who chose to be named, spoke in public or is dead; initials; the accused, lawyers and magistrates; the place of the crime or the arrest.
    .source = Article 734-bis of the Italian penal code; Carta di Treviso.

helpline = A report of violence that gives no helpline
    .message = This report of gender-based violence does not give the national helpline, 1522. Consider closing with it.
    .flagged = The last sentence of a report of gender-based violence, in Italian, when the text nowhere gives 1522.
    .why = Some readers are living through what the report tells, and may not know where to turn.
    .example = Il marito è in carcere. → Il marito è in carcere. Chi subisce violenza o stalking può chiamare il 1522, numero gratuito e attivo giorno e notte.
    .left-alone = A text that gives the number anywhere, a headline by itself, and texts in English.
    .source = equa's own rule. 1522 is Italy's public helpline against violence and stalking.

unfilled-placeholder = A placeholder left in the text
    .message = The placeholder “{ $found }” is still in the text. Before publishing, replace it with the person your sources name, or reword the sentence.
    .flagged = The placeholder that a rewrite inserts when the sentence names no attacker.
    .why = equa accuses nobody of a crime. That decision is the writer's, and the placeholder must not reach the page.
    .example = ⟦chi?⟧ è accusato di aver ucciso Elena Bardi → Paolo Riva è accusato di aver ucciso Elena Bardi
    .left-alone = Ordinary round and square brackets.
    .source = equa's own rule: a rewrite never adds an accusation.

## Talk about sexual assault

accuser-doubt = Doubt cast on someone who reports sexual assault
    .message = This sentence seems to cast doubt on the accuser, echoing the rape myth “she lied”. Consider reporting the facts and attributing any challenge to its source.
    .flagged = A sentence that undermines someone who reports sexual assault or harassment, cares more for the accused than for her, or spreads the idea that women lie about rape.
    .why = Suspicion without evidence harms the person who came forward and deters others from doing so.
    .example = Funny how she only remembers it now that she has a book to sell.
    .left-alone = Neutral reporting: a denial with its source, an acquittal, a slander charge, a legal hedge (alleged rape, alleged victim).
    .source = Pandey, Purohit, Stabile and Grant (2018).

sensationalism = Sexual assault used for effect
    .message = This sentence seems to use sexual assault to alarm, provoke or score a point. Consider keeping to the facts and their sources.
    .flagged = A sentence that uses sexual assault or harassment to frighten, provoke or score a political point rather than to inform.
    .why = The case becomes a pretext, and the person who was assaulted drops out of the story.
    .example = A rapist on every corner: that's the city this council has given us!
    .left-alone = Neutral reporting, support for an accuser, criticism of a light sentence, and metaphors.
    .source = Pandey, Purohit, Stabile and Grant (2018).

house-style = Wording that the house style lists
    .message = “{ $found }” is against the house style.
    .flagged = The phrases under `[[phrases]]` in equa.toml, in whole words, whatever their capitals, apostrophes, line breaks and inline markup.
    .why = The desk has decided against this wording.
    .example = baby gang → gruppo di minorenni
    .left-alone = Everything that the settings do not list. Inside a quotation a listed phrase is only a hint.
    .source = The newsroom's own equa.toml.

## Sentences added to a message

myth-victim-blaming = It echoes the rape myth “she asked for it”.
myth-excusing-cause = It echoes the rape myth “he didn't mean to”.
myth-euphemism = It echoes the rape myth “it wasn't really rape”.
note-fix = Write “{ $fix }”.
may-agree = “{ $found }” is masculine, and may have to agree with the woman whom the sentence is about.
note-quoted = It is inside a quotation, which may not be altered.
note-asks-for-masculine = { $name } asks for the masculine: the newsroom decides, in equa.toml.

## Actions

fix-delete = Delete “{ $found }”

## Explaining a rule

explain-flagged = What is flagged
explain-why = Why
explain-example = Example
explain-left-alone = What is left alone
explain-source = Sources
explain-level = Default level: { $level }
explain-strict = Off unless the strict profile or the rule itself is switched on.

rules-page = Rules
    .introduction = A false alarm costs more than a miss, and wording that the outlet would use of a man in the same position is no finding. Wording that is mentioned or rejected, titles of works and proper names are left alone. Inside a quotation, an interview answer or a letter, a finding is a hint and has no fix. The violence rules fire only in a story of gender-based violence. This page is generated from `locales/en/rules.ftl`.
