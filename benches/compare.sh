#!/bin/sh
# Runs the two drivers in turn and prints Markdown tables. `make bench` builds them and calls this.
set -eu
with_c=$1 with_cardmatch=$2 rounds=${ROUNDS:-15}
export LC_ALL=C

FUNCTIONS='
    function median(values,    i, j, value) { # leaves them sorted
        for (i = 2; i <= NR; i++)
            for (j = i; j > 1 && values[j - 1] > values[j]; j--) {
                value = values[j]; values[j] = values[j - 1]; values[j - 1] = value
            }
        return (values[int((NR + 1) / 2)] + values[int(NR / 2) + 1]) / 2
    }
    function short(x) { return sprintf(x < 10 ? "%.2f" : x < 100 ? "%.1f" : "%.0f", x) }
    function time(ns) {
        return ns < 1e3 ? short(ns) " ns" : ns < 1e6 ? short(ns / 1e3) " µs" : short(ns / 1e6) " ms"
    }'

# row LABEL SLOW FAST: each round runs both commands, and gives one ratio of their times.
row() {
    rounds_run=$(for _ in $(seq "$rounds"); do
        slow=$($2) && fast=$($3) && echo "$slow $fast" || exit
    done)
    echo "$rounds_run" | awk -v label="$1" "$FUNCTIONS"'
        { slow[NR] = $1; slow_kb[NR] = $2; fast[NR] = $4; fast_kb[NR] = $5; ratios[NR] = $1 / $4 }
        END {
            ratio = median(ratios)
            printf "| %s | %s | %s | **%s** | %s to %s | %.1f / %.1f |\n",
                label, time(median(slow)), time(median(fast)), short(ratio),
                short(ratios[1]), short(ratios[NR]),
                median(slow_kb) / 1024, median(fast_kb) / 1024
        }'
}

against_c() { row "$1" "$with_c $2" "$with_cardmatch $2"; }
against_itself() { row "$1" "$with_cardmatch $2" "$with_cardmatch $3"; }

alone() {
    rounds_run=$(for _ in $(seq "$rounds"); do $with_cardmatch $2 || exit; done)
    echo "$rounds_run" | awk -v label="$1" "$FUNCTIONS"'
        { ns[NR] = $1; kb[NR] = $2 }
        END { printf "| %s | %s | %.1f |\n", label, time(median(ns)), median(kb) / 1024 }'
}

echo "| Work | C | cardmatch | Times as fast | Spread | Peak MiB, C / cardmatch |"
echo "|---|--:|--:|--:|--:|--:|"
against_c "create and free a table, 4×4" "table 4 4 0"
against_c "create and free a table, 100×100" "table 100 100 0"
against_c "create and free a table, 2000×2000" "table 2000 2000 0"
against_c "get_figure, 10×10" "get-figure 10 10 0"
against_c "memory step, 4×4, k = 5" "memory-step 4 4 5"
against_c "memory step, 10×10, k = 32" "memory-step 10 10 32"
against_c "memory step, 100×100, k = 1000" "memory-step 100 100 1000"
against_c "memory step, 1000×1000, k = 100000" "memory-step 1000 1000 100000"
against_c "Greedy game, 6×6, k = 7" "game 6 6 7"
against_c "Greedy game, 32×32, k = 64" "game 32 32 64"

echo
echo "| Greedy game, 6×6, k = 7 | With one | With two | Times as fast | Spread | Peak MiB |"
echo "|---|--:|--:|--:|--:|--:|"
against_itself "players" "game 6 6 7" "duel 6 6 7"
against_itself "threads" "game-1-thread 6 6 7" "game-2-threads 6 6 7"

echo
echo "| Work, on a game for two | Time | Peak MiB |"
echo "|---|--:|--:|"
alone "make and free it with Greedy, 6×6, k = 36" "new-greedy 6 6 36"
alone "the same with Expert" "new-expert 6 6 36"
alone "the same with Expert's largest plan, 62×102, k = 3162" "new-expert 62 102 3162"
alone "save it, 1000×1000, k = 100000" "save 1000 1000 100000"
alone "load that" "load 1000 1000 100000"
