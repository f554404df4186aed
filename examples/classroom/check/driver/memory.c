/* Part (c): plays one series of calls, and compares the answers with a plain first-in, first-out list. */
#include "driver.h"

/* More cards than this are not likely to fit in a fixed array by accident. */
enum { FEW_CARDS = 24 };

/* A game in play. Each series has a process of its own, so no series inherits another's globals. */
static Table board;
static struct Game {
    void *figures[MOST_CARDS];
    Card cards[MOST_CARDS];
    int remembered[MOST_CARDS], count; /* oldest first */
    int named[MOST_CARDS / 2], name_count;
    Function told_last;
    bool has_changed_a_card;
} game;

/* The cards are A, B, C and so on, in the order in which the story meets them. */
static int meet(int card)
{
    int index = 0;
    while (index < game.name_count && game.named[index] / 2 != card / 2)
        index++;
    if (index == game.name_count)
        game.named[game.name_count++] = card;
    return index;
}

static const char *letter_of(int index)
{
    return phrase("%c%.0d", 'A' + index % 26, index < 26 ? 0 : index / 26 + 1);
}

static const char *name_of_card(int card, int index)
{
    return phrase("%s%s", letter_of(index), game.named[index] != card ? "'s twin" : "");
}

static int place_of(int card)
{
    for (int i = 0; i < game.count; i++)
        if (game.remembered[i] == card)
            return i;
    return NONE;
}

static void forget(int place)
{
    game.count--;
    memmove(&game.remembered[place], &game.remembered[place + 1], (size_t)(game.count - place) * sizeof(int));
}

static void fail_find(int card, const char *found)
{
    int index = meet(card), expected = place_of(card) != NONE ? card : card ^ 1;
    fail_check(phrase("should be %s, but it is %s", place_of(expected) != NONE ? name_of_card(expected, index) : "NULL",
                      found));
}

/* The memory may keep copies, so a card is known by what it prints. Either twin is right. */
static void find(int card)
{
    char question[NAME_SIZE];
    snprintf(question, sizeof question, "find(%s's number)", letter_of(meet(card)));
    announce(question);
    void *figure = call(FIND, card / 2 + 1, 0, 0);
    if (figure == NULL && (place_of(card) != NONE || place_of(card ^ 1) != NONE))
        fail_find(card, "NULL");
    if (figure == NULL)
        return;
    announce(phrase("reading the card from %s", question));
    touch(figure);
    /* It has just printed every card of this board, so what it cannot print now is the memory's work. */
    announce(phrase("print_fig_info of the card from %s", question));
    Card seen = read_card(figure, trial->is_print_sound ? FIND : PRINT);
    announce(question);
    int found = 0;
    while (found < board.count && memcmp(seen.values, game.cards[found].values, FACE * sizeof(long)) != 0)
        found++;
    if (found == board.count)
        fail_find(card,
                  phrase("a card that is not on the board: %s", describe(seen, seen.values[ROW] < 0 ? ROW : COL)));
    if (found / 2 != card / 2 || place_of(found) == NONE)
        fail_find(card, name_of_card(found, meet(found)));
}

static void insert_or_delete(Step step, int k)
{
    unsigned char before[MOST_CARD_BYTES], *figure = game.figures[step.card];
    announce(phrase("%s %s", step.function == INSERT ? "insert" : "delete", name_of_card(step.card, meet(step.card))));
    memcpy(before, figure, bytes_to_search());
    call(step.function, (intptr_t)figure, 0, 0);
    for (size_t i = 0; i < bytes_to_search(); i++)
        game.has_changed_a_card |= before[i] != figure[i] && !holds(i, 1, FACE, FACE);
    if (step.function == DELETE && place_of(step.card) != NONE)
        forget(place_of(step.card));
    if (step.function == INSERT && game.count == k)
        forget(0);
    if (step.function == INSERT)
        game.remembered[game.count++] = step.card;
}

/* Calls of one kind are told together, as in "insert A, B, C". */
static void tell_call(Function function)
{
    if (function == game.told_last && function != FIND)
        tell(phrase(",%s", strchr(trial->call, ' ')));
    else
        tell(phrase("%s %s", game.told_last == ALLOC ? "" : ";", trial->call));
    game.told_last = function;
}

static void take(Step step, int k)
{
    if (step.function == INSERT && place_of(step.card) != NONE)
        return; /* the assignment leaves this open */
    if (step.function == FIND)
        find(step.card);
    else
        insert_or_delete(step, k);
    tell_call(step.function);
}

/* The course's own test program calls alloc_memory(k) and free_memory(). */
static void call_with_sizes(Function function, const Series *series)
{
    int count = trial->setup.parameter_counts[function];
    if (count == 3)
        announce(phrase("%s(%d, %d, %d)", name_of(function), series->rows, series->cols, series->k));
    else
        announce(phrase("%s(%.0d)", name_of(function), count == 1 ? series->k : 0));
    call(function, count == 1 ? series->k : series->rows, series->cols, series->k);
}

/* A list that runs through the cards needs no block of its own. */
static bool runs_through_the_cards(void)
{
    int links = 0;
    for (int i = 1; i < game.count; i++) {
        void *older = game.figures[game.remembered[i - 1]], *newer = game.figures[game.remembered[i]];
        links += memmem(older, card_size, &newer, sizeof newer) || memmem(newer, card_size, &older, sizeof older);
    }
    return links == game.count - 1;
}

static void end_game(const Series *series)
{
    bool needs_a_block = game.count > FEW_CARDS && !runs_through_the_cards();
    call_with_sizes(FREE_MEMORY, series);
    if (trial->check == C_FREED)
        require_all_freed("memory");
    if (trial->check == C_FREED && needs_a_block)
        require_dynamic("memory", game.has_changed_a_card || trial->setup.may_lean_on_the_table);
    tell_call(FREE_MEMORY);
}

/* If the memory has freed a card, the table's own function would otherwise get the blame. */
static void require_cards_to_exist(void)
{
    announce("reading the cards, which belong to the table,");
    trial->running = FREE_MEMORY;
    for (int i = 0; i < board.count; i++)
        touch(board.figures[i]);
}

void play_game(const Series *series, bool ends_it)
{
    char earlier[STORY_SIZE];
    int met[MOST_CARDS / 2] = {0};
    strcpy(earlier, trial->story);
    game = (struct Game){.told_last = ALLOC};
    deal_right_cards(&board, series->rows, series->cols, series->blames_print);
    for (int i = 0; i < board.count; i++) {
        long pair = board.cards[i].values[NUMBER] - 1, card = 2 * pair + met[pair]++;
        game.figures[card] = board.figures[i];
        game.cards[card] = board.cards[i];
    }
    strcpy(trial->story, earlier);
    tell(phrase("%s a %d x %d board with k = %d:", earlier[0] != '\0' ? ". Then on" : "On", board.rows, board.cols,
                series->k));
    watch_heap(MEMORY);
    call_with_sizes(ALLOC, series);
    for (int i = 0; i < series->count; i++)
        take(series->steps[i], series->k);
    if (!ends_it)
        return;
    end_game(series);
    /* Without a function of its own for that, free_memory may free the table too. */
    if (trial->setup.parameter_counts[FREE_TABLE] != NONE)
        require_cards_to_exist();
    free_table(&board);
}
