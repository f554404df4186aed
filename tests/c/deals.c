/* Fresh and seeded deals. */
#include "check.h"

/* Users keep seeds, so these values never change. */
static const Deal FIRST_OF_42 = {{2, 5, 1, 2, 4, 6, 6, 5, 4, 1, 3, 3}};
static const Deal SECOND_OF_42 = {{5, 6, 3, 6, 5, 2, 4, 1, 3, 4, 1, 2}};

static void deals_are_fresh_and_leave_rand_alone(void)
{
    srand(1);
    int expected = rand();
    srand(1);
    Deal first = next_deal(8, 8);
    CHECK(rand() == expected);
    srand(1);
    CHECK(!same_deal(first, next_deal(8, 8)));
}

static void a_seed_fixes_the_sequence(void)
{
    for (int round = 0; round < 2; round++) {
        cardmatch_seed(42);
        CHECK(same_deal(next_deal(3, 4), FIRST_OF_42));
        CHECK(create_figure_table(3, 3) == NULL); /* uses up no seed */
        CHECK(same_deal(next_deal(3, 4), SECOND_OF_42));
    }
}

static void successive_deals_are_uniform(void)
{
    enum { ARRANGEMENTS = 90, EACH = 50 };
    int counts[729] = {0}, seen = 0;
    double chi_square = 0;

    cardmatch_seed(1);
    for (int i = 0; i < ARRANGEMENTS * EACH; i++) {
        Deal deal = next_deal(2, 3);
        int code = 0;
        for (int card = 0; card < 6; card++)
            code = 3 * code + deal.nums[card] - 1;
        counts[code]++;
    }
    for (int code = 0; code < COUNT(counts); code++) {
        if (counts[code] > 0) {
            seen++;
            chi_square += (double)(counts[code] - EACH) * (counts[code] - EACH) / EACH;
        }
    }
    CHECK(seen == ARRANGEMENTS);
    CHECK(chi_square < 136); /* p = 0.001 at 89 degrees of freedom */
}

int main(void)
{
    deals_are_fresh_and_leave_rand_alone();
    a_seed_fixes_the_sequence();
    successive_deals_are_uniform();
    return 0;
}
