/* Part (a): whether a card's values are printed truly, and in the assignment's format. */
#include "driver.h"

#include <ctype.h>

static Table table;

static void require_readable(Card card)
{
    if (!card.is_readable)
        fail_function(phrase("should print a line such as \"(1, 3) = 7 (0)\", but %s", describe(card, ROW)));
}

static void require_line(Card card, const long *values)
{
    require_readable(card);
    if (strcmp(card.line, line_of(values)) != 0)
        fail_check(phrase("should print \"%s\", but it prints \"%s\"", line_of(values), card.line));
}

/* Nothing can then be learnt from a card, so the other parts do not read any. */
static void fail_with_the_table(void)
{
    int last = table.count - 1;
    trial->facts.hides_values = true;
    conclude(FAIL,
             phrase("Not every card of a %d x %d table shows its own row, column and number, in that order. The last "
                    "card is printed as \"%s\": either print_fig_info prints the wrong values, or "
                    "create_figure_table stores wrong ones.",
                    table.rows, table.cols, table.cards[last].line));
}

/* A swap of the row and the column is left to part (b), since part (c) can live with it. */
static bool shows_values_elsewhere(void)
{
    for (Field field = ROW; field < FACE; field++)
        for (Field shown = field == NUMBER ? ROW : NUMBER; shown < FIELD_COUNT; shown++)
            if (!fits(&table, field, field) && fits(&table, shown, field))
                return true;
    return false;
}

/* A card may store 0 for the number 1, if print_fig_info makes up for that. Only the table can tell. */
static int survey(const void *unused)
{
    Facts *facts = &trial->facts;
    lose_patience();
    deal(&table, 3, 4);
    const unsigned char *bytes = table.figures[0];
    for (size_t i = 1; i < bytes_to_search(); i++)
        facts->holds_text |= isalpha(bytes[i - 1]) && isalpha(bytes[i]);
    for (Field field = ROW; field < FACE; field++) {
        long lowest = table.cards[0].values[field];
        for (int i = 1; i < table.count; i++)
            lowest = table.cards[i].values[field] < lowest ? table.cards[i].values[field] : lowest;
        if (lowest + facts->layout.slips[field] == (field == NUMBER))
            facts->layout.slips[field] = 0;
    }
    (void)unused;
    return shows_values_elsewhere();
}

static void check_made_card(void *figure, long row, long col, long number)
{
    const Layout *layout = &trial->facts.layout;
    long values[FIELD_COUNT] = {row, col, number};
    for (Field field = ROW; field < FACE; field++) {
        if (values[field] >= layout->limits[field])
            return;
        write_value(figure, field, values[field]);
    }
    announce(phrase("print_fig_info of a card with the row %ld, the column %ld and the number %ld", row, col, number));
    Card card = read_card(figure, PRINT);
    values[FACE] = card.values[FACE];
    if (trial->check == A_FACE_DOWN)
        trial->facts.hides_values = memcmp(card.values, values, sizeof values) != 0;
    require_line(card, values);
}

/* The other parts print a card more than once. */
static void require_same_again(void)
{
    const void *figure = sample_card();
    Card first = read_card(figure, PRINT);
    tell(phrase("print_fig_info prints \"%s\" for one card", first.line));
    announce("print_fig_info of that card");
    Card second = read_card(figure, PRINT);
    trial->facts.hides_values = strcmp(first.line, second.line) != 0;
    if (trial->facts.hides_values)
        fail_check(phrase("should print the same again, but it prints \"%s\"", second.line));
}

void check_every_value(void *figure)
{
    static const int SIZES[][2] = {{8, 125}, {125, 8}, {32, 32}};
    trial->story[0] = '\0';
    check_made_card(figure, 1, 3, 7);
    for (int size = 0; size < COUNT(SIZES); size++)
        for (int i = 0, cols = SIZES[size][1]; i < SIZES[size][0] * cols; i++)
            check_made_card(figure, i / cols, i % cols, i / 2 + 1);
}

/* These cards owe nothing to the table. */
static void check_made_cards(void)
{
    Layout *layout = &trial->facts.layout;
    memcpy(layout->slips, layout->blanks, FACE * sizeof(long));
    if (can_deal() && in_a_fork(survey, NULL) == true) {
        deal(&table, 3, 4);
        fail_with_the_table();
    }
    check_every_value(new_card());
    require_same_again();
}

static void check_dealt_cards(int rows, int cols)
{
    int readable = 0;
    deal(&table, rows, cols);
    /* A careful print_fig_info may refuse a wrong card, and then part (b) fails. */
    for (int i = 0; i < table.count; i++) {
        announce_print(&table, i);
        if (table.cards[i].is_readable)
            require_line(table.cards[i], table.cards[i].values);
        readable += table.cards[i].is_readable;
    }
    if (readable == 0)
        require_readable(table.cards[table.count - 1]);
    bool is_right = fits(&table, ROW, ROW) && fits(&table, COL, COL) && fits(&table, NUMBER, NUMBER);
    if (trial->facts.layout.kind == TANGLED && !is_right)
        fail_with_the_table();
    free_table(&table);
}

void check_format(void)
{
    learn_layout();
    if (trial->facts.layout.kind == PLAIN) {
        check_made_cards();
    } else if (can_deal()) {
        check_dealt_cards(3, 4);
        check_dealt_cards(6, 8);
    } else {
        trial->facts.hides_values = true;
        conclude(NOT_CHECKED, "The table gives no card, and the check cannot make one itself. For that it needs a "
                              "struct Figure, and a print_fig_info that prints four numbers for a card of zeros.");
    }
}
