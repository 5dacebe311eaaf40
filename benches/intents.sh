#!/bin/bash
# Says whether the observations of Pandey et al. (2018) hold on public posts, and writes the page of their themes.
# Usage: benches/intents.sh EDOS.csv GUEST.csv PAGE.html   Needs jq and Python. EQUA names another build.
set -euo pipefail
equa=${EQUA:-$(dirname "$0")/../target/release/equa}
posts=$(mktemp)
trap 'rm -f "$posts"' EXIT

# As in the paper, the posts are first picked by their words.
python3 - "$1" "$2" >"$posts" <<'PYTHON'
import csv, json, re, sys
topic = re.compile(r"\brap(e[sd]?|ing|ists?)\b|assault|harass|molest|grop(e|ing)|me ?too|abus|consent", re.I)
for path, column in zip(sys.argv[1:], ["text", "body"]):
    with open(path, newline="", encoding="utf-8") as file:
        for row in csv.DictReader(file):
            if topic.search(row[column]):
                print(json.dumps({"text": row[column], "format": "plain"}))
PYTHON

"$equa" report --input jsonl --output "$3" <"$posts"
"$equa" report --input jsonl --format json --output /dev/stdout <"$posts" | jq -r '
  def percent: . * 10000 | round / 100;
  def figure: "\(.value | percent)% (\(.low | percent) to \(.high | percent); \(.count) of \(.of) words)";
  "\(.total.articles) posts, and \(.duplicates) near-duplicates",
  (.intents[] | "\(.intent): \(.sentences) sentences", (.themes[] | "  \(.sentences)\t\(.words | join(", "))")),
  (.observations[] | "\(.tone) in \(.intents | join(" and ")): \(.marked | figure) against \(.others | figure): \(.marked.change)")'
