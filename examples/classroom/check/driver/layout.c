/* Learns where a card keeps its values, by printing cards that have one bit set. That serves any order and width. */
#include "driver.h"

enum { MOST_POWERS = 16 };

/* The values that part (c) must be able to write are below these. */
static const long LEAST_LIMITS[] = {[ROW] = 16, [COL] = 16, [NUMBER] = 64};

size_t bytes_to_search(void)
{
    return card_size < MOST_CARD_BYTES ? card_size : MOST_CARD_BYTES;
}

void *new_card(void)
{
    void *figure = calloc(1, card_size);
    if (figure == NULL)
        conclude(MACHINES_FAULT, "out of memory");
    return figure;
}

static bool has_power(Field field, int power)
{
    const Layout *layout = &trial->facts.layout;
    for (size_t bit = 0; bit < 8 * bytes_to_search(); bit++)
        if (layout->owners[bit] == (int)field && layout->powers[bit] == power)
            return true;
    return false;
}

static void note_change(size_t bit, Field field, long change)
{
    Layout *layout = &trial->facts.layout;
    if (field == FACE) /* a field may say that the card is hidden */
        change = labs(change);
    for (int power = 0; power < MOST_POWERS; power++)
        if (change == 1L << power && !has_power(field, power))
            layout->powers[bit] = (signed char)power;
    layout->owners[bit] = (signed char)field;
}

static int learn_blanks(const void *figure)
{
    lose_patience();
    Card card = read_card(figure, PRINT);
    memcpy(trial->facts.layout.blanks, card.values, sizeof card.values);
    return card.is_readable;
}

static int learn_byte(const void *index)
{
    size_t byte = *(const size_t *)index;
    lose_patience();
    for (size_t bit = 0; bit < 8; bit++) {
        unsigned char *figure = new_card();
        figure[byte] = (unsigned char)(1 << bit);
        Card card = read_card(figure, PRINT);
        for (Field field = ROW; field < FIELD_COUNT && card.is_readable; field++)
            if (card.values[field] != trial->facts.layout.blanks[field])
                note_change(8 * byte + bit, field, card.values[field] - trial->facts.layout.blanks[field]);
    }
    return true;
}

void learn_layout(void)
{
    Layout *layout = &trial->facts.layout;
    bool has_died = false;
    *layout = (Layout){.kind = OPAQUE};
    memset(layout->owners, NONE, sizeof layout->owners);
    memset(layout->powers, NONE, sizeof layout->powers);
    announce("print_fig_info of a card that the check made");
    if (card_size == 0 || in_a_fork(learn_blanks, new_card()) != true)
        return;
    for (size_t byte = 0; byte < bytes_to_search(); byte++)
        has_died |= in_a_fork(learn_byte, &byte) == DIED;
    layout->kind = PLAIN;
    for (Field field = ROW; field < FACE; field++) {
        int width = 0;
        while (has_power(field, width))
            width++;
        layout->limits[field] = 1L << width;
        if (layout->limits[field] < LEAST_LIMITS[field])
            layout->kind = has_died || card_size > MOST_CARD_BYTES ? OPAQUE : TANGLED;
    }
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
