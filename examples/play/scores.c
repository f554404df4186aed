/* The title above the board, and the scores and the computers' memories below it. */
#include "play.h"

#include <inttypes.h>
#include <stdio.h>

enum { MOST_LISTED = 20, LINE_WIDTH = 79 };

void draw_title(const CardmatchGame *game, Detail detail)
{
    int people = people_in(game);
    uint64_t seed;
    if (detail == NO_TITLE)
        return;
    if (people == cardmatch_game_seat_count(game)) {
        put("Memory: %d player%s", people, people == 1 ? "" : "s");
    } else {
        CardmatchSeat computer = {CARDMATCH_HUMAN, 0};
        for (int seat = 0; computer.kind == CARDMATCH_HUMAN; seat++)
            cardmatch_game_seat(game, seat, &computer);
        put("Memory: %s computer, memory %d", strategy_name(computer.kind), computer.k);
    }
    cardmatch_game_seed(game, &seed);
    put(", seed %" PRIu64 "\n%s", seed, detail < ONE_SCORE_LINE ? "\n" : "");
}

/* Explains the marks that are on the board. */
static void draw_marks(const CardmatchGame *game)
{
    int drawn = 0;
    for (int seat = 0; seat < cardmatch_game_seat_count(game) && !is_solo(game); seat++) {
        Player player = player_in(game, seat);
        if (cardmatch_game_score(game, seat) > 0)
            put("%s %c = %s", drawn++ == 0 ? "Taken by:" : ",", player.mark, player.name);
    }
    if (drawn > 0)
        put("\n");
}

/* Goes on with a line that has reached `column`. */
static void draw_memory(const CardmatchGame *game, int seat, int column)
{
    Figure remembered[MOST_LISTED];
    int listed = cardmatch_game_memory_list(game, seat, remembered, MOST_LISTED);
    int unlisted = cardmatch_game_memory_count(game, seat) - listed;
    column += put("   remembers%s", listed == 0 ? " nothing" : ", oldest first:");
    for (int i = 0; i < listed; i++) {
        char card[48];
        /* A person must remember the numbers unaided. */
        int length = snprintf(card, sizeof card, people_in(game) == 0 ? " (%d,%d)=%d" : " (%d,%d)",
                              remembered[i].row, remembered[i].col, remembered[i].num);
        if (column + length > LINE_WIDTH)
            column = put("\n   ") - 1;
        column += put("%s", card);
    }
    if (unlisted > 0)
        put("\n    and %d more", unlisted);
}

static void draw_seat(const CardmatchGame *game, int seat, Detail detail)
{
    Player player = player_in(game, seat);
    set_style(player.style);
    int column = put("%s", player.name);
    if (detail >= ONE_SCORE_LINE && !is_solo(game))
        put(" (%c)", player.mark);
    column += put(": %d", cardmatch_game_score(game, seat));
    set_style("");
    if (!player.is_person && detail == EVERYTHING)
        draw_memory(game, seat, column);
    else if (player.is_person && is_solo(game))
        put("   moves: %" PRId64, cardmatch_game_moves(game));
}

void draw_scores(const CardmatchGame *game, Detail detail)
{
    bool is_one_line = detail >= ONE_SCORE_LINE;
    for (int seat = 0; seat < cardmatch_game_seat_count(game); seat++) {
        put(!is_one_line ? "\n" : seat > 0 ? "   " : "");
        draw_seat(game, seat, detail);
    }
    put("\n");
    if (!is_one_line) {
        draw_marks(game);
        put("\n");
    }
}
