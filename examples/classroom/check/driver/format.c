/* Part (a): how a card is printed. */
#include "driver.h"

#include <ctype.h>
#include <sys/time.h>

enum { ROWS = 6, COLS = 8, ROW = 2, COL = 5, MOST_BYTES = 256 };

/* How a search for the card's other face can end in a fork. A crash gives 1 or NONE. */
enum { NOT_FOUND = 20, FOUND, MISPRINTED };

static unsigned char *figure;
static Card as_dealt;
static int byte_values; /* how many to try in each byte */

static void require_readable(Card card)
{
    if (!card.is_readable)
        fail_call(card.line[0] == '\0' ? "should print a line such as \"(1, 3) = 7 (0)\", but it prints nothing%s"
                                       : "should print a line such as \"(1, 3) = 7 (0)\", but it prints \"%s\"",
                  card.line);
}

static void require_format(Card card)
{
    require_readable(card);
    if ((trial->is_only_format = !card.is_exact))
        fail_call("should print \"(%ld, %ld) = %ld (%ld)\", but it prints \"%s\"", card.row, card.col, card.number,
                  card.face, card.line);
}

/* A wrong value is the table's fault, unless the card plainly holds the right one. */
static void require_fields_in_order(Card card)
{
    const int position[] = {ROW, COL};
    require_readable(card);
    if ((card.row != ROW || card.col != COL) && memmem(figure, card_size, position, sizeof position) != NULL)
        fail_call("should start with the card's row and column, \"(%d, %d)\", but it prints \"%s\"", ROW, COL,
                  card.line);
    if (card.number == 0 && card.face > 1 && card.face <= ROWS * COLS / 2)
        fail_call("should print \"(%d, %d) = %ld (0)\", but it prints \"%s\"", ROW, COL, card.face, card.line);
}

static void take_dealt_card(void)
{
    Table table = create_table(ROWS, COLS);
    require_fields_in_order(read_card(figure = get_card(table, ROW, COL)));
    for (int i = 0; i < ROWS * COLS; i++)
        require_format(read_card(get_card(table, i / COLS, i % COLS)));
    as_dealt = read_card(figure = get_card(table, ROW, COL));
}

/* Without a table, a card that is made up has to do. */
static void make_up_card(void)
{
    if (card_size == 0 || (figure = calloc(1, card_size + sizeof(int))) == NULL)
        conclude(NOT_CHECKED, "There is neither a table nor a struct Figure to get a card from.");
    for (size_t i = 0; i < card_size; i += sizeof(int))
        memcpy(figure + i, &(int){1}, sizeof(int));
    announce("print_fig_info of a card whose fields are set to 1");
    require_format(as_dealt = read_card(figure));
}

static int try_value(unsigned char *place, const void *value, size_t size)
{
    unsigned char before[sizeof(double)];
    memcpy(before, place, size);
    memcpy(place, value, size);
    Card card = read_card(figure);
    memcpy(place, before, size);
    if (!card.is_readable || card.row != as_dealt.row || card.col != as_dealt.col || card.number != as_dealt.number ||
        card.face != (as_dealt.face != 1))
        return NOT_FOUND;
    memcpy(trial->text, card.line, sizeof card.line);
    return card.is_exact ? FOUND : MISPRINTED;
}

/* The field that tells the face has any name and type. So this changes one place of the card, and looks. */
static int try_place(const void *address)
{
    unsigned char *place = (unsigned char *)address;
    size_t room = card_size - (size_t)(place - figure);
    int result = NOT_FOUND;
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value = {0, 300000}}, NULL); /* a changed card may loop */
    for (int value = 1; value < byte_values && result == NOT_FOUND; value++)
        result = try_value(place, &(unsigned char){(unsigned char)(*place ^ value)}, 1);
    int whole = 0;
    memcpy(&whole, place, room < sizeof whole ? room : sizeof whole);
    const int values[] = {0, 1, -1, 2, 3, (int)(0u - (unsigned)whole), ~whole};
    for (int i = 0; i < 4 * COUNT(values) && (uintptr_t)place % 4 == 0 && result == NOT_FOUND; i++) {
        int value = values[i / 4];
        const struct { const void *value; size_t size; } as[] = {
            {&value, sizeof value}, {&(float){value}, sizeof(float)},
            {&(double){value}, sizeof(double)}, {&(long long){value}, sizeof(long long)}};
        result = as[i % 4].size <= room ? try_value(place, as[i % 4].value, as[i % 4].size) : NOT_FOUND;
    }
    return result;
}

/* The face may be behind a pointer in the card. If these bytes are no pointer, the fork crashes. */
static int try_behind(const void *address)
{
    int result = NOT_FOUND;
    unsigned char *target;
    memcpy(&target, address, sizeof target);
    for (int i = 0; i < 64 && result == NOT_FOUND; i++)
        result = try_value(target + i, &(unsigned char){target[i] ^ 1}, 1);
    return result;
}

static void check_other_face(void)
{
    size_t size = card_size;
    bool is_in_doubt = size == 0 || size > MOST_BYTES;
    int result = NOT_FOUND;
    for (byte_values = 2; byte_values <= 256; byte_values *= 128) {
        for (size_t i = 0; i < size && i < MOST_BYTES && result <= NOT_FOUND; i++) {
            result = in_a_fork(try_place, figure + i);
            is_in_doubt |= result < NOT_FOUND || (i + 1 < size && isalpha(figure[i]) && isalpha(figure[i + 1]));
        }
    }
    for (size_t i = 0; i + sizeof(void *) <= size && i < MOST_BYTES && result <= NOT_FOUND; i += sizeof(void *))
        result = in_a_fork(try_behind, figure + i);
    char line[NAME_SIZE];
    memcpy(line, trial->text, sizeof line);
    announce("print_fig_info of that card turned face %s", as_dealt.face != 1 ? "up" : "down");
    if (result <= NOT_FOUND && is_in_doubt)
        conclude(NOT_CHECKED, "The check found no way to turn a card of this struct face up.");
    if (result != FOUND) {
        trial->story[0] = '\0';
        tell("print_fig_info prints \"%s\" for one card", as_dealt.line);
        fail_call(result == MISPRINTED
                      ? "should print \"(%ld, %ld) = %ld (%d)\", but it prints \"%s\""
                      : "should print \"(%ld, %ld) = %ld (%d)\", but no value of any field makes it do so",
                  as_dealt.row, as_dealt.col, as_dealt.number, as_dealt.face != 1, line);
    }
}

void check_card(void)
{
    if (trial->setup.can_deal)
        take_dealt_card();
    else
        make_up_card();
    if (trial->setup.check == A_FACE_UP)
        check_other_face();
}
