#!/bin/sh
# Runs the two drivers in turn and prints a Markdown table. `make bench` builds them and calls this.
set -eu
with_c=$1 with_cardmatch=$2 rounds=${ROUNDS:-15}
export LC_ALL=C

# row LABEL TARGET SLOW FAST: each round runs both commands, and gives one ratio of their times.
row() {
    rounds_run=$(for _ in $(seq "$rounds"); do
        slow=$($3) && fast=$($4) && echo "$slow $fast" || exit
    done)
    echo "$rounds_run" | awk -v label="$1" -v target="$2" '
        function sort(values,    i, j, value) {
            for (i = 2; i <= NR; i++)
                for (j = i; j > 1 && values[j - 1] > values[j]; j--) {
                    value = values[j]; values[j] = values[j - 1]; values[j - 1] = value
                }
        }
        function median(values) {
            sort(values)
            return (values[int((NR + 1) / 2)] + values[int(NR / 2) + 1]) / 2
        }
        function short(x) { return sprintf(x < 10 ? "%.2f" : x < 100 ? "%.1f" : "%.0f", x) }
        function time(ns) {
            return ns < 1e3 ? short(ns) " ns" : ns < 1e6 ? short(ns / 1e3) " µs" : short(ns / 1e6) " ms"
        }
        { slow[NR] = $1; slow_kb[NR] = $2; fast[NR] = $4; fast_kb[NR] = $5; ratios[NR] = $1 / $4 }
        END {
            ratio = median(ratios)
            printf "| %s | %s | %s | **%s** | %s to %s | %s%s | %.1f / %.1f |\n",
                label, time(median(slow)), time(median(fast)), short(ratio),
                short(ratios[1]), short(ratios[NR]), target, (ratio < target + 0 ? ", missed" : ""),
                median(slow_kb) / 1024, median(fast_kb) / 1024
        }'
}

against_c() { row "$1" "$2" "$with_c $3" "$with_cardmatch $3"; }

echo "| Work | C | cardmatch | Times as fast | Spread | Target | Peak MiB, C / cardmatch |"
echo "|---|--:|--:|--:|--:|--:|--:|"
against_c "create and free a table, 4×4" 1.5 "table 4 4 0"
against_c "create and free a table, 100×100" 4 "table 100 100 0"
against_c "create and free a table, 2000×2000" 1.2 "table 2000 2000 0"
against_c "get_figure, 10×10" 0.6 "get-figure 10 10 0"
against_c "memory step, 4×4, k = 5" 0.65 "memory-step 4 4 5"
against_c "memory step, 10×10, k = 32" 1.5 "memory-step 10 10 32"
against_c "memory step, 100×100, k = 1000" 10 "memory-step 100 100 1000"
against_c "memory step, 1000×1000, k = 100000" 200 "memory-step 1000 1000 100000"
against_c "Greedy game, 6×6, k = 7" 2.5 "game 6 6 7"
against_c "Greedy game, 32×32, k = 64" 6 "game 32 32 64"
row "Greedy game, 6×6, k = 7: our solo game against our two-player one" 0.5 \
    "$with_cardmatch game 6 6 7" "$with_cardmatch duel 6 6 7"
row "Greedy game, 6×6, k = 7: our one thread against our two" 1.7 \
    "$with_cardmatch game-1-thread 6 6 7" "$with_cardmatch game-2-threads 6 6 7"
