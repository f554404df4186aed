/* Part (b): the table of cards. Each check fails for one thing only, so that one fault hides no other. */
#include "driver.h"

/* Small boards come first, because their faults are the easiest to follow. */
static const struct Board {
    int rows, cols, deals;
} BOARDS[] = {
    {3, 4, 40}, {4, 3, 40}, {4, 4, 40}, {1, 2, 20}, {2, 1, 20},  {2, 2, 40},  {2, 3, 20},  {1, 10, 20}, {10, 1, 20},
    {5, 6, 10}, {6, 6, 10}, {8, 8, 4},  {10, 7, 4}, {16, 16, 2}, {8, 125, 1}, {125, 8, 1}, {32, 32, 2},
};

static Table dealt;

static void deal_readable_cards(int rows, int cols)
{
    deal(&dealt, rows, cols);
    for (int i = 0; i < dealt.count; i++) {
        if (dealt.cards[i].is_readable)
            continue;
        announce_print(&dealt, i);
        trial->running = trial->is_print_sound ? CREATE : PRINT;
        fail_function(phrase("should print the card's four values, but %s: either create_figure_table makes a wrong "
                             "card, or print_fig_info cannot show it", describe(dealt.cards[i], ROW)));
    }
}

static void fail_card(int index, const char *wanted, Field wrong, const char *doubt)
{
    if (doubt[0] == '\0' && trial->facts.layout.kind != PLAIN)
        doubt = ": either create_figure_table stores a wrong value, or print_fig_info shows a right one wrongly";
    announce_print(&dealt, index);
    fail_check(phrase("should %s, but %s%s", wanted, describe(dealt.cards[index], wrong), doubt));
}

static void require_positions(void)
{
    for (int i = 0; i < dealt.count; i++) {
        const long *shown = dealt.cards[i].values;
        int row = i / dealt.cols, col = i % dealt.cols;
        if (shown[ROW] == row && shown[COL] == col)
            continue;
        bool is_swapped = fits(&dealt, COL, ROW) && fits(&dealt, ROW, COL);
        fail_card(i, phrase("show the position (%d, %d)", row, col), shown[ROW] != row ? ROW : COL,
                  is_swapped ? ": either create_figure_table or print_fig_info swaps the row and the column" : "");
    }
}

static void require_face_down(void)
{
    for (int i = 0; i < dealt.count; i++) {
        long face = dealt.cards[i].values[FACE];
        if (face != 0)
            fail_card(i, "end in (0), for face down", FACE,
                      face == 1 ? ": either create_figure_table deals it face up, or print_fig_info inverts the face"
                                : "");
    }
}

static void require_pairs(int deal_number)
{
    int times[LARGEST_BOARD / 2 + 1] = {0};
    for (int i = 0; i < dealt.count; i++) {
        long number = dealt.cards[i].values[NUMBER];
        if (number < 1 || number > dealt.count / 2)
            fail_card(i, phrase("show a number from 1 to %d", dealt.count / 2), NUMBER, "");
        times[number]++;
    }
    for (int number = 1; number <= dealt.count / 2; number++)
        if (times[number] != 2)
            conclude(FAIL, phrase("%s should put each number on 2 cards, but call %d with this size puts the number %d "
                                  "on %d.", trial->story, deal_number + 1, number, times[number]));
}

/* The three checks of values deal the same tables. So one that gets to its end also answers for the others. */
static void check_values(Field field)
{
    bool are_right[FIELD_COUNT] = {[NUMBER] = true, [FACE] = true};
    if (trial->facts.are_right[field])
        return;
    for (const struct Board *board = BOARDS; board < BOARDS + COUNT(BOARDS); board++) {
        for (int number = 0; number < board->deals; number++) {
            deal_readable_cards(board->rows, board->cols);
            if (field == ROW)
                require_positions();
            else if (field == NUMBER)
                require_pairs(number);
            else
                require_face_down();
            are_right[NUMBER] &= fits(&dealt, NUMBER, NUMBER);
            are_right[FACE] &= fits(&dealt, FACE, FACE);
            free_table(&dealt);
        }
    }
    memcpy(trial->facts.are_right, are_right, sizeof are_right);
}

/* Between two fair deals about 2 cards keep their number, whatever the size of the board. */
enum { MOST_CARDS_IN_PLACE = 20 };

static void check_shuffle(struct Board board)
{
    static long before[LARGEST_BOARD];
    int repeats = 0;
    for (int number = 0; number < board.deals; number++) {
        int in_place = 0;
        deal_readable_cards(board.rows, board.cols);
        free_table(&dealt);
        for (int i = 0; i < dealt.count; i++) {
            in_place += number > 0 && dealt.cards[i].values[NUMBER] == before[i];
            before[i] = dealt.cards[i].values[NUMBER];
        }
        repeats += in_place == dealt.count;
        if (in_place > MOST_CARDS_IN_PLACE)
            strcpy(trial->note, "The shuffle is biased: it leaves too many cards where they were in the deal before.");
    }
    if (repeats > 0 && repeats == board.deals - 1 && dealt.count >= 12)
        conclude(FAIL, phrase("%s should shuffle the numbers, but %d calls all give the same board, which starts %ld, "
                              "%ld, %ld, %ld.", trial->story, board.deals, before[0], before[1], before[2], before[3]));
}

/* Pearson's test on the 90 ways to lay out 2 x 3. A fair shuffle goes over the limit in one run of 10 million. */
static void look_for_bias(void)
{
    enum { WAYS = 90, EACH = 20, LIMIT = 176 };
    static int times[1 << 12];
    double chi_square = -WAYS * EACH;
    for (int i = 0; i < WAYS * EACH; i++) {
        int way = 0;
        deal_readable_cards(2, 3);
        free_table(&dealt);
        for (int card = 0; card < dealt.count; card++)
            way = way * 4 + (int)(dealt.cards[card].values[NUMBER] & 3);
        chi_square += (2.0 * times[way]++ + 1) / EACH;
    }
    if (chi_square > LIMIT)
        strcpy(trial->note,
               "The shuffle is biased: in 1800 deals of 2 x 3, some boards came far more often than others.");
}

/* This needs no print_fig_info. */
static int use_and_free_every_table(const void *unused)
{
    for (const struct Board *board = BOARDS; board < BOARDS + COUNT(BOARDS); board++) {
        for (int number = 0; number < board->deals; number++) {
            watch_heap(TABLE);
            create_table(&dealt, board->rows, board->cols);
            if (trial->can_call[GET])
                get_cards(&dealt);
            free_table(&dealt);
            if (trial->check == B_FREED)
                require_all_freed("table");
            if (trial->check == B_FREED && dealt.count == LARGEST_BOARD)
                require_dynamic("table", false);
        }
    }
    (void)unused;
    return true;
}

/* Takes the first way that frees every table and returns true, or else takes the likeliest. */
static bool take_working_way(void)
{
    int *way = &trial->facts.way;
    for (*way = 0; *way < trial->setup.freer.way_count; ++*way)
        if (in_a_fork(use_and_free_every_table, NULL) != DIED)
            return true;
    *way = 0;
    return false;
}

/* The function is right if any of the likely ways to call it is. A fault is reported only outside a fork. */
static void check_freeing(void)
{
    if (trial->setup.freer.way_count == 1 || !take_working_way())
        use_and_free_every_table(NULL);
    require_sanitizer();
    conclude(PASS, phrase("It was freed with %s.", free_call("row", "col", "row * col")));
}

void check_table(void)
{
    if (trial->check == B_FREED) {
        check_freeing();
    } else if (trial->check == B_ACCESS) {
        use_and_free_every_table(NULL);
    } else if (trial->check == B_SHUFFLED) {
        for (int i = 0; i < COUNT(BOARDS); i++)
            check_shuffle(BOARDS[i]);
        look_for_bias();
    } else {
        static const Field FIELDS[] = {[B_POSITIONS] = ROW, [B_NUMBERS] = NUMBER, [B_FACE_DOWN] = FACE};
        check_values(FIELDS[trial->check]);
    }
}
