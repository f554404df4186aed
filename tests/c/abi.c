/* What compiled programs rely on. Add to this file, but never change or remove a line. */
#include "check.h"

/* It compiles only if the function has this very type, and links only if it is exported. */
#define FUNCTION(result, name, ...)                     \
    do {                                                \
        result (*volatile pointer)(__VA_ARGS__) = name; \
        (void)pointer;                                  \
    } while (0)

#define FIELD(type, name, field_type, offset)                      \
    do {                                                           \
        type value;                                                \
        field_type *field = &value.name;                           \
        CHECK((char *)field - (char *)&value == offset);            \
    } while (0)

static void functions(void)
{
    FUNCTION(void, print_fig_info, struct Figure *);
    FUNCTION(struct Figure **, create_figure_table, int, int);
    FUNCTION(struct Figure *, get_figure, struct Figure **, int, int);
    FUNCTION(void, free_figure_table, struct Figure **, int);
    FUNCTION(void, alloc_memory, int, int, int);
    FUNCTION(void, mem_insert_fig, struct Figure *);
    FUNCTION(struct Figure *, find_pairable_fig, int);
    FUNCTION(void, mem_delete_fig, struct Figure *);
    FUNCTION(void, free_memory, int, int, int);
    FUNCTION(const char *, cardmatch_last_error, void);
    FUNCTION(void, cardmatch_seed, uint64_t);
    FUNCTION(Figure *, cardmatch_find_partner, Figure *);
    FUNCTION(int, cardmatch_memory_count, void);
    FUNCTION(int, cardmatch_memory_list, Figure **, int);
    FUNCTION(CardmatchGame *, cardmatch_game_new, int, int, const CardmatchSeat *, int,
             const uint64_t *);
    FUNCTION(void, cardmatch_game_free, CardmatchGame *);
    FUNCTION(int, cardmatch_game_flip, CardmatchGame *, int, int);
    FUNCTION(int, cardmatch_game_step, CardmatchGame *, Figure *);
    FUNCTION(int, cardmatch_game_conceal, CardmatchGame *);
    FUNCTION(int, cardmatch_game_card, const CardmatchGame *, int, int, Figure *);
    FUNCTION(int, cardmatch_game_owner, const CardmatchGame *, int, int);
    FUNCTION(int, cardmatch_game_rows, const CardmatchGame *);
    FUNCTION(int, cardmatch_game_cols, const CardmatchGame *);
    FUNCTION(int, cardmatch_game_seed, const CardmatchGame *, uint64_t *);
    FUNCTION(int, cardmatch_game_turn, const CardmatchGame *);
    FUNCTION(int, cardmatch_game_phase, const CardmatchGame *);
    FUNCTION(int, cardmatch_game_is_over, const CardmatchGame *);
    FUNCTION(int, cardmatch_game_winner, const CardmatchGame *);
    FUNCTION(int64_t, cardmatch_game_moves, const CardmatchGame *);
    FUNCTION(int, cardmatch_game_seat_count, const CardmatchGame *);
    FUNCTION(int, cardmatch_game_seat, const CardmatchGame *, int, CardmatchSeat *);
    FUNCTION(int, cardmatch_game_score, const CardmatchGame *, int);
    FUNCTION(int, cardmatch_game_memory_count, const CardmatchGame *, int);
    FUNCTION(int, cardmatch_game_memory_list, const CardmatchGame *, int, Figure *, int);
    FUNCTION(int, cardmatch_simulate, int, int, int, int, int64_t, uint64_t, int,
             CardmatchSummary *);
    FUNCTION(int, cardmatch_expected_moves, int, int, int, int, double *);
    FUNCTION(int, cardmatch_game_step_with, CardmatchGame *,
             void (*)(const CardmatchView *, void *, int *, int *), void *, Figure *);
    FUNCTION(int, cardmatch_view_first, const CardmatchView *, Figure *);
    FUNCTION(int, cardmatch_view_partner, const CardmatchView *, Figure *);
    FUNCTION(int, cardmatch_view_face_down, const CardmatchView *, int, Figure *);
    FUNCTION(int, cardmatch_view_face_down_count, const CardmatchView *);
    FUNCTION(int, cardmatch_view_remembers, const CardmatchView *, int, int);
    FUNCTION(int, cardmatch_view_memory_count, const CardmatchView *);
    FUNCTION(int, cardmatch_view_memory_list, const CardmatchView *, Figure *, int);
    FUNCTION(int, cardmatch_view_random, const CardmatchView *, int);
    FUNCTION(int, cardmatch_view_rows, const CardmatchView *);
    FUNCTION(int, cardmatch_view_cols, const CardmatchView *);
    FUNCTION(int, cardmatch_view_seat, const CardmatchView *);
    FUNCTION(int, cardmatch_view_seat_count, const CardmatchView *);
    FUNCTION(int, cardmatch_view_score, const CardmatchView *, int);
    FUNCTION(int64_t, cardmatch_view_moves, const CardmatchView *);
    FUNCTION(int, cardmatch_contest, int, int, const CardmatchPlayer *, int, int64_t, uint64_t, int,
             CardmatchStanding *, CardmatchSummary *);
    FUNCTION(CardmatchGame *, cardmatch_game_from_numbers, int, int, const int *,
             const CardmatchSeat *, int, const uint64_t *);
    FUNCTION(CardmatchGame *, cardmatch_game_clone, const CardmatchGame *);
    FUNCTION(int64_t, cardmatch_game_save, const CardmatchGame *, char *, int64_t);
    FUNCTION(CardmatchGame *, cardmatch_game_load, const char *);
    FUNCTION(uint64_t, cardmatch_nth_seed, uint64_t, uint64_t);
    FUNCTION(const char *, cardmatch_version, void);
    FUNCTION(int, cardmatch_contest_shuffled, int, int, const CardmatchPlayer *, int, int64_t, uint64_t,
             int, CardmatchStanding *, CardmatchSummary *);
    FUNCTION(int, cardmatch_shuffled_seats, uint64_t, uint64_t, int, int *);
}

static void constants(void)
{
    CHECK(CARDMATCH_MAX_CARDS == 134217728);
    CHECK(CARDMATCH_MAX_SEATS == 64);
    CHECK(CARDMATCH_HUMAN == 0);
    CHECK(CARDMATCH_BASIC == 1);
    CHECK(CARDMATCH_GREEDY == 2);
    CHECK(CARDMATCH_FIRST == 0);
    CHECK(CARDMATCH_MATCH == 1);
    CHECK(CARDMATCH_MISMATCH == 2);
    CHECK(CARDMATCH_PHASE_FIRST == 0);
    CHECK(CARDMATCH_PHASE_SECOND == 1);
    CHECK(CARDMATCH_PHASE_MISMATCH == 2);
    CHECK(CARDMATCH_PHASE_OVER == 3);
    CHECK(CARDMATCH_NOBODY == 1000);
    CHECK(CARDMATCH_TIE == 1001);
    CHECK(CARDMATCH_ERROR_NULL == -1);
    CHECK(CARDMATCH_ERROR_ARGUMENT == -2);
    CHECK(CARDMATCH_ERROR_OUT_OF_MEMORY == -3);
    CHECK(CARDMATCH_ERROR_OFF_BOARD == -4);
    CHECK(CARDMATCH_ERROR_FACE_UP == -5);
    CHECK(CARDMATCH_ERROR_MISMATCH_WAITING == -6);
    CHECK(CARDMATCH_ERROR_NO_MISMATCH == -7);
    CHECK(CARDMATCH_ERROR_COMPUTERS_TURN == -8);
    CHECK(CARDMATCH_ERROR_HUMANS_TURN == -9);
    CHECK(CARDMATCH_ERROR_GAME_OVER == -10);
    CHECK(CARDMATCH_ERROR_TOO_MUCH_WORK == -11);
    CHECK(CARDMATCH_ERROR_NO_EXACT_ANSWER == -12);
    CHECK(CARDMATCH_ERROR_INTERNAL == -13);
    CHECK(CARDMATCH_ERROR_CUSTOM_TURN == -14);
    CHECK(CARDMATCH_ERROR_STALLED == -15);
    CHECK(CARDMATCH_EXPERT == 3);
    CHECK(CARDMATCH_CUSTOM == 4);
}

static void layouts(void)
{
    CHECK(sizeof(Figure) == 16);
    FIELD(Figure, row, int, 0);
    FIELD(Figure, col, int, 4);
    FIELD(Figure, num, int, 8);
    FIELD(Figure, revealed, int, 12);

    CHECK(sizeof(CardmatchSeat) == 8);
    FIELD(CardmatchSeat, kind, int, 0);
    FIELD(CardmatchSeat, k, int, 4);

    CHECK(sizeof(CardmatchSummary) == 48);
    FIELD(CardmatchSummary, games, int64_t, 0);
    FIELD(CardmatchSummary, mean, double, 8);
    FIELD(CardmatchSummary, std_dev, double, 16);
    FIELD(CardmatchSummary, std_error, double, 24);
    FIELD(CardmatchSummary, min, int64_t, 32);
    FIELD(CardmatchSummary, max, int64_t, 40);

    CHECK(sizeof(CardmatchPlayer) == 8 + 2 * sizeof(void *));
    FIELD(CardmatchPlayer, kind, int, 0);
    FIELD(CardmatchPlayer, k, int, 4);
    FIELD(CardmatchPlayer, pick, CardmatchPick, 8);
    FIELD(CardmatchPlayer, user, void *, 8 + sizeof(void *));

    CHECK(sizeof(CardmatchStanding) == 40);
    FIELD(CardmatchStanding, wins, int64_t, 0);
    FIELD(CardmatchStanding, ties, int64_t, 8);
    FIELD(CardmatchStanding, losses, int64_t, 16);
    FIELD(CardmatchStanding, mean_pairs, double, 24);
    FIELD(CardmatchStanding, std_error, double, 32);
}

int main(void)
{
    functions();
    constants();
    layouts();
    return 0;
}
