/*
 * An entry for `make tournament`. Copy this file, and improve its pick.
 *
 * It flips the first card's partner if it remembers it, and otherwise a card that it does not
 * remember. It misses a trick: what if it remembers both cards of a pair?
 */
#include "func1.h"

/* Called once for each flip. It must set *row and *col to a face-down card. */
void pick(const CardmatchView *view, void *user, int *row, int *col)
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
    (void)user; /* always NULL in a tournament */
}
