#!/bin/bash
# Rewrites models/precision.tsv, which the report shows, from `equa evaluate`. Build again afterwards.
# Usage: benches/precision.sh FOLDER   The folder holds articles-it.jsonl and articles-en.jsonl. EQUA names another build.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
equa=${EQUA:-$root/target/release/equa}
table=$'# Written by benches/precision.sh.\n# rule\tlanguage\tright\tfindings'
for language in it en; do
  table+=$'\n'$("$equa" evaluate "$1/articles-$language.jsonl" |
    awk -v language=$language -v OFS='\t' 'NF == 0 { ended = 1 } NR > 1 && !ended && $2 + $3 > 0 { print $1, language, $2, $2 + $3 }')
done
echo "$table" | tee "$root/models/precision.tsv"
