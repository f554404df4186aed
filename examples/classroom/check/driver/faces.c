/* Part (a): whether a card shows both faces. Their field has any name and type, so this changes the card and looks. */
#include "driver.h"

/* How a search ends, unless its fork DIED. */
enum { NOT_FOUND, FOUND, MISPRINTED };

static struct {
    unsigned char *figure;
    Card card;                /* what it shows unchanged */
    long wanted[FIELD_COUNT]; /* the same, with the other face */
    bool is_thorough;         /* the first round only flips the lowest bit of each byte */
} search;

static int try_value(unsigned char *place, const void *value, size_t size)
{
    unsigned char before[sizeof(double)];
    memcpy(before, place, size);
    memcpy(place, value, size);
    Card card = read_card(search.figure, PRINT);
    memcpy(place, before, size);
    if (!card.is_readable || memcmp(card.values, search.wanted, sizeof card.values) != 0)
        return NOT_FOUND;
    snprintf(trial->text, sizeof trial->text, "%s", card.line);
    if (!card.is_exact)
        return MISPRINTED;
    return FOUND;
}

/* Some faces differ in more than one byte, as 0 and -1 do. */
static int try_number(unsigned char *place)
{
    size_t room = card_size - (size_t)(place - search.figure);
    int result = NOT_FOUND, whole;
    if ((uintptr_t)place % sizeof whole != 0 || room < sizeof whole)
        return NOT_FOUND;
    memcpy(&whole, place, sizeof whole);
    const int values[] = {0, 1, -1, (int)(0u - (unsigned)whole)};
    for (int i = 0; i < COUNT(values) && result == NOT_FOUND; i++) {
        result = try_value(place, &values[i], sizeof(int));
        if (result == NOT_FOUND)
            result = try_value(place, &(float){(float)values[i]}, sizeof(float));
        if (result == NOT_FOUND && room >= sizeof(double) && (uintptr_t)place % card_alignment == 0)
            result = try_value(place, &(double){values[i]}, sizeof(double));
    }
    return result;
}

static int try_place(const void *address)
{
    unsigned char *place = (unsigned char *)address;
    int result = NOT_FOUND, last_change = 1;
    lose_patience();
    if (search.is_thorough) {
        result = try_number(place);
        last_change = 255;
    }
    for (int change = 1; change <= last_change && result == NOT_FOUND; change++) {
        unsigned char changed = (unsigned char)(*place ^ change);
        result = try_value(place, &changed, 1);
    }
    return result;
}

static bool is_beside_a_value(size_t byte, size_t word_size)
{
    return holds(byte / word_size * word_size, word_size, ROW, NUMBER);
}

/* *fatal gets the first byte, outside the three values, whose change print_fig_info did not survive. */
static int try_all_places(int *fatal)
{
    int result = NOT_FOUND;
    for (int round = 0; round < 2; round++) {
        search.is_thorough = round > 0;
        for (size_t i = 0; i < bytes_to_search() && result <= NOT_FOUND; i++) {
            result = in_a_fork(try_place, search.figure + i);
            if (result != DIED || is_beside_a_value(i, sizeof(int)))
                continue;
            if (*fatal == NONE)
                *fatal = (int)i;
            if (i % sizeof(int) == 0) /* that a face of 256 is printed does not excuse a crash at 1 */
                i += sizeof(int) - 1;
        }
    }
    return result;
}

static bool may_be_in_a_pointer(size_t byte)
{
    if (trial->facts.layout.kind != PLAIN)
        return true;
    return card_alignment >= sizeof(void *) && !is_beside_a_value(byte, sizeof(void *));
}

static void require_face(long face)
{
    const char *side = face == 1 ? "up" : "down";
    int fatal = NONE;
    memcpy(search.wanted, search.card.values, sizeof search.wanted);
    search.wanted[FACE] = face;
    trial->story[0] = '\0';
    tell(phrase("print_fig_info prints \"%s\" for one card", search.card.line));
    announce(phrase("print_fig_info of that card turned face %s", side));
    int result = try_all_places(&fatal);
    if (result == MISPRINTED && search.card.is_exact)
        fail_check(phrase("should print \"%s\", but it prints \"%s\"", line_of(search.wanted), trial->text));
    if (result > NOT_FOUND)
        return;
    if (fatal != NONE && may_be_in_a_pointer((size_t)fatal))
        conclude(NOT_CHECKED, phrase("The check found no way to turn a card face %s. print_fig_info crashed or stopped "
                                     "when a field was changed, but that field may be a pointer.", side));
    if (fatal != NONE) {
        search.figure[fatal] ^= 1;
        read_card(search.figure, PRINT); /* this time, the crash is reported */
    }
    if (card_size == 0 || card_size > MOST_CARD_BYTES || trial->facts.holds_text)
        conclude(NOT_CHECKED, phrase("The check found no way to turn a card of this struct face %s.", side));
    trial->facts.hides_face = true;
    fail_check(phrase("should print \"%s\", but no value of any field makes it do so", line_of(search.wanted)));
}

static void take_card(void)
{
    static Table table;
    if (trial->facts.layout.kind == PLAIN) {
        search.figure = sample_card();
        announce("print_fig_info of a card that the check made");
        search.card = read_card(search.figure, PRINT);
        return;
    }
    if (!can_deal())
        conclude(NOT_CHECKED, "The table gives no card to turn face up.");
    deal(&table, 3, 4);
    int last = table.count - 1;
    while (last > 0 && !table.cards[last].is_readable)
        last--;
    search.figure = table.figures[last];
    search.card = table.cards[last];
}

void check_faces(void)
{
    take_card();
    if (search.card.values[FACE] != 1)
        require_face(1);
    if (search.card.values[FACE] != 0)
        require_face(0);
    if (!search.card.is_exact)
        conclude(NOT_CHECKED, "The check can try the other face only once the format is right.");
    if (trial->facts.layout.kind == PLAIN && trial->is_print_sound) {
        write_value(search.figure, FACE, search.card.values[FACE] != 1);
        check_every_value(search.figure);
    }
}
