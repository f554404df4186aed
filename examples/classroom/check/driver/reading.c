/* Reads a card's four values from what print_fig_info prints. */
#include "driver.h"

#include <ctype.h>

static const char *const FIELD_NAMES[] = {"row", "column", "number", "face"};

const char *line_of(const long *values)
{
    return phrase("(%ld, %ld) = %ld (%ld)", values[ROW], values[COL], values[NUMBER], values[FACE]);
}

/* Any four numbers are read as a card, so that a wrong format fails one check and not all. */
static Card card_in(const char *text, const char *end)
{
    Card card = {0};
    char shape[NAME_SIZE] = ""; /* the text, with a # for each number that is written plainly */
    int count = 0;
    while (text < end && isspace((unsigned char)*text))
        text++;
    while (end > text && isspace((unsigned char)end[-1]))
        end--;
    memcpy(card.line, text, end - text < NAME_SIZE ? (size_t)(end - text) : NAME_SIZE - 1);
    for (size_t length = 0; text < end; length++) {
        const char *digits = text + (*text == '-');
        char sign = *text, *after = (char *)text + 1;
        if (isdigit((unsigned char)*digits)) {
            card.values[count++ % FIELD_COUNT] = strtol(text, &after, 10);
            sign = *digits == '0' && after > text + 1 ? '0' : '#';
        }
        if (length < sizeof shape - 1)
            shape[length] = sign;
        text = after;
    }
    card.is_readable = count == FIELD_COUNT;
    card.is_exact = card.is_readable && strcmp(shape, "(#, #) = # (#)") == 0;
    return card;
}

/* Other lines are chatter. */
static Card best_card_in(const char *output)
{
    Card best = card_in(output, output + strlen(output));
    for (const char *line = output, *end; !best.is_exact && *line != '\0'; line = end + (*end != '\0')) {
        end = line + strcspn(line, "\n");
        Card card = card_in(line, end);
        if (card.is_readable)
            best = card;
    }
    return best;
}

/* A face that is face up only because its byte still has the filling. */
static bool has_unset_face(const unsigned char *figure)
{
    const Layout *layout = &trial->facts.layout;
    for (size_t bit = 0; layout->kind == PLAIN && bit < 8 * bytes_to_search(); bit += 8)
        if (layout->owners[bit] == FACE && layout->powers[bit] == 0)
            return layout->blanks[FACE] == 0 && figure[bit / 8] == FILLING;
    return false;
}

Card read_card(const void *figure, Function answerable)
{
    Card card = best_card_in(printed_by(figure, answerable));
    for (Field field = ROW; field < FACE; field++)
        card.values[field] -= trial->facts.layout.slips[field];
    return card;
}

/* A right print_fig_info may show anything for a face that was never set, so it gets a copy that is face down. */
static Card read_dealt_card(const void *figure)
{
    if (!has_unset_face(figure))
        return read_card(figure, PRINT);
    void *copy = memcpy(new_card(), figure, card_size);
    write_value(copy, FACE, 0);
    Card card = read_card(copy, PRINT);
    card.values[FACE] = FILLING;
    free(copy);
    return card;
}

/* Local variables are filled too: with 0xfe by gcc, and with 0xaa by clang. */
static bool is_filling(long value)
{
    static const long long VALUES[] = {FILLING,    (int8_t)FILLING,     0xbfbf,     (int16_t)0xbfbf,
                                       0xbfbfbfbf, (int32_t)0xbfbfbfbf, 0xfefefefe, (int32_t)0xfefefefe,
                                       0xaaaaaaaa, (int32_t)0xaaaaaaaa, (int64_t)0xbfbfbfbfbfbfbfbf};
    for (int i = 0; i < COUNT(VALUES); i++)
        if (value == VALUES[i])
            return true;
    return false;
}

const char *describe(Card card, Field wrong)
{
    if (card.is_readable && is_filling(card.values[wrong]))
        return phrase("the field for the card's %s was never set", FIELD_NAMES[wrong]);
    return card.line[0] == '\0' ? "it prints nothing" : phrase("it prints \"%s\"", card.line);
}

void announce_print(const Table *table, int index)
{
    announce(phrase("print_fig_info(get_figure(table, %d, %d))", index / table->cols, index % table->cols));
}

void read_cards(Table *table)
{
    for (int i = 0; i < table->count; i++) {
        announce_print(table, i);
        table->cards[i] = read_dealt_card(table->figures[i]);
    }
}

void deal(Table *table, int rows, int cols)
{
    create_table(table, rows, cols);
    get_cards(table);
    read_cards(table);
}

bool fits(const Table *table, Field shown, Field field)
{
    int times[LARGEST_BOARD / 2 + 1] = {0};
    for (int i = 0; i < table->count; i++) {
        long value = table->cards[i].values[shown];
        const long right[] = {[ROW] = i / table->cols, [COL] = i % table->cols, [FACE] = 0};
        bool is_right = field == NUMBER ? value >= 1 && value <= table->count / 2 && ++times[value] <= 2
                                        : value == right[field];
        if (!is_right || !table->cards[i].is_readable)
            return false;
    }
    return true;
}

void deal_readable_cards(Table *table, int rows, int cols)
{
    deal(table, rows, cols);
    for (int i = 0; i < table->count; i++) {
        if (table->cards[i].is_readable)
            continue;
        announce_print(table, i);
        trial->running = trial->is_print_sound ? CREATE : PRINT;
        fail_function(phrase("should print the card's four values, but %s: either create_figure_table makes a wrong "
                             "card, or print_fig_info cannot show it", describe(table->cards[i], ROW)));
    }
}
