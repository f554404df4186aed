/* Fails each allocation of each call in turn. It needs glibc, whose malloc it wraps. */
#include "check.h"

#include <errno.h>

void *__libc_malloc(size_t size);
void *__libc_realloc(void *block, size_t size);
void *__libc_memalign(size_t alignment, size_t size);

/* How many more allocations succeed. Negative for no limit. */
static int allowed = -1;

static int may_allocate(void)
{
    errno = ENOMEM; /* as a real malloc may leave it, even when it succeeds */
    return allowed < 0 || (allowed > 0 && allowed--);
}

void *malloc(size_t size)
{
    return may_allocate() ? __libc_malloc(size) : NULL;
}

void *realloc(void *block, size_t size)
{
    return may_allocate() ? __libc_realloc(block, size) : NULL;
}

/* Rust takes this for what needs more alignment than malloc promises, as on 32-bit systems. */
int posix_memalign(void **block, size_t alignment, size_t size)
{
    *block = may_allocate() ? __libc_memalign(alignment, size) : NULL;
    return *block != NULL ? 0 : ENOMEM;
}

/* Repeats a call with one more allocation allowed each time, until it succeeds. */
#define UNTIL_IT_FITS(call, after_each_failure) \
    for (int limit = 0;; limit++) {             \
        allowed = limit;                        \
        errno = EDOM;                           \
        call;                                   \
        allowed = -1;                           \
        if (cardmatch_last_error() == NULL) {   \
            CHECK(errno == EDOM);               \
            break;                              \
        }                                       \
        CHECK(error_has("out of memory"));      \
        CHECK(after_each_failure);              \
        failures++;                             \
    }

static void tables(void)
{
    Figure **made[10];
    int failures = 0;
    cardmatch_seed(3);
    for (int i = 0; i < COUNT(made); i++)
        UNTIL_IT_FITS(made[i] = create_figure_table(2, 30), made[i] == NULL)
    CHECK(failures > 2 * COUNT(made));

    /* The failures used up no seed. */
    cardmatch_seed(3);
    for (int i = 0; i < COUNT(made); i++) {
        Deal expected = next_deal(2, 30);
        for (int c = 0; c < 30; c++)
            CHECK(made[i][0][c].num == expected.nums[c]);
        allowed = 0;
        SUCCEEDS(free_figure_table(made[i], 2));
        allowed = -1;
    }
}

static void memory(void)
{
    Figure cards[100];
    int failures = 0;
    alloc_memory(10, 10, INT_MAX);
    for (int i = 0; i < COUNT(cards); i++) {
        cards[i].num = i;
        UNTIL_IT_FITS(mem_insert_fig(&cards[i]), cardmatch_memory_count() == i)
    }
    CHECK(failures > 0);
    for (int i = 0; i < COUNT(cards); i++)
        CHECK(find_pairable_fig(i) == &cards[i]);
    free_memory(10, 10, INT_MAX);
}

static void game(void)
{
    const CardmatchSeat seats[] = {{CARDMATCH_EXPERT, 9}, {CARDMATCH_BASIC, INT_MAX}};
    CardmatchGame *made;
    int failures = 0;
    UNTIL_IT_FITS(made = cardmatch_game_new(6, 6, seats, 2, NULL), made == NULL)
    CHECK(failures > 0);

    allowed = 0;
    while (!cardmatch_game_is_over(made))
        CHECK(cardmatch_game_step(made, NULL) >= 0 || cardmatch_game_conceal(made) == 0);
    allowed = -1;
    cardmatch_game_free(made);
}

static void keeping(void)
{
    const CardmatchSeat seats[] = {{CARDMATCH_EXPERT, 9}, {CARDMATCH_CUSTOM, 4}};
    Deal deal = next_deal(6, 6);
    CardmatchGame *made[3];
    char text[1024], again[1024];
    int failures = 0;
    UNTIL_IT_FITS(made[0] = cardmatch_game_from_numbers(6, 6, deal.nums, seats, 2, NULL), made[0] == NULL)
    for (int i = 0; i < 20; i++)
        play_on(made[0]);
    cardmatch_game_save(made[0], text, sizeof text);
    UNTIL_IT_FITS(made[1] = cardmatch_game_clone(made[0]), made[1] == NULL)
    UNTIL_IT_FITS(made[2] = cardmatch_game_load(text), made[2] == NULL)
    CHECK(failures > 30);

    allowed = 0;
    for (int i = 0; i < COUNT(made); i++) {
        CHECK_OK(cardmatch_game_save(made[i], again, sizeof again) > 0 && strcmp(again, text) == 0);
        while (!cardmatch_game_is_over(made[i]))
            CHECK(play_on(made[i]));
        cardmatch_game_free(made[i]);
    }
    allowed = -1;
}

static void simulation(void)
{
    CardmatchSummary summary;
    double moves;
    int code, failures = 0;
    UNTIL_IT_FITS(code = cardmatch_simulate(4, 4, CARDMATCH_GREEDY, 3, 10, 1, 1, &summary),
                  code == CARDMATCH_ERROR_OUT_OF_MEMORY)
    UNTIL_IT_FITS(code = cardmatch_expected_moves(4, 4, CARDMATCH_GREEDY, 3, &moves),
                  code == CARDMATCH_ERROR_OUT_OF_MEMORY)
    CHECK(failures > 2);
}

static void contest(void)
{
    const CardmatchPlayer players[] = {{CARDMATCH_EXPERT, 3, NULL, NULL}, {CARDMATCH_CUSTOM, 5, guess, NULL}};
    CardmatchStanding standings[2] = {{.wins = -7}};
    int code, failures = 0;
    UNTIL_IT_FITS(code = cardmatch_contest(4, 4, players, 2, 10, 1, 1, standings, NULL),
                  code == CARDMATCH_ERROR_OUT_OF_MEMORY && standings[0].wins == -7)
    CHECK(failures > 10);
}

int main(void)
{
    tables();
    memory();
    game();
    keeping();
    simulation();
    contest();
    return 0;
}
