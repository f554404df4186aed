/* Makes a card, and writes its values where the layout says that they are. */
#include "driver.h"

void *new_card(void)
{
    void *figure = calloc(1, card_size);
    if (figure == NULL)
        conclude(NOT_CHECKED, "The check ran out of memory.");
    return figure;
}

/* With `face == 1`, only one bit of the field is known, but the rest must lose its filling too. */
static void clear_filling(unsigned char *bytes, size_t byte)
{
    for (; byte < bytes_to_search() && bytes[byte] == FILLING && !holds(byte, 1, ROW, NUMBER); byte++)
        bytes[byte] = 0;
}

void write_value(void *figure, Field field, long value)
{
    const Layout *layout = &trial->facts.layout;
    unsigned char *bytes = figure;
    unsigned long stored = (unsigned long)(value + layout->slips[field] - layout->blanks[field]);
    for (size_t bit = 0, end = 8 * bytes_to_search(); bit < end; bit++) {
        if (layout->owners[bit] != (int)field)
            continue;
        if (field == FACE)
            clear_filling(bytes, bit / 8);
        bytes[bit / 8] &= (unsigned char)~(1 << bit % 8);
        if (layout->powers[bit] != NONE)
            bytes[bit / 8] |= (unsigned char)((stored >> layout->powers[bit] & 1) << bit % 8);
    }
}

void *sample_card(void)
{
    void *figure = new_card();
    write_value(figure, ROW, 1);
    write_value(figure, COL, 3);
    write_value(figure, NUMBER, 7);
    return figure;
}

bool holds(size_t start, size_t size, Field first, Field last)
{
    const Layout *layout = &trial->facts.layout;
    for (size_t bit = 8 * start; bit < 8 * (start + size) && bit < 8 * bytes_to_search(); bit++)
        if (layout->owners[bit] >= (int)first && layout->owners[bit] <= (int)last)
            return true;
    return false;
}
