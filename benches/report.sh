#!/bin/bash
# The report's speed on everyday news, and its peak memory on an archive of 100,000 articles.
# Usage: benches/report.sh NEWS.jsonl...   Records are {"id", "text"}; the first file also feeds the archive.
# Needs jq and GNU time. EQUA names another build, and ARTICLES another size.
set -euo pipefail
equa=${EQUA:-$(dirname "$0")/../target/release/equa}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# measure LABEL FILE OPTION...
measure() {
  command time -f '%e %M' -o "$work/time" "$equa" report --input jsonl "${@:2}" --output "$work/report"
  awk -v name="$1" -v words="$(jq -r .text "$2" | wc -w)" \
    '{ printf "%s\t%d words\t%.0f words/s\t%.0f MB\n", name, words, words / $1, $2 * 1024 / 1e6 }' "$work/time"
}

for corpus in "$@"; do measure "$(basename "$corpus")" "$corpus" --by month; done

# Each article is three sentences drawn from the corpus, so that hardly any is a near-duplicate and all are kept.
jq -r '.text | splits("(?<=\\.) |\n") | select(length > 60)' "$1" >"$work/sentences"
awk -v articles="${ARTICLES:-100000}" '{ all[NR] = $0 } END { srand(1); while (articles--)
  print all[int(rand() * NR) + 1], all[int(rand() * NR) + 1], all[int(rand() * NR) + 1] }' "$work/sentences" |
  jq -Rc 'input_line_number as $n | {id: "article-\($n)", text: ., date: "\(2016 + $n % 120 / 12 | floor)-\($n % 12 + 1)"}' >"$work/archive"
measure "archive by month" "$work/archive" --by month
measure "archive by article, JSON" "$work/archive" --by article --format json
jq -r '"\(.total.articles) articles, \(.duplicates) near-duplicates"' "$work/report"
