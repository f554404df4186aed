/* Part (b): whether the numbers are shuffled. A deal that a player could foresee fails, and a bias gets a note. */
#include "driver.h"

/* Between two fair deals about 2 cards keep their number, whatever the size of the board. */
enum { MOST_CARDS_IN_PLACE = 20 };

/* A smaller board looks unshuffled by chance, and a fixed number of swaps may be meant for no larger one. */
enum { FEWEST_CARDS = 12, MOST_CARDS_TO_MIX = 16 };

static Table dealt;

static long number_at(int index)
{
    return dealt.cards[index].values[NUMBER];
}

/* Seeding anew does no harm if enough numbers are drawn in one go to shuffle the board. */
static void deal_and_look_at_the_seeds(int rows, int cols)
{
    create_table(&dealt, rows, cols);
    if (own_clock->restarts >= 3 && own_clock->longest_run < dealt.count / 2)
        conclude(FAIL, phrase("%s calls srand %d times with the same seed, so rand gives the same numbers again and "
                              "again. Call srand once, before the loop.", trial->story, own_clock->restarts + 1));
    free_table(&dealt);
}

/* Counts how far apart the twins lie, row by row, going on from the last card to the first. */
static void count_distances(int *times)
{
    int first_at[LARGEST_BOARD / 2 + 1] = {0};
    for (int i = 0; i < dealt.count; i++) {
        int *first = &first_at[(unsigned long)number_at(i) % COUNT(first_at)], distance = i + 1 - *first;
        if (*first == 0)
            *first = i + 1;
        else
            times[distance <= dealt.count / 2 ? distance : dealt.count - distance]++;
    }
}

/* A fair shuffle of 12 cards puts 2 in 11 of the twins at any one distance. */
static void require_scattered_twins(const Board *board, const int *times)
{
    int twins = board->deals * dealt.count / 2;
    for (int distance = 1; distance <= dealt.count / 2; distance++) {
        if (2 * times[distance] <= twins)
            continue;
        const char *how = distance == 1 ? "side by side" : phrase("with their two cards %d places apart", distance);
        if (dealt.count <= MOST_CARDS_TO_MIX)
            conclude(FAIL, phrase("%s should shuffle the numbers, but %d tables of this size have %d pairs in all, "
                                  "and %d of those pairs lie %s.",
                                  trial->story, board->deals, twins, times[distance], how));
        strcpy(trial->note, "The shuffle is biased: on a large board, most twins lie the same distance apart.");
    }
}

static void check_board(const Board *board)
{
    static long before[LARGEST_BOARD];
    int repeats = 0, times[LARGEST_BOARD / 2 + 1] = {0};
    bool is_left_in_place = false;
    for (int number = 0; number < board->deals; number++) {
        int in_place = 0;
        deal_readable_cards(&dealt, board->rows, board->cols);
        free_table(&dealt);
        count_distances(times);
        for (int i = 0; i < dealt.count; i++) {
            in_place += number > 0 && number_at(i) == before[i];
            before[i] = number_at(i);
        }
        repeats += in_place == dealt.count;
        is_left_in_place |= in_place > MOST_CARDS_IN_PLACE;
    }
    if (dealt.count < FEWEST_CARDS)
        return;
    if (repeats > 0 && repeats == board->deals - 1)
        conclude(FAIL, phrase("%s should shuffle the numbers, but %d calls all give the same board, which starts "
                              "with the numbers %ld, %ld, %ld and %ld.",
                              trial->story, board->deals, before[0], before[1], before[2], before[3]));
    require_scattered_twins(board, times);
    if (is_left_in_place)
        strcpy(trial->note, "The shuffle is biased: it leaves too many numbers where they lay in the table before.");
}

/* Pearson's test on the 90 ways to lay out 2 x 3. A fair shuffle goes over the limit in one run of 10 million. */
static void look_for_bias(void)
{
    enum { WAYS = 90, EACH = 20, LIMIT = 176 };
    static int times[1 << 12];
    double chi_square = -WAYS * EACH;
    for (int i = 0; i < WAYS * EACH; i++) {
        int way = 0;
        deal_readable_cards(&dealt, 2, 3);
        free_table(&dealt);
        for (int card = 0; card < dealt.count; card++)
            way = way * 4 + (int)(number_at(card) & 3);
        chi_square += (2.0 * times[way]++ + 1) / EACH;
    }
    if (chi_square > LIMIT)
        strcpy(trial->note,
               "The shuffle is biased: in 1800 deals of a 2 x 3 table, some orders of the numbers came far too often.");
}

void check_shuffle(void)
{
    deal_and_look_at_the_seeds(6, 6);
    for (const Board *board = BOARDS; board < BOARDS + COUNT(BOARDS); board++)
        check_board(board);
    look_for_bias();
}
