severity-error = error
severity-warning = warning
severity-info = info
severity-hint = hint
check-fix-safe = safe fix
check-fix-suggested = suggestion

summary-checked = Checked { $count } { $count ->
        [one] text
       *[other] texts
    }
summary-clean = no findings
summary-error = { $count } { $count ->
        [one] error
       *[other] errors
    }
summary-warning = { $count } { $count ->
        [one] warning
       *[other] warnings
    }
summary-info = { $count } info
summary-hint = { $count } { $count ->
        [one] hint
       *[other] hints
    }
summary-fixed = Fixed { $count }.
summary-fixable = { $count } can be fixed safely with --fix.
summary-skipped = Could not read { $count } more.

input-none = No text was checked.
    .found = No text was checked. Left out are hidden, git-ignored and excluded files, unknown formats and, with --changed-since, unchanged files.
input-left-out = Left out { $count } { $count ->
        [one] document
       *[other] documents
    } in a format that equa does not read ({ $kinds }). Convert or exclude { $count ->
        [one] it
       *[other] them
    }.
input-guessed-encoding = { $name }: not UTF-8, so it was read as { $encoding }. If its accents look wrong, findings were missed: save it as UTF-8.
input-paragraph = { $name }, paragraph { $number }
input-is-jsonl = add --input jsonl to read this file's records
input-panic = equa failed on this text, through a fault of its own
input-profile-locked = --profile has no effect: { $file } locks the profile.

record-too-long = the line is over the limit of { $limit } MiB
record-not-utf8 = the line is not UTF-8, as JSONL must be
record-not-json = the line is not one JSON value (column { $column })
record-no-text = the record is not an object with a "text" string
record-bad-format = "format" is none of markdown, mdx, html, plain, srt and vtt

fix-unsaved = left as it was
fix-document = nothing was changed, because equa never rewrites a .docx or .odt. Make the changes in your word processor.
fix-mistyped-comment = this looks like an ignore comment but is not one, so nothing in this text is fixed unread.
fix-changed-meanwhile = the file changed while it was being checked
fix-unsettled = the fixes undo one another, so none was applied
fix-no-records = --fix does not rewrite JSONL: take the edits from --format json

changes-no-revision = git has no revision "{ $revision }". In CI, fetch the history first.
changes-no-fork = git cannot tell where this branch left "{ $revision }". In a shallow clone, fetch the history first: git fetch --unshallow, or fetch-depth: 0.
changes-no-repository = --changed-since needs files that are in a git repository
github-unshown = GitHub shows only { $most } annotations of each level. Findings that are only in this log: { $count }.
changes-need-files = --changed-since needs files, not standard input or JSONL
baseline-invalid = this is not a baseline
baseline-written = Recorded { $count } { $count ->
        [one] finding
       *[other] findings
    } in { $file }.

score-summary = { $name } as a whole: the mean of { $count } sentences
score-nothing = No sentence about violence was found. --all scores any text.

evaluate-bad-label = a label is empty or lies outside the text
evaluate-head = rule
    .right = right
    .false = false
    .sure = labels
    .precision = precision
    .recall = recall
    .rate = false/10k
evaluate-group = groups
    .main = main wording rules
    .other = other wording rules
    .violence = violence rules
    .identity = shielded people
    .all = all rules
evaluate-summary = { $texts } texts, { $words } words. False alarms per 10,000 words: { $alarms }, of which warnings or errors: { $warnings }.

rules-more = `equa explain RULE` says more. `--profile strict` turns on the rules that are off by default.
explain-unknown = there is no rule "{ $rule }".
    .near = Did you mean "{ $rule }"?
    .list = `equa rules` lists them.
init-done = Wrote equa.toml. Its comments say what you can set.
init-exists = equa.toml already exists, and was left as it is

doctor-version = Version
doctor-settings = Settings
    .none = the defaults (no equa.toml here or above)
doctor-models = Models
    .embedded = embedded
doctor-runtime = Runtime
    .embedded = embedded (rten)
doctor-refused = Not used
doctor-device = Device
    .cpu = CPU (no CUDA: { $why })
doctor-threads = Threads
doctor-trial = Trial
    .passed = passed
    .failed = the models ran, but missed the finding in a sample sentence
