/* Prints what seeds fix. Every platform must print the same. */
#include "check.h"

static void print_summary(const CardmatchSummary *moves)
{
    printf("%.9f %.9f %d %d\n", moves->mean, moves->std_dev, (int)moves->min, (int)moves->max);
}

static void print_game(int kind, int k, uint64_t seed)
{
    const CardmatchSeat seats[] = {{kind, k}, {CARDMATCH_GREEDY, 4}};
    CardmatchGame *game = cardmatch_game_new(5, 6, seats, COUNT(seats), &seed);
    for (Figure card; !cardmatch_game_is_over(game); print_fig_info(&card))
        CHECK(cardmatch_game_step(game, &card) >= 0 || cardmatch_game_conceal(game) == 0);
    cardmatch_game_free(game);
}

int main(void)
{
    const uint64_t seed = UINT64_MAX - 41;
    cardmatch_seed(seed);
    for (int table = 0; table < 3; table++) {
        Deal deal = next_deal(8, 8);
        for (int card = 0; card < MOST_COPIED; card++)
            printf("%d ", deal.nums[card]);
    }
    for (int kind = CARDMATCH_BASIC; kind <= CARDMATCH_EXPERT; kind++) {
        for (int k = 0; k < 20; k += 3) {
            CardmatchSummary moves;
            print_game(kind, k, seed - k);
            CHECK_OK(cardmatch_simulate(6, 6, kind, k, 300, seed, 2, &moves) == 0);
            print_summary(&moves);
            const CardmatchPlayer players[] = {{kind, k, NULL, NULL}, {CARDMATCH_CUSTOM, 9, guess, NULL}};
            CardmatchStanding standings[2];
            CHECK_OK(cardmatch_contest(4, 5, players, 2, 100, seed, 2, standings, &moves) == 0);
            printf("%d %.9f ", (int)standings[0].wins, standings[0].std_error);
            print_summary(&moves);
            const CardmatchPlayer three[] = {players[0], players[1], {CARDMATCH_BASIC, 2, NULL, NULL}};
            CardmatchStanding shuffled[3];
            CHECK_OK(cardmatch_contest_shuffled(4, 5, three, 3, 100, seed, 2, shuffled, &moves) == 0);
            print_summary(&moves);
        }
    }
    return 0;
}
