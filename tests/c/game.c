/* The game handle. */
#include "check.h"

#include <pthread.h>

/* Its 3 x 4 board is 2 5 1 2 / 4 6 6 5 / 4 1 3 3. */
static const uint64_t SEED = 42;
static const CardmatchSeat PERSON_FIRST[] = {{CARDMATCH_HUMAN, -5}, {CARDMATCH_GREEDY, 5}};
static const CardmatchSeat COMPUTERS[] = {{CARDMATCH_BASIC, 3}, {CARDMATCH_GREEDY, 5}};

static int make_move(CardmatchGame *game, int first, int second)
{
    CHECK_OK(cardmatch_game_flip(game, first / 4, first % 4) == CARDMATCH_FIRST);
    CHECK_OK(cardmatch_game_phase(game) == CARDMATCH_PHASE_SECOND);
    return cardmatch_game_flip(game, second / 4, second % 4);
}

static int shows(const CardmatchGame *game, int row, int col, int num)
{
    Figure card, expected = {row, col, num, num != 0};
    return cardmatch_game_card(game, row, col, &card) == 0 &&
           memcmp(&card, &expected, sizeof card) == 0;
}

static void bad_games_are_refused(void)
{
    CardmatchSeat seats[CARDMATCH_MAX_SEATS] = {{0}}, unknown = {9, 1}, negative = {1, -1};
    CHECK_ERROR(cardmatch_game_new(3, 3, seats, 1, NULL) == NULL, "odd");
    CHECK_ERROR(cardmatch_game_new(2, 2, NULL, 1, NULL) == NULL, "seats is NULL");
    CHECK_ERROR(cardmatch_game_new(2, 2, seats, 0, NULL) == NULL, "1 to 64 seats, not 0");
    CHECK_ERROR(cardmatch_game_new(2, 2, seats, INT_MAX, NULL) == NULL, "1 to 64 seats");
    CHECK_ERROR(cardmatch_game_new(2, 2, seats, -1, NULL) == NULL, "seat_count must not be");
    CHECK_ERROR(cardmatch_game_new(2, 2, &unknown, 1, NULL) == NULL, "is 9");
    CHECK_ERROR(cardmatch_game_new(2, 2, &negative, 1, NULL) == NULL, "k must not be negative");
    CardmatchGame *game = cardmatch_game_new(2, 2, seats, COUNT(seats), NULL);
    CHECK_OK(cardmatch_game_seat_count(game) == COUNT(seats));
    cardmatch_game_free(game);
}

static void a_null_game_is_refused_everywhere(void)
{
    int (*const queries[])(const CardmatchGame *) = {
        cardmatch_game_rows,    cardmatch_game_cols,   cardmatch_game_turn,      cardmatch_game_phase,
        cardmatch_game_is_over, cardmatch_game_winner, cardmatch_game_seat_count};
    Figure card;
    CardmatchSeat seat;
    uint64_t seed;
    for (int i = 0; i < COUNT(queries); i++)
        REFUSED(queries[i](NULL), NULL, "game is NULL");
    REFUSED(cardmatch_game_flip(NULL, 0, 0), NULL, "game is NULL");
    REFUSED(cardmatch_game_step(NULL, &card), NULL, "game is NULL");
    REFUSED(cardmatch_game_conceal(NULL), NULL, "game is NULL");
    REFUSED(cardmatch_game_card(NULL, 0, 0, &card), NULL, "game is NULL");
    REFUSED(cardmatch_game_owner(NULL, 0, 0), NULL, "game is NULL");
    REFUSED(cardmatch_game_seed(NULL, &seed), NULL, "game is NULL");
    REFUSED(cardmatch_game_moves(NULL), NULL, "game is NULL");
    REFUSED(cardmatch_game_seat(NULL, 0, &seat), NULL, "game is NULL");
    REFUSED(cardmatch_game_score(NULL, 0), NULL, "game is NULL");
    REFUSED(cardmatch_game_memory_count(NULL, 0), NULL, "game is NULL");
    REFUSED(cardmatch_game_memory_list(NULL, 0, &card, 1), NULL, "game is NULL");
    SUCCEEDS(cardmatch_game_free(NULL));
}

static void bad_arguments_are_refused(void)
{
    CardmatchGame *game = cardmatch_game_new(3, 4, PERSON_FIRST, 2, &SEED);
    const int no_seats[] = {-1, 2, INT_MIN, INT_MAX};
    Figure card;
    CardmatchSeat seat;
    for (int i = 0; i < COUNT(no_seats); i++) {
        REFUSED(cardmatch_game_score(game, no_seats[i]), ARGUMENT, "seat");
        REFUSED(cardmatch_game_seat(game, no_seats[i], &seat), ARGUMENT, "seat");
        REFUSED(cardmatch_game_memory_count(game, no_seats[i]), ARGUMENT, "seat");
        REFUSED(cardmatch_game_memory_list(game, no_seats[i], &card, 1), ARGUMENT, "seat");
    }
    REFUSED(cardmatch_game_flip(game, 3, 0), OFF_BOARD, "(3, 0)");
    REFUSED(cardmatch_game_card(game, 0, -1, &card), OFF_BOARD, "(0, -1)");
    REFUSED(cardmatch_game_owner(game, INT_MAX, INT_MIN), OFF_BOARD, "off the");
    REFUSED(cardmatch_game_card(game, 0, 0, NULL), NULL, "card is NULL");
    REFUSED(cardmatch_game_seed(game, NULL), NULL, "seed is NULL");
    REFUSED(cardmatch_game_seat(game, 0, NULL), NULL, "out is NULL");
    REFUSED(cardmatch_game_memory_list(game, 1, NULL, 1), NULL, "out is NULL");
    REFUSED(cardmatch_game_memory_list(game, 1, &card, -1), ARGUMENT, "capacity");
    cardmatch_game_free(game);
}

static void a_screen_can_follow_a_turn(void)
{
    CardmatchGame *game = cardmatch_game_new(3, 4, PERSON_FIRST, 2, &SEED);
    CardmatchSeat seat;
    Figure held[3];
    CHECK_OK(cardmatch_game_rows(game) == 3 && cardmatch_game_cols(game) == 4);
    CHECK_OK(cardmatch_game_seat(game, 0, &seat) == 0 && seat.kind == CARDMATCH_HUMAN);
    CHECK_OK(cardmatch_game_seat(game, 1, &seat) == 0 && seat.kind == CARDMATCH_GREEDY);
    CHECK(seat.k == 5 && shows(game, 0, 0, 0));
    REFUSED(cardmatch_game_step(game, NULL), HUMANS_TURN, "seat 0");
    REFUSED(cardmatch_game_conceal(game), NO_MISMATCH, "no mismatch");

    CHECK_OK(make_move(game, 0, 3) == CARDMATCH_MATCH);
    CHECK(cardmatch_game_score(game, 0) == 1 && cardmatch_game_owner(game, 0, 3) == 0);
    REFUSED(cardmatch_game_flip(game, 0, 3), FACE_UP, "(0, 3)");

    CHECK_OK(make_move(game, 1, 2) == CARDMATCH_MISMATCH);
    REFUSED(cardmatch_game_flip(game, 2, 2), MISMATCH_WAITING, "conceal");
    CHECK(cardmatch_game_phase(game) == CARDMATCH_PHASE_MISMATCH && shows(game, 0, 1, 5));
    CHECK(cardmatch_game_owner(game, 0, 1) == CARDMATCH_NOBODY);
    CHECK_OK(cardmatch_game_conceal(game) == 0);
    CHECK(cardmatch_game_phase(game) == CARDMATCH_PHASE_FIRST && shows(game, 0, 1, 0));
    CHECK(cardmatch_game_turn(game) == 1 && cardmatch_game_moves(game) == 2);
    CHECK(cardmatch_game_winner(game) == CARDMATCH_NOBODY);
    REFUSED(cardmatch_game_flip(game, 2, 2), COMPUTERS_TURN, "seat 1");

    CHECK_OK(cardmatch_game_memory_count(game, 0) == 0 && cardmatch_game_memory_count(game, 1) == 2);
    CHECK_OK(cardmatch_game_memory_list(game, 1, held, 3) == 2);
    CHECK(held[0].col == 1 && held[0].num == 5 && held[1].col == 2 && held[1].num == 1);
    cardmatch_game_free(game);
}

static void the_end_names_a_winner_or_a_tie(int first_seats_pairs, int winner)
{
    const CardmatchSeat people[2] = {{CARDMATCH_HUMAN, 0}, {CARDMATCH_HUMAN, 0}};
    const int pairs[6][2] = {{0, 3}, {1, 7}, {2, 9}, {4, 8}, {5, 6}, {10, 11}};
    CardmatchGame *game = cardmatch_game_new(3, 4, people, 2, &SEED);
    for (int i = 0; i < COUNT(pairs); i++) {
        if (i == first_seats_pairs)
            CHECK(make_move(game, 6, 10) == CARDMATCH_MISMATCH && cardmatch_game_conceal(game) == 0);
        CHECK(cardmatch_game_is_over(game) == 0);
        CHECK(make_move(game, pairs[i][0], pairs[i][1]) == CARDMATCH_MATCH);
    }
    CHECK(cardmatch_game_is_over(game) == 1 && cardmatch_game_phase(game) == CARDMATCH_PHASE_OVER);
    CHECK_OK(cardmatch_game_winner(game) == winner);
    REFUSED(cardmatch_game_flip(game, 0, 0), GAME_OVER, "over");
    REFUSED(cardmatch_game_step(game, NULL), GAME_OVER, "over");
    REFUSED(cardmatch_game_conceal(game), GAME_OVER, "over");
    cardmatch_game_free(game);
}

/* Users replay seeds, so these flips never change. */
static void *replay_known_game(void *unused)
{
    const int places[] = {1, 8, 2, 5, 9, 2, 0, 11, 3, 0, 7, 1, 6, 5, 4, 8, 10, 11};
    for (int round = 0; round < 50; round++) {
        CardmatchGame *game = cardmatch_game_new(3, 4, COMPUTERS, 2, &SEED);
        for (int i = 0; i < COUNT(places); i++) {
            Figure card;
            int flip = cardmatch_game_step(game, &card);
            CHECK_OK(4 * card.row + card.col == places[i] && shows(game, card.row, card.col, card.num));
            if (flip == CARDMATCH_MISMATCH)
                cardmatch_game_conceal(game);
        }
        CHECK(cardmatch_game_is_over(game) == 1);
        cardmatch_game_free(game);
    }
    return unused;
}

static void two_games_run_on_two_threads(void)
{
    pthread_t other;
    CHECK(pthread_create(&other, NULL, replay_known_game, NULL) == 0);
    replay_known_game(NULL);
    CHECK(pthread_join(other, NULL) == 0);
}

static void a_fresh_game_tells_its_seed_and_shares_nothing(void)
{
    uint64_t seed;
    cardmatch_seed(SEED);
    alloc_memory(8, 8, 5);
    CardmatchGame *game = cardmatch_game_new(8, 8, COMPUTERS, 2, NULL);
    while (cardmatch_game_step(game, NULL) >= 0 || cardmatch_game_conceal(game) == 0)
        CHECK(cardmatch_memory_count() == 0);
    CHECK_OK(cardmatch_game_seed(game, &seed) == 0 && seed != SEED);
    CHECK(next_deal(3, 4).nums[1] == 5);

    cardmatch_seed(seed);
    Deal deal = next_deal(8, 8);
    for (int i = 0; i < 64; i++)
        CHECK(shows(game, i / 8, i % 8, deal.nums[i]));
    cardmatch_game_free(game);
    free_memory(8, 8, 5);
}

int main(void)
{
    bad_games_are_refused();
    a_null_game_is_refused_everywhere();
    bad_arguments_are_refused();
    a_screen_can_follow_a_turn();
    the_end_names_a_winner_or_a_tie(3, CARDMATCH_TIE);
    the_end_names_a_winner_or_a_tie(2, 1);
    two_games_run_on_two_threads();
    a_fresh_game_tells_its_seed_and_shares_nothing();
    return 0;
}
