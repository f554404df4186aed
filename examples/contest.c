/*
 * A strategy of your own, ranked against the built-in ones. Run it with `make contest`.
 * To try your ideas, edit pick. This file is also a valid entry for `make tournament`.
 */
#include <stdio.h>

#include "func1.h"

enum { ROWS = 6, COLS = 6, K = 7, GAMES = 10000, SEED = 1, THREADS = 1 };

/*
 * Called for each flip. This one flips the first card's partner if it remembers it, and otherwise a
 * card that it does not remember. It misses a trick: what if it remembers both cards of a pair?
 */
static void pick(const CardmatchView *view, void *user, int *row, int *col)
{
    Figure card;
    if (cardmatch_view_partner(view, &card) != 1) {
        int count = cardmatch_view_face_down_count(view);
        int start = cardmatch_view_random(view, count);
        for (int i = 0; i < count; i++) {
            cardmatch_view_face_down(view, (start + i) % count, &card);
            if (!cardmatch_view_remembers(view, card.row, card.col))
                break;
        }
    }
    *row = card.row;
    *col = card.col;
    (void)user; /* the last field of `mine` below, for data of your own */
}

int main(void)
{
    const CardmatchPlayer mine = {CARDMATCH_CUSTOM, K, pick, NULL};
    const struct {
        const char *name;
        int kind;
    } opponents[] = {
        {"basic", CARDMATCH_BASIC},
        {"greedy", CARDMATCH_GREEDY},
        {"expert", CARDMATCH_EXPERT},
    };

    printf("Your pick on %d x %d: %d games against each, and all remember %d cards\n\n", ROWS, COLS,
           GAMES, K);
    printf("against    wins    ties  losses  mean pairs of %d\n", ROWS * COLS / 2);
    for (size_t i = 0; i < sizeof opponents / sizeof *opponents; i++) {
        const CardmatchPlayer players[2] = {mine, {opponents[i].kind, K, NULL, NULL}};
        CardmatchStanding standings[2];
        if (cardmatch_contest(ROWS, COLS, players, 2, GAMES, SEED, THREADS, standings, NULL) < 0) {
            fprintf(stderr, "%s\n", cardmatch_last_error());
            return 1;
        }
        printf("%-7s  %5.1f%%  %5.1f%%  %5.1f%%  %5.2f +/- %.2f\n", opponents[i].name,
               100.0 * standings[0].wins / GAMES, 100.0 * standings[0].ties / GAMES,
               100.0 * standings[0].losses / GAMES, standings[0].mean_pairs, standings[0].std_error);
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("cannot write the output");
        return 1;
    }
    return 0;
}
