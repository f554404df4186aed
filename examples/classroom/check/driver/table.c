/* Part (b): the table of cards. Each check fails for one thing only, so that one fault hides no other. */
#include "driver.h"

static Table dealt;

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
            fail_card(i, "print a line that ends in (0), for face down", FACE,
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
    const char *when = deal_number > 0 ? " An earlier table of this size had the right numbers." : "";
    for (int number = 1; number <= dealt.count / 2; number++)
        if (times[number] != 2)
            conclude(FAIL, phrase("%s should put each number on 2 cards, but it puts the number %d on %d card%s.%s",
                                  trial->story, number, times[number], times[number] != 1 ? "s" : "", when));
}

/* The three checks of values deal the same tables. So one that gets to its end also answers for the others. */
static void check_values(Field field)
{
    bool are_right[FIELD_COUNT] = {[NUMBER] = true, [FACE] = true};
    if (trial->facts.are_right[field])
        return;
    for (const Board *board = BOARDS; board < BOARDS + COUNT(BOARDS); board++) {
        for (int number = 0; number < board->deals; number++) {
            deal_readable_cards(&dealt, board->rows, board->cols);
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

/* This needs no print_fig_info. */
static int use_and_free_every_table(const void *unused)
{
    for (const Board *board = BOARDS; board < BOARDS + COUNT(BOARDS); board++) {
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

/* It is right if it works in any way that its parameters leave open. A fault is reported only outside a fork. */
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
        check_shuffle();
    } else {
        static const Field FIELDS[] = {[B_POSITIONS] = ROW, [B_NUMBERS] = NUMBER, [B_FACE_DOWN] = FACE};
        check_values(FIELDS[trial->check]);
    }
}
