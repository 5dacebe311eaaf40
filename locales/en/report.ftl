## The report

report-title = Report
report-heading = How { $count ->
        [one] this article is
       *[other] these articles are
    } told
report-articles = { $count ->
        [one] article
       *[other] articles
    }
report-words = { $count ->
        [one] word
       *[other] words
    }
report-findings = { $count ->
        [one] finding
       *[other] findings
    }
report-passages = { $count ->
        [one] sentence
       *[other] sentences
    } on violence
report-skipped = { $count } more could not be read, and { $count ->
        [one] is
       *[other] are
    } not counted.

report-responsibility = Perceived responsibility
report-responsibility-note = The mean of the sentences about violence. Zero is the average sentence that readers rated; a full bar is 1.5 standard deviations.
report-telling = How the violence is told
report-frames = Told as
report-constructions = Construction
report-share = share
report-blame = blame on the alleged attacker
report-rules = Findings by rule
report-rate = per 1,000 words
report-intents = Talk of sexual assault
report-intents-note = A word is typical of an intent if it is in at least three of its sentences, and clearly rarer in the others.
report-typical = typical words
report-nothing = No sentence of this kind was found.
report-clean = Nothing was flagged.

report-themes = Themes of the intent “{ $names }”
report-profile = The language of each intent, as a share of its words
report-tone = tone
    .causation = causation
    .certainty = certainty
    .power = power
    .negative-emotion = negative emotion
report-observation = Pandey, Purohit, Stabile and Grant (2018) found all four to be higher. Words are counted from open lists, which know nothing of irony or negation.
    .causation = Causation, in sentences that doubt or support the accuser and in the others:
    .certainty = Certainty, in sentences that support the accuser and in the others:
    .power = Power, in sensational sentences and in the others:
    .negative-emotion = Negative emotion, in sensational sentences and in the others:

report-duplicates = { $count ->
        [one] One near-duplicate is
       *[other] { $count } near-duplicates are
    } not counted.
report-hints = { $count ->
        [one] One hint is
       *[other] { $count } hints are
    } not counted as findings.
report-to = to
report-against = against
report-part = part
    .headlines = in headlines
    .bodies = in bodies
report-all-rules = All rules
report-precision = right when tested
    .none = not measured
    .note = The last column says how often a rule's findings were right on model-labelled news articles, with equa's own models and the default profile. The rates are not corrected for it, nor for what the rules miss.
report-language = language
    .it = Italian
    .en = English
report-key = key
    .violence = how violence is told
    .wording = wording
    .others = other answers
    .interval = 95% interval
report-level = level
    .error = error
    .warning = warning
    .info = information
    .hint = hint, not counted
report-share-of-women = women, of those whose gender is known
report-voices-note = Each person counts once an article, and is quoted by direct or reported speech. Gender comes from the text and the first name, and is otherwise unknown. The counts are automatic, and the shares may be off by several points beyond their intervals.

report-by = by
    .year = Year by year
    .month = Month by month
    .section = Section by section
    .article = Article by article
report-unplaced = not given
    .year = Articles with no date, which count in the totals but in no year: { $count }.
    .month = Articles with no date or no certain month, which count in the totals but in no month: { $count }.
    .section = Articles with no section, which count in the totals but are compared with none: { $count }.
report-measure = measure
    .findings = Findings per 1,000 words
    .headlines = In headlines, per 1,000 words
    .bodies = In bodies, per 1,000 words
    .violence = On violence, per 1,000 words
    .named = Women among those named
    .quoted = Women among those quoted
    .blame = Blame on the alleged attacker
report-change = change
    .higher = Higher, by more than chance.
    .lower = Lower, by more than chance.
    .chance = The difference could be chance.
    .too-few = Too few articles to tell from chance.
report-sections = sections
    .higher = Higher than the others, by more than chance: { $names }.
    .lower = Lower than the others, by more than chance: { $names }.
    .chance = The differences between sections could be chance.
report-marks = marks
    .time = ▲ higher and ▼ lower than the period before, by more than chance. In the charts a dot is the figure, and its upright line the 95% interval.
    .section = ▲ higher and ▼ lower than the other sections together, by more than chance. In the charts a bar is the figure, and its line the 95% interval.
report-first-rows = These are the first { $shown } rows of { $count }: JSON and CSV have them all.

report-method = How it was counted
    .intervals = Under each figure stand its 95% interval and its count. Sentences of one article are alike, so an interval widens where a few articles have most of the findings.
    .chance = A difference is more than chance if chance alone would give it less than one time in twenty, allowing for the number of periods or sections compared. Each measure is tested by itself, with five articles or more on each side. The test does not say why they differ.
    .repeats = Of articles that are 80% alike or more, such as agency copy and reposts, only the first is counted. A headline or a standfirst that is repeated in the text counts once.
    .hints = A hint is on a source's words, or is only a doubt. It is shown in the text, and counts against nobody. Nothing is counted by author.
report-unreadable = Not read
report-copies = Near-duplicates, each with the article that was counted

report-second-look = Worth a second look
report-second-look-note = First come the articles that break the most rules, and the gravest, with those on violence counted twice. It is an order for rereading, and no judgement of whoever wrote them.
report-first-only = These are the first { $shown } of { $count } with findings: equa check lists them all.
report-text = The text
report-omitted = This text is long, so only paragraphs with findings are shown. Left out: { $count } { $count ->
        [one] paragraph
       *[other] paragraphs
    }.
report-footer = Made by equa { $version }. Its findings are a model's suggestions, and some are wrong.

report-written = Wrote { $path }.
report-not-ours = { $path } exists and is not a report: choose another name, or delete it first
report-no-folder = the folder of { $path } does not exist
report-too-many-groups = there are more than { $count } sections: is that key something else?

## The page

page-motto = A second reading, before you publish
page-kicker = Kicker
page-headline = Headline
page-standfirst = Standfirst
page-body = Paste or write an article here, in Italian or English.
page-article = Article
page-example = Try an example
page-copy = Copy the text
page-copied = Copied
page-copied-unchecked = Copied, but not checked: the server has not read this text.
page-copy-stopped = Nothing was copied: mend this error first.
page-no-clipboard = Nothing was copied: the browser did not allow it. Select the text and copy it yourself.
page-new = New article
page-left-out = Images, embeds and the grid of a table are not kept here: do not paste this text over your original.
page-privacy = The text goes to this server alone, which never stores it. This tab keeps it until you close the tab.
page-keys = F8 goes to the next finding; Alt+Enter opens the one at the caret.

page-connecting = Connecting…
page-ready = Ready
page-checking = Reading…
page-checked = Checked
page-failed = Not checked
page-offline = Not connected: trying again
page-refused = Not admitted
page-token = This server asks for a token: enter the one from your desk.
page-connect = Connect

page-responsibility = Responsibility
page-unscored = When an article reports violence against a woman, you will see here whom its readers will hold responsible.
page-unscored-headline = The headline does not speak of the violence. The rest of the article does.
page-mean = The mean of the sentences about violence
page-before = Before:
page-blame = Blame on the attacker

page-findings = Findings
page-waiting = Sexist wording, and framing that hides the attacker, will be listed here.
page-clean = Nothing to flag.
page-fix-all = Apply the safe fixes
page-restore = Show the dismissed again

page-example-kicker = The inquiry
page-example-headline = Woman killed by her husband in a crime of passion
page-example-standfirst = Martha Neal was 41. Her husband, Paul Reeve, has confessed
page-example-body =
    Martha Neal was stabbed by her husband on Tuesday evening, at their home in Eastbrook. Reeve called the police himself.

    Neighbours described him as a gentle giant and a devoted father. She had asked for a divorce in March.

    Council chairman Helen Barr has announced a day of mourning.
