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
report-responsibility-note = The mean of the scored sentences ({ $count }). Zero is the average sentence that readers rated; a full bar is 1.5 standard deviations.
report-telling = How the violence is told
report-frames = Told as
report-constructions = In a sentence that is
report-share = share
report-blame = blame on the alleged attacker
report-rules = Findings by rule
report-rate = per 1,000 words
report-number = in all
report-intents = Talk of sexual assault
report-intents-note = A word is typical of an intent if it is in at least three of its sentences, and clearly rarer in the others.
report-typical = typical words
report-nothing = No sentence of this kind was found.
report-clean = Nothing was flagged.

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
