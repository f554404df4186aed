/*
 * An entry for `make tournament` that beats Expert, because it passes as often as passing is best.
 * Two of these rarely finish a game. It is meant for seats that remember every card.
 *
 * The rule is from Zwick and Paterson, "The memory game", Theoretical Computer Science 110(1), 1993.
 */
#include "func1.h"

/* How many new cards to flip, with `pairs` left and `known` cards remembered, no two of them a pair. */
static int new_cards_to_flip(int pairs, int known)
{
    int is_even = (pairs + known) % 2 == 0;
    if ((is_even && known >= 1) || (pairs == 6 && known == 1))
        return 1;
    return !is_even && 3 * known >= 2 * (pairs + 1) ? 0 : 2;
}

/* Returns a card of a pair among these, or NULL. */
static const Figure *card_of_a_pair(const Figure *cards, int count)
{
    for (int newer = count - 1; newer > 0; newer--)
        for (int older = 0; older < newer; older++)
            if (cards[older].num == cards[newer].num)
                return &cards[older];
    return NULL;
}

/* A face-down card that it does not remember. */
static Figure new_card(const CardmatchView *view)
{
    Figure card;
    int count = cardmatch_view_face_down_count(view);
    int start = cardmatch_view_random(view, count);
    for (int i = 0; i < count; i++) {
        cardmatch_view_face_down(view, (start + i) % count, &card);
        if (!cardmatch_view_remembers(view, card.row, card.col))
            break;
    }
    return card;
}

static Figure choose(const CardmatchView *view)
{
    int known = cardmatch_view_memory_count(view);
    Figure remembered[known + 1], first, partner;
    int has_first = cardmatch_view_first(view, &first);
    int pairs = (cardmatch_view_face_down_count(view) + has_first) / 2;
    int new_cards = new_cards_to_flip(pairs, known);
    cardmatch_view_memory_list(view, remembered, known);

    if (has_first) {
        if (cardmatch_view_partner(view, &partner) == 1)
            return partner;
        return new_cards == 2 ? new_card(view) : remembered[known - 1];
    }
    const Figure *paired = card_of_a_pair(remembered, known);
    if (paired != NULL)
        return *paired;
    return new_cards == 0 ? remembered[known - 2] : new_card(view);
}

void pick(const CardmatchView *view, void *user, int *row, int *col)
{
    Figure card = choose(view);
    *row = card.row;
    *col = card.col;
    (void)user;
}
