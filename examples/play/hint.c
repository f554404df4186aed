/* Hints, from the cards that have been face up. */
#include "play.h"

#include <stdlib.h>

void note_card(Sighting *seen, Figure card)
{
    Figure *known = seen[card.num - 1].cards;
    bool is_other = known[0].num != 0 && (known[0].row != card.row || known[0].col != card.col);
    known[is_other] = card;
}

Sighting *start_sightings(const CardmatchGame *game)
{
    int cols = cardmatch_game_cols(game);
    Sighting *seen = allocate_zeros((size_t)cards_in(game) / 2, sizeof *seen);
    for (int i = 0; i < cards_in(game); i++) {
        Figure card;
        if (cardmatch_game_card(game, i / cols, i % cols, &card) == 0 && card.revealed)
            note_card(seen, card);
    }
    for (int seat = 0; seat < cardmatch_game_seat_count(game); seat++) {
        int count = cardmatch_game_memory_count(game, seat);
        Figure *remembered = allocate_zeros((size_t)count + 1, sizeof *remembered);
        cardmatch_game_memory_list(game, seat, remembered, count);
        for (int i = 0; i < count; i++)
            note_card(seen, remembered[i]);
        free(remembered);
    }
    return seen;
}

static int is_up(const CardmatchGame *game, Figure card)
{
    cardmatch_game_card(game, card.row, card.col, &card);
    return card.revealed;
}

void print_hint(const CardmatchGame *game, const Sighting *seen)
{
    int has_first = cardmatch_game_phase(game) == CARDMATCH_PHASE_SECOND;
    for (int i = 0; i < cards_in(game) / 2; i++) {
        Figure one = seen[i].cards[0], other = seen[i].cards[1];
        if (other.num == 0 || is_up(game, one) + is_up(game, other) != has_first)
            continue;
        Figure down = is_up(game, one) ? other : one;
        if (has_first)
            say("Hint: its partner is at (%d,%d).\n", down.row, down.col);
        else
            say("Hint: (%d,%d) and (%d,%d) are a pair.\n", one.row, one.col, other.row, other.col);
        return;
    }
    say("Hint: %s been seen yet.\n", has_first ? "its partner has not" : "no pair has");
}
