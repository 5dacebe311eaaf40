#!/bin/bash
# Times the command line beside alex and Vale, then each format and command at two sizes.
# Usage: benches/command-line.sh NEWS.jsonl...   Records are {"id", "text"}; the first file also feeds the formats.
# Needs hyperfine, jq, pandoc, alex and vale on PATH. EQUA_RUNTIME and ORT_DYLIB_PATH pick the runtime.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
equa=$root/target/release/equa
mapfile -t corpora < <(realpath "$@")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# measure LABEL WORDS COMMAND [HYPERFINE OPTION...]
measure() {
  hyperfine --runs "${RUNS:-3}" --ignore-failure --export-json time.json "${@:4}" "$3" >/dev/null 2>&1
  jq -r --arg name "$1" --argjson words "$2" \
    '.results[0].median | "\($name)\t\($words) words\t\(. * 1000 | round) ms\t\($words / . | round) words/s"' time.json
}

# first WORDS: whole paragraphs of the first corpus, up to that many words.
first() { awk -v most="$1" 'words < most { print; words += NF }' first.md; }

mkdir -p styles/Phrases
printf 'StylesPath = styles\n[*.md]\nBasedOnStyles = Phrases\n' >.vale.ini
{
  printf 'extends: existence\nmessage: "%%s"\nignorecase: true\ntokens:\n'
  awk -F'\t' '$3 == "sure" && $1 !~ /[*|…]/ { print "  - \"" $1 "\"" }' "$root/models/lexicons/it/phrases.tsv"
} >styles/Phrases/Listed.yml

for corpus in "${corpora[@]}"; do
  name=$(basename "$corpus" .jsonl)
  jq -r '.text + "\n\n---\n"' "$corpus" >"$name.md"
  [ -e first.md ] || cp "$name.md" first.md
  # alex slows down on one huge file, so all three read files of an article's length.
  mkdir "$name"
  awk -v folder="$name" '{ print > (folder "/" n + 0 ".md"); words += NF }
    /^---$/ && words > 2000 { close(folder "/" n + 0 ".md"); n++; words = 0 }' "$name.md"
  words=$(jq -r .text "$corpus" | wc -w)
  measure "$name: equa" "$words" "$equa check --format json $name"
  measure "$name: equa, JSONL" "$words" "$equa check --format json --input jsonl $corpus"
  [ -n "${ONLY_EQUA:-}" ] && continue
  measure "$name: alex" "$words" "alex $name"
  measure "$name: Vale" "$words" "vale $name"
done

first 500 >article.md
measure "cold start: equa" "$(wc -w <article.md)" "$equa check article.md"
[ -n "${ONLY_EQUA:-}" ] && exit
measure "cold start: alex" "$(wc -w <article.md)" "alex article.md"
measure "cold start: Vale" "$(wc -w <article.md)" "vale article.md"

for size in 2000 20000; do
  first $size >text.md
  cp text.md text.mdx
  for format in html docx odt; do pandoc -f commonmark text.md -o text.$format; done
  pandoc -f commonmark -t plain text.md -o text.txt
  awk 'NF && !/^---$/ { print ++cue "\n00:00:01,000 --> 00:00:02,000\n" $0 "\n" }' text.md >text.srt
  words=$(wc -w <text.md)
  for file in text.*; do measure "check $file" "$words" "$equa check $file"; done
  measure "check --fix" "$words" "$equa check --fix copy.md" --prepare 'cp text.md copy.md'
  measure score "$words" "$equa score text.md"
  measure report "$words" "$equa report text.md --output report.html"
done
