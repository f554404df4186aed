/* Custom seats, their view, and contests. */
#include "check.h"

enum { GREEDY = CARDMATCH_GREEDY, CUSTOM = CARDMATCH_CUSTOM, GAMES = 300 };

static void flip_the_given(const CardmatchView *view, void *user, int *row, int *col)
{
    (void)view;
    CHECK(*row == -1 && *col == -1);
    *row = ((Figure *)user)->row;
    *col = ((Figure *)user)->col;
}

static void set_nothing(const CardmatchView *view, void *user, int *row, int *col)
{
    (void)view, (void)user, (void)row, (void)col;
}

/* The first two cards of the 3 x 4 board of seed 42 differ. */
static void stall(const CardmatchView *view, void *user, int *row, int *col)
{
    Figure first;
    (void)user;
    *row = 0;
    *col = cardmatch_view_first(view, &first);
}

/* On that board, 2 5 1 2 / 4 6 6 5 / 4 1 3 3, with the 3s taken, 2 and 5 seen, and the other 5 up. */
static void inspect(const CardmatchView *view, void *user, int *row, int *col)
{
    Figure card, held[3];
    int count = cardmatch_view_face_down_count(view), places = 0;
    CHECK_OK(cardmatch_view_rows(view) == 3 && cardmatch_view_cols(view) == 4);
    CHECK_OK(cardmatch_view_seat(view) == 1 && cardmatch_view_seat_count(view) == 2);
    CHECK_OK(cardmatch_view_score(view, 0) == 1 && cardmatch_view_score(view, 1) == 0);
    CHECK_OK(cardmatch_view_moves(view) == 2 && cardmatch_view_memory_count(view) == 2);
    CHECK_OK(cardmatch_view_memory_list(view, held, 3) == 2 && held[0].num == 2 && held[1].num == 5);
    CHECK_OK(cardmatch_view_remembers(view, 0, 1) == 1 && cardmatch_view_remembers(view, 0, 2) == 0);
    CHECK_OK(cardmatch_view_first(view, &card) == 1 && card.col == 3 && card.num == 5);
    for (int i = 0; i < count; i++) {
        CHECK_OK(cardmatch_view_face_down(view, i, &card) == 1 && card.num == 0);
        places |= 1 << (4 * card.row + card.col);
    }
    CHECK_OK(count == 9 && places == 0x37f && cardmatch_view_face_down(view, count, &card) == 0);
    CHECK_OK(cardmatch_view_random(view, 1) == 0);
    CHECK_OK(cardmatch_view_random(view, INT_MAX) != cardmatch_view_random(view, INT_MAX));

    REFUSED(cardmatch_view_random(view, 0), ARGUMENT, "bound must be positive");
    REFUSED(cardmatch_view_face_down(view, -1, &card), ARGUMENT, "index must not be negative");
    REFUSED(cardmatch_view_score(view, 2), ARGUMENT, "no seat 2");
    REFUSED(cardmatch_view_remembers(view, 3, 0), OFF_BOARD, "(3, 0)");
    REFUSED(cardmatch_view_first(view, NULL), NULL, "card is NULL");
    REFUSED(cardmatch_view_partner(NULL, &card), NULL, "view is NULL");
    REFUSED(cardmatch_game_turn(user), ARGUMENT, "must not call the game");
    FAILS(cardmatch_game_free(user), "must not call the game");

    CHECK_OK(cardmatch_view_partner(view, &card) == 1 && card.num == 5);
    REFUSED(cardmatch_game_conceal(user), ARGUMENT, "must not call the game");
    *row = card.row, *col = card.col;
}

static void a_custom_seat_plays_through_its_view(void)
{
    const CardmatchSeat seats[] = {{CARDMATCH_HUMAN, 0}, {CUSTOM, 5}};
    const uint64_t seed = 42;
    CardmatchGame *game = cardmatch_game_new(3, 4, seats, 2, &seed);
    Figure five = {1, 3, 0, 0}, card;
    REFUSED(cardmatch_game_step_with(game, set_nothing, NULL, NULL), HUMANS_TURN, "seat 0");
    cardmatch_game_flip(game, 2, 2), cardmatch_game_flip(game, 2, 3);
    cardmatch_game_flip(game, 0, 0), cardmatch_game_flip(game, 0, 1);
    cardmatch_game_conceal(game);

    REFUSED(cardmatch_game_step(game, NULL), CUSTOM_TURN, "step_with");
    REFUSED(cardmatch_game_flip(game, 0, 0), CUSTOM_TURN, "step_with");
    REFUSED(cardmatch_game_step_with(game, NULL, NULL, NULL), NULL, "pick is NULL");
    REFUSED(cardmatch_game_step_with(game, set_nothing, NULL, NULL), OFF_BOARD, "(-1, -1)");
    CHECK_OK(cardmatch_game_step_with(game, flip_the_given, &five, NULL) == CARDMATCH_FIRST);
    REFUSED(cardmatch_game_step_with(game, flip_the_given, &five, NULL), FACE_UP, "(1, 3)");
    CHECK_OK(cardmatch_game_step_with(game, inspect, game, &card) == CARDMATCH_MATCH);
    CHECK(card.row == 0 && card.col == 1 && card.num == 5);
    cardmatch_game_free(game);
}

static void a_contest_is_its_games_on_any_threads(void)
{
    const CardmatchPlayer players[] = {{CUSTOM, 6, guess, NULL}, {GREEDY, 3, NULL, NULL}};
    const CardmatchSeat seats[] = {{CUSTOM, 6}, {GREEDY, 3}, {CUSTOM, 6}};
    CardmatchStanding one[2], three[2];
    CardmatchSummary moves, alone;
    int wins = 0, ties = 0, pairs = 0, squares = 0, all_moves = 0;
    for (int i = 0; i < GAMES; i++) {
        uint64_t seed = cardmatch_nth_seed(5, i);
        CardmatchGame *game = cardmatch_game_new(4, 4, seats + i % 2, 2, &seed);
        while (play_on(game)) {}
        wins += cardmatch_game_winner(game) == i % 2;
        ties += cardmatch_game_winner(game) == CARDMATCH_TIE;
        pairs += cardmatch_game_score(game, i % 2);
        squares += cardmatch_game_score(game, i % 2) * cardmatch_game_score(game, i % 2);
        all_moves += (int)cardmatch_game_moves(game);
        cardmatch_game_free(game);
    }
    CHECK_OK(cardmatch_contest(4, 4, players, 2, GAMES, 5, 1, one, &moves) == 0);
    CHECK(one[0].wins == wins && one[1].losses == wins && one[0].losses == GAMES - wins - ties);
    CHECK(one[1].ties == ties && (int)(one[0].mean_pairs * GAMES + 0.5) == pairs);
    CHECK((int)(moves.mean * GAMES + 0.5) == all_moves);
    double variance = (squares - (double)pairs * pairs / GAMES) / (GAMES - 1);
    double gap = one[0].std_error * one[0].std_error - variance / GAMES;
    CHECK(one[0].std_error > 0 && -1e-9 < gap && gap < 1e-9);
    CHECK_OK(cardmatch_contest(4, 4, players, 2, GAMES, 5, 3, three, NULL) == 0);
    CHECK(memcmp(one, three, sizeof one) == 0);

    CHECK_OK(cardmatch_contest(4, 4, players + 1, 1, GAMES, 5, 1, one, &moves) == 0);
    CHECK_OK(cardmatch_simulate(4, 4, GREEDY, 3, GAMES, 5, 1, &alone) == 0);
    CHECK(memcmp(&moves, &alone, sizeof moves) == 0);
}

static void a_contest_of_three_is_its_games_in_the_seats_that_it_tells(void)
{
    const CardmatchPlayer players[] = {{CUSTOM, 6, guess, NULL}, {GREEDY, 3, NULL, NULL}, {GREEDY, 9, NULL, NULL}};
    CardmatchStanding standings[3];
    int wins[3] = {0}, order[4] = {[3] = -7};
    for (int i = 0; i < GAMES; i++) {
        CardmatchSeat seats[3];
        uint64_t seed = cardmatch_nth_seed(5, i);
        CHECK_OK(cardmatch_shuffled_seats(5, i, 3, order) == 0 && order[3] == -7);
        for (int seat = 0; seat < 3; seat++)
            seats[seat] = (CardmatchSeat){players[order[seat]].kind, players[order[seat]].k};
        CardmatchGame *game = cardmatch_game_new(4, 4, seats, 3, &seed);
        while (play_on(game)) {}
        if (cardmatch_game_winner(game) != CARDMATCH_TIE)
            wins[order[cardmatch_game_winner(game)]]++;
        cardmatch_game_free(game);
    }
    for (int threads = 1; threads <= 3; threads += 2) {
        CHECK_OK(cardmatch_contest_shuffled(4, 4, players, 3, GAMES, 5, threads, standings, NULL) == 0);
        CHECK(standings[0].wins == wins[0] && standings[1].wins == wins[1] && standings[2].wins == wins[2]);
        CardmatchStanding plain[3];
        CHECK_OK(cardmatch_contest(4, 4, players, 3, GAMES, 5, threads, plain, NULL) == 0);
        CHECK(memcmp(plain, standings, sizeof plain) == 0);
    }

    order[0] = -7;
    REFUSED(cardmatch_shuffled_seats(5, 0, 0, order), ARGUMENT, "1 to 64 seats, not 0");
    REFUSED(cardmatch_shuffled_seats(5, 0, 65, order), ARGUMENT, "1 to 64 seats, not 65");
    REFUSED(cardmatch_shuffled_seats(5, 0, -1, order), ARGUMENT, "player_count must not be negative");
    REFUSED(cardmatch_shuffled_seats(5, 0, 3, NULL), NULL, "players is NULL");
    REFUSED(cardmatch_contest_shuffled(4, 4, players, 3, 0, 5, 1, standings, NULL), ARGUMENT, "at least one game");
    REFUSED(cardmatch_contest_shuffled(4, 4, players, 3, 1, 5, 1, NULL, NULL), NULL, "standings is NULL");
    CHECK(order[0] == -7);
}

static CardmatchStanding untouched[2] = {{.wins = -7}};

static int against_greedy(CardmatchPlayer player, int64_t games, int threads)
{
    const CardmatchPlayer players[] = {{GREEDY, 0, NULL, NULL}, player};
    return cardmatch_contest(3, 4, players, 2, games, 42, threads, untouched, NULL);
}

static void a_failed_contest_says_why_and_writes_nothing(void)
{
    Figure corner = {0, 0, 0, 0};
    const CardmatchPlayer fair = {CUSTOM, 1, guess, NULL}, idle = {CUSTOM, 1, set_nothing, NULL},
                          twice = {CUSTOM, 1, flip_the_given, &corner}, none = {CUSTOM, 1, NULL, NULL},
                          stubborn = {CUSTOM, 1, stall, NULL}, person = {CARDMATCH_HUMAN, 0, NULL, NULL};
    for (int threads = 1; threads <= 3; threads += 2) {
        REFUSED(against_greedy(idle, GAMES, threads), OFF_BOARD, "in game 0, player 1 ");
        REFUSED(against_greedy(twice, GAMES, threads), FACE_UP, "in game 0, player 1 ");
        REFUSED(cardmatch_contest(3, 4, &stubborn, 1, GAMES, 42, threads, untouched, NULL), STALLED,
                "game 0 stalled: 1200 moves");
    }
    REFUSED(against_greedy(none, 1, 1), NULL, "the pick function of player 1 is NULL");
    REFUSED(against_greedy(person, 1, 1), ARGUMENT, "player 1 is CARDMATCH_HUMAN");
    REFUSED(against_greedy(fair, 0, 1), ARGUMENT, "at least one game");
    REFUSED(against_greedy(fair, 1, -1), ARGUMENT, "threads must not be");
    REFUSED(against_greedy(fair, INT64_MAX, 1), TOO_MUCH_WORK, "limit");
    REFUSED(cardmatch_contest(3, 4, &fair, 65, 1, 1, 1, untouched, NULL), ARGUMENT, "1 to 64");
    REFUSED(cardmatch_contest(3, 4, NULL, 1, 1, 1, 1, untouched, NULL), NULL, "players is NULL");
    REFUSED(cardmatch_contest(3, 4, &fair, 1, 1, 1, 1, NULL, NULL), NULL, "standings is NULL");
    const CardmatchPlayer experts[] = {{CARDMATCH_EXPERT, 2001, NULL, NULL}, fair};
    REFUSED(cardmatch_contest(100, 100, experts, 2, 1, 1, 1, untouched, NULL), TOO_MUCH_WORK, "10005000");
    CHECK(untouched[0].wins == -7);
}

int main(void)
{
    a_custom_seat_plays_through_its_view();
    a_contest_is_its_games_on_any_threads();
    a_contest_of_three_is_its_games_in_the_seats_that_it_tells();
    a_failed_contest_says_why_and_writes_nothing();
    return 0;
}
