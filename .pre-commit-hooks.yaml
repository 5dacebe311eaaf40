# `verbose` shows the findings that do not block a commit, and `require_serial` loads the models once.
- &check
  id: equa
  name: equa
  description: Find sexist wording, and framing that hides who killed a woman. Builds equa with Rust.
  entry: equa check
  language: python
  files: (?i)\.(md|markdown|mdown|mkd|qmd|rmd|mdx|html?|xhtml|txt|text|srt|vtt|docx|odt)$
  require_serial: true
  verbose: true

- <<: *check
  id: equa-fix
  name: equa --fix
  description: Apply equa's safe fixes, and report what remains. Builds equa with Rust.
  entry: equa check --fix

- <<: *check
  id: equa-system
  description: As `equa`, with the binary that is already installed.
  language: system

- <<: *check
  id: equa-fix-system
  name: equa --fix
  description: As `equa-fix`, with the binary that is already installed.
  entry: equa check --fix
  language: system
