#!/bin/bash
# Holds the report's counts of people named and quoted against labelled articles.
# Usage: benches/voices.sh FILE.jsonl   Records are {"id", "text", "people": [{"gender", "quoted"}]}.
# Needs jq. EQUA names another build.
set -euo pipefail
equa=${EQUA:-$(dirname "$0")/../target/release/equa}
"$equa" report --input jsonl "$1" --by article --format json --output /dev/stdout 2>/dev/null |
  jq -r --slurpfile labelled "$1" '
    def headcount: [("woman", "man", "unknown") as $gender | map(select(.gender == $gender)) | length];
    def percent: "\(. * 1000 | round / 10)%";
    def share_of_women: (map(.[0]) | add) / (map(.[0] + .[1]) | add) | percent;
    INDEX(.groups[]; .key) as $counted
    | ("named", "quoted") as $who
    | [$labelled[] | {
        labels: (.people | map(select($who == "named" or .quoted)) | headcount),
        count: ($counted[.id | tostring][$who] | [.women, .men, .unknown])
      }] as $all
    | ($all | map(.labels | add) | add) as $total
    | ($all | map((.labels | add) - (.count | add) | fabs) | add / $total) as $error
    | ($all | map([.labels, .count] | transpose[] | .[0] - .[1] | fabs) | add / $total) as $by_gender
    | "\($who): \($all | map(.count | add) | add) counted, \($total) labelled in \($all | length) articles;"
      + " error \($error | percent), gender by gender \($by_gender | percent);"
      + " women \($all | map(.count) | share_of_women), labelled \($all | map(.labels) | share_of_women)"'
