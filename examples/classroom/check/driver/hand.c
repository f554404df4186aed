/* Gets right cards for part (c): the table's as they are, or else corrected, or else made by the check. */
#include "driver.h"

/* Coprime to the number of cards on every board of part (c), so that stepping by it scatters the twins. */
enum { STRIDE = 7 };

static bool has_positions(const Table *table, bool is_swapped)
{
    return fits(table, is_swapped ? COL : ROW, ROW) && fits(table, is_swapped ? ROW : COL, COL);
}

/* Other fields stay, since the memory may use them. So do numbers that are right. */
static bool correct(Table *table, bool keeps_numbers, bool is_swapped, bool keeps_faces)
{
    for (int i = 0; i < table->count; i++) {
        write_value(table->figures[i], is_swapped ? COL : ROW, i / table->cols);
        write_value(table->figures[i], is_swapped ? ROW : COL, i % table->cols);
        if (!keeps_numbers)
            write_value(table->figures[i], NUMBER, i * STRIDE % table->count / 2 + 1);
        if (!keeps_faces)
            write_value(table->figures[i], FACE, 0);
    }
    read_cards(table);
    return has_positions(table, is_swapped) && fits(table, NUMBER, NUMBER);
}

static bool are_distinct(const Table *table)
{
    for (int i = 0; i < table->count; i++)
        for (int other = 0; other < i; other++)
            if (table->figures[i] == table->figures[other])
                return false;
    return true;
}

static bool take_the_tables_cards(Table *table, bool blames_print)
{
    Facts *facts = &trial->facts;
    get_cards(table);
    read_cards(table);
    bool has_numbers = fits(table, NUMBER, NUMBER), has_values = has_numbers && has_positions(table, false);
    if (facts->layout.kind != PLAIN || !are_distinct(table))
        return has_values;
    if (has_values && (facts->hides_face || fits(table, FACE, FACE)))
        return true;
    if (facts->cards == AS_DEALT)
        facts->cards = CORRECTED;
    bool is_inverted = table->cards[0].values[FACE] == 1;
    return correct(table, has_numbers, blames_print && has_positions(table, true), blames_print && is_inverted);
}

/* Without a table, a column that comes before the row in the struct is the only sign of a swap. */
static bool has_column_first(void)
{
    size_t byte = 0;
    while (!holds(byte, 1, ROW, COL))
        byte++;
    return holds(byte, 1, COL, COL);
}

void deal_right_cards(Table *table, int rows, int cols, bool blames_print)
{
    set_size(table, rows, cols);
    /* It is called even if its cards are of no use, since the memory may need a global that it sets. */
    if (trial->can_call[CREATE])
        create_table(table, rows, cols);
    if (can_deal() && take_the_tables_cards(table, blames_print))
        return;
    if (trial->facts.layout.kind == PLAIN) {
        trial->facts.cards = MADE;
        for (int i = 0; i < table->count; i++)
            table->figures[i] = new_card();
        if (correct(table, false, blames_print && has_column_first(), blames_print))
            return;
    }
    conclude(NOT_CHECKED, "The table gives no right cards, and the check cannot make cards of this struct itself.");
}
