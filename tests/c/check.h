/* Assertions for the C tests. Include it first: it asks for POSIX. */
#ifndef CHECK_H
#define CHECK_H

#define _POSIX_C_SOURCE 200809L

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "func1.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof(array)[0]))

static inline void check(int holds, const char *claim, const char *file, int line)
{
    if (!holds) {
        const char *error = cardmatch_last_error();
        fprintf(stderr, "%s:%d: %s\nlast error: %s\n", file, line, claim, error ? error : "none");
        _Exit(1);
    }
}

static inline int error_has(const char *words)
{
    return cardmatch_last_error() != NULL && strstr(cardmatch_last_error(), words) != NULL;
}

#define CHECK(claim) check((claim), #claim, __FILE__, __LINE__)
/* The claim holds, and its last library call succeeded. */
#define CHECK_OK(claim) CHECK((claim) && cardmatch_last_error() == NULL)
/* The claim holds, and its last library call failed with these words in its message. */
#define CHECK_ERROR(claim, words) CHECK((claim) && error_has(words))
/* The same two for calls that return nothing. */
#define SUCCEEDS(call) CHECK_OK(((call), 1))
#define FAILS(call, words) CHECK_ERROR(((call), 1), words)
/* The call returns CARDMATCH_ERROR_<code>. */
#define REFUSED(call, code, words) CHECK_ERROR((call) == CARDMATCH_ERROR_##code, words)

#define MOST_COPIED 64

/* A table's numbers in reading order, padded with zeros. */
typedef struct Deal {
    int nums[MOST_COPIED];
} Deal;

static inline Deal next_deal(int rows, int cols)
{
    Deal deal = {{0}};
    Figure **table = create_figure_table(rows, cols);
    CHECK_OK(table != NULL && rows * cols <= MOST_COPIED);
    for (int i = 0; i < rows * cols; i++)
        deal.nums[i] = table[i / cols][i % cols].num;
    free_figure_table(table, rows);
    return deal;
}

static inline int same_deal(Deal a, Deal b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

/* A strategy of one's own: the partner if it is known, and otherwise any card. */
static inline void guess(const CardmatchView *view, void *user, int *row, int *col)
{
    Figure card;
    int any = cardmatch_view_random(view, cardmatch_view_face_down_count(view));
    CHECK_OK(cardmatch_view_partner(view, &card) == 1 || cardmatch_view_face_down(view, any, &card) == 1);
    *row = card.row, *col = card.col;
    (void)user;
}

/* Flips or conceals for a computer, built in or custom. Returns 0 if no such call is due. */
static inline int play_on(CardmatchGame *game)
{
    return cardmatch_game_step(game, NULL) >= 0 || cardmatch_game_conceal(game) == 0 ||
           cardmatch_game_step_with(game, guess, NULL, NULL) >= 0;
}

#endif
