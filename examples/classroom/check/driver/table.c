/* Part (b): the table of cards. */
#include "driver.h"

enum { LARGEST_BOARD = 1024 };

/* Small boards come first, because their faults are the easiest to follow. */
static const struct Board {
    int rows, cols, deals;
} BOARDS[] = {
    {3, 4, 40}, {4, 3, 40}, {4, 4, 40}, {1, 2, 20}, {2, 1, 20},  {2, 2, 40},  {2, 3, 20},  {1, 10, 20}, {10, 1, 20},
    {5, 6, 10}, {6, 6, 10}, {8, 8, 4},  {10, 7, 4}, {16, 16, 2}, {8, 125, 1}, {125, 8, 1}, {32, 32, 2},
};

/* Reads every card of a new table, row by row. */
static Table deal(struct Board board, Card *cards)
{
    Table table = create_table(board.rows, board.cols);
    for (int i = 0; i < board.rows * board.cols; i++) {
        int row = i / board.cols, col = i % board.cols;
        Card card = cards[i] = read_card(get_card(table, row, col));
        if (!card.is_readable) {
            trial->blamed = A_FACE_DOWN;
            fail_call("should print the card's four values, but it prints \"%s\"", card.line);
        }
        if (trial->setup.check == B_POSITIONS && (card.row != row || card.col != col))
            fail_call("should show the position (%d, %d), but it prints \"%s\"", row, col, card.line);
        if (trial->setup.check == B_FACE_DOWN && card.face != 0)
            fail_call("should end in (0), for face down, but it prints \"%s\"", card.line);
        if (trial->setup.check == B_NUMBERS && (card.number < 1 || card.number > board.rows * board.cols / 2))
            fail_call("should show a number from 1 to %d, but it prints \"%s\"", board.rows * board.cols / 2,
                      card.line);
    }
    return table;
}

static void require_pairs(const Card *cards, int count, int deal_number)
{
    int times[LARGEST_BOARD / 2 + 1] = {0};
    for (int i = 0; i < count; i++)
        times[cards[i].number]++;
    for (int number = 1; number <= count / 2; number++)
        if (times[number] != 2)
            conclude(FAIL, "%s should put each number on 2 cards, but call %d with this size puts the number %d on %d.",
                     trial->story, deal_number + 1, number, times[number]);
}

/* Pearson's test on the 90 ways to lay out 2 x 3. A fair shuffle goes over the limit in one run of 10 million. */
static bool favours_some_deals(void)
{
    enum { WAYS = 90, EACH = 20, LIMIT = 176 };
    static int times[1 << 12];
    double chi_square = -WAYS * EACH;
    for (int i = 0; i < WAYS * EACH; i++) {
        Card cards[6];
        int way = 0;
        free_table(deal((struct Board){2, 3, 1}, cards));
        for (int card = 0; card < 6; card++)
            way = way * 4 + (int)(cards[card].number & 3);
        chi_square += (2.0 * times[way]++ + 1) / EACH;
    }
    return chi_square > LIMIT;
}

/* Between two fair deals about 2 cards keep their number, whatever the size of the board. */
enum { MOST_CARDS_IN_PLACE = 20 };

static void check_deals(struct Board board, bool *is_biased)
{
    static Card cards[LARGEST_BOARD];
    static long before[LARGEST_BOARD];
    int count = board.rows * board.cols, repeats = 0;
    for (int number = 0; number < board.deals; number++) {
        Table table = deal(board, cards);
        int in_place = 0;
        if (trial->setup.check == B_NUMBERS)
            require_pairs(cards, count, number);
        free_table(table);
        for (int i = 0; i < count; before[i] = cards[i].number, i++)
            in_place += number > 0 && cards[i].number == before[i];
        repeats += in_place == count;
        *is_biased |= in_place > MOST_CARDS_IN_PLACE;
    }
    bool never_changes = repeats > 0 && repeats == board.deals - 1 && count > 2;
    *is_biased |= never_changes;
    if (trial->setup.check == B_SHUFFLED && never_changes && count >= 12)
        conclude(
            FAIL,
            "%s should shuffle the numbers, but %d calls all give the same board, which starts %ld, %ld, %ld, %ld.",
            trial->story, board.deals, before[0], before[1], before[2], before[3]);
}

/* This needs no print_fig_info, so it also tells whether the other checks can get a card at all. */
static void check_freeing(struct Board board)
{
    for (int number = 0; number < board.deals; number++) {
        watch_heap();
        Table table = create_table(board.rows, board.cols);
        for (int i = 0; i < board.rows * board.cols && trial->setup.parameter_counts[GET] != NONE; i++)
            get_card(table, i / board.cols, i % board.cols);
        free_table(table);
        require_all_freed("table", board.rows * board.cols >= 1000);
    }
}

void check_table(void)
{
    bool is_biased = false;
    for (int i = 0; i < COUNT(BOARDS); i++) {
        if (trial->setup.check == B_FREED)
            check_freeing(BOARDS[i]);
        else
            check_deals(BOARDS[i], &is_biased);
    }
    if (trial->setup.check == B_SHUFFLED && is_biased)
        conclude(PASS, "The shuffle is biased: it leaves too many cards where they were in the deal before.");
    if (trial->setup.check == B_SHUFFLED && favours_some_deals())
        conclude(PASS, "The shuffle is biased: in 1800 deals of 2 x 3, some boards came far more often than others.");
}
