#!/bin/sh
# Counts instructions with callgrind at two sizes, and fails if the cost of a unit of work grows by
# more than a fifth. `make growth` builds the driver and calls this.
set -eu
driver=$1
export LC_ALL=C CARDMATCH_SEED=1
counts=$(mktemp)
trap 'rm -f "$counts"' EXIT

# Prints the driver's line, and then its instructions.
run() {
    valgrind --quiet --tool=callgrind --callgrind-out-file="$counts" "$driver" "$@"
    awk '$1 == "totals:" { print $2 }' "$counts"
}

# per_unit UNIT WORK ROWS COLS K COUNT: doing the work twice as often cancels the cost of preparing.
per_unit() {
    runs=$(run "$2" "$3" "$4" "$5" "$6" && run "$2" "$3" "$4" "$5" $((2 * $6)))
    echo "$runs" | xargs | awk -v unit="$1" -v cards=$(($3 * $4)) -v count="$6" '{
        units = unit == "card" ? cards * count : unit == "move" ? (2 * $7 - $3) * count : unit == "byte" ? $7 * count : count
        printf "%.1f", ($8 - $4) / units
    }'
}

# row LABEL UNIT WORK SMALL LARGE, where a size is "ROWS COLS K COUNT".
row() {
    small=$(per_unit "$2" "$3" $4)
    large=$(per_unit "$2" "$3" $5)
    echo "| $1 | $2 | $small | $large |"
    awk "BEGIN { exit !($large <= 1.2 * $small) }" || { echo "That cost grows." >&2 && exit 1; }
}

echo "| Work | Instructions per | At this size | At ten times the cards and k |"
echo "|---|---|--:|--:|"
row "create and free a table, 100×100" card table "100 100 0 10" "100 1000 0 1"
row "memory step, 100×100, k = 1000" step memory-step "100 100 1000 200000" "100 1000 10000 200000"
row "memory step, 100×1000, k = 10000" step memory-step "100 1000 10000 200000" "1000 1000 100000 200000"
row "a 4×4 table beside a full memory, k = 10000" table small-table "100 1000 10000 1000" "1000 1000 100000 1000"
row "Greedy game, 100×100, k = 10000" move game "100 100 10000 10" "100 1000 100000 1"
row "save a game for two, 100×100, k = 1000" byte save "100 100 1000 10" "100 1000 10000 1"
row "load that game" byte load "100 100 1000 10" "100 1000 10000 1"
