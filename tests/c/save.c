/* Keeping a game. Run it from the top of the checkout, where it finds the fixtures. */
#include "check.h"

#define ROOM 1024

static const CardmatchSeat DUEL[] = {{CARDMATCH_HUMAN, 0}, {CARDMATCH_GREEDY, 5}};

static void read_fixture(const char *name, char text[ROOM])
{
    FILE *file;
    sprintf(text, "tests/saves/%s.txt", name);
    CHECK((file = fopen(text, "rb")) != NULL);
    text[fread(text, 1, ROOM - 1, file)] = '\0';
    fclose(file);
}

/* Plays a 4 x 4 game to its end, with any person going round the board, and digests its flips. */
static uint32_t play_out(CardmatchGame *game)
{
    uint32_t digest = 0;
    for (int next = 0; !cardmatch_game_is_over(game);) {
        if (!play_on(game)) {
            cardmatch_game_flip(game, next / 4, next % 4);
            next = (next + 5) % 16;
        }
        for (int i = 0; i < 16; i++) {
            Figure card;
            CHECK_OK(cardmatch_game_card(game, i / 4, i % 4, &card) == 0);
            digest = digest * 31 + (uint32_t)(card.num + cardmatch_game_turn(game));
        }
    }
    return digest;
}

/* Users keep saves, so these ends never change. */
static void fixtures_and_their_clones_play_to_known_ends(void)
{
    static const struct {
        const char *name;
        int64_t moves;
        int first_score;
        uint32_t digest;
    } ENDS[] = {
        {"new", 11, 0, 0x6a694baf},
        {"first", 16, 0, 0x97c2944f},
        {"second", 15, 2, 0x9fccb88c},
        {"mismatch", 13, 1, 0xd6ba972c},
        {"passing", 15, 2, 0x092c0a29},
        {"over", 15, 1, 0x00000000},
    };
    for (int i = 0; i < COUNT(ENDS); i++) {
        char text[ROOM], again[ROOM];
        CardmatchGame *games[2];
        read_fixture(ENDS[i].name, text);
        CHECK_OK((games[0] = cardmatch_game_load(text)) != NULL);
        CHECK_OK((games[1] = cardmatch_game_clone(games[0])) != NULL);
        for (int g = 0; g < 2; g++) {
            CHECK_OK(cardmatch_game_save(games[g], again, ROOM) == (int64_t)strlen(text));
            CHECK(strcmp(again, text) == 0);
            CHECK(play_out(games[g]) == ENDS[i].digest);
            CHECK(cardmatch_game_moves(games[g]) == ENDS[i].moves);
            CHECK(cardmatch_game_score(games[g], 0) == ENDS[i].first_score);
            cardmatch_game_free(games[g]);
        }
    }
}

static void saving_keeps_to_the_buffer(void)
{
    char out[ROOM];
    CardmatchGame *game = cardmatch_game_new(4, 4, DUEL, 2, NULL);
    int64_t length = cardmatch_game_save(game, NULL, 0);
    CHECK_OK(length > 0 && length < ROOM - 1);
    for (int64_t capacity = 0; capacity <= length + 1; capacity++) {
        memset(out, '#', ROOM);
        CHECK_OK(cardmatch_game_save(game, out, capacity) == length);
        CHECK(out[capacity] == '#');
        CHECK(capacity == 0 || (int64_t)strlen(out) == (capacity > length ? length : 0));
    }
    REFUSED(cardmatch_game_save(game, NULL, 1), NULL, "out");
    REFUSED(cardmatch_game_save(game, out, -1), ARGUMENT, "capacity");
    REFUSED(cardmatch_game_save(NULL, out, ROOM), NULL, "game");
    CHECK_ERROR(cardmatch_game_clone(NULL) == NULL, "game");
    cardmatch_game_free(game);
}

static void a_refusal_names_its_cause(void)
{
    char text[ROOM];
    CHECK_ERROR(cardmatch_game_load(NULL) == NULL, "text is NULL");
    CHECK_ERROR(cardmatch_game_load("\xff\xfe") == NULL, "not a saved game");
    CHECK_ERROR(cardmatch_game_load("cardmatch 2") == NULL, "format 2");
    read_fixture("first", text);
    text[100] = '\0';
    CHECK_ERROR(cardmatch_game_load(text) == NULL, "cut short");
}

static void a_board_of_ones_own(void)
{
    int nums[] = {1, 2, 3, 3, 1, 2};
    CardmatchGame *game = cardmatch_game_from_numbers(2, 3, nums, DUEL, 2, NULL);
    CHECK_OK(game != NULL);
    nums[0] = 2;
    CHECK(cardmatch_game_flip(game, 0, 0) == CARDMATCH_FIRST && cardmatch_game_flip(game, 1, 1) == CARDMATCH_MATCH);
    CHECK(cardmatch_game_flip(game, 0, 1) == CARDMATCH_FIRST && cardmatch_game_flip(game, 1, 0) == CARDMATCH_MISMATCH);
    cardmatch_game_free(game);

    CHECK_ERROR(cardmatch_game_from_numbers(2, 3, nums, DUEL, 2, NULL) == NULL, "twice");
    nums[0] = 1;
    CHECK_ERROR(cardmatch_game_from_numbers(2, 3, NULL, DUEL, 2, NULL) == NULL, "nums is NULL");
    CHECK_ERROR(cardmatch_game_from_numbers(-2, 3, nums, DUEL, 2, NULL) == NULL, "-2");
    CHECK_ERROR(cardmatch_game_from_numbers(2, 3, nums, NULL, 2, NULL) == NULL, "seats is NULL");
}

static void the_seeds_own_board_gives_the_seeds_game(void)
{
    const uint64_t seed = 42;
    CardmatchGame *dealt = cardmatch_game_new(4, 4, DUEL, 2, &seed), *given;
    Deal deal;
    cardmatch_seed(seed);
    deal = next_deal(4, 4);
    given = cardmatch_game_from_numbers(4, 4, deal.nums, DUEL, 2, &seed);
    CHECK(play_out(given) == play_out(dealt));
    cardmatch_game_free(given);
    cardmatch_game_free(dealt);
}

int main(void)
{
    fixtures_and_their_clones_play_to_known_ends();
    saving_keeps_to_the_buffer();
    a_refusal_names_its_cause();
    a_board_of_ones_own();
    the_seeds_own_board_gives_the_seeds_game();
    return 0;
}
