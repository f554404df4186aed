/* Learns where a card keeps its values, by printing cards that have one bit set. That serves any order and width. */
#include "driver.h"

enum { MOST_POWERS = 16 };

/* The values that part (c) must be able to write are below these. */
static const long LEAST_LIMITS[] = {[ROW] = 16, [COL] = 16, [NUMBER] = 64};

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
