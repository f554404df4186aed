/* The sentences that tell of a flip, and of how a game ended. */
#include "play.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

static const char *s_unless(bool is_bare)
{
    return is_bare ? "" : "s";
}

void report_flip(const CardmatchGame *game, Figure card, int flip)
{
    static const char *const VERDICTS[] = {
        [CARDMATCH_FIRST] = ".",
        [CARDMATCH_MATCH] = ": a pair!",
        [CARDMATCH_MISMATCH] = ": no match.",
    };
    Player player = player_in(game, cardmatch_game_turn(game));
    say("%s turn%s up %d at (%d,%d)%s\n", player.name, s_unless(player.is_you), card.num, card.row,
        card.col, VERDICTS[flip]);
}

void report_moves(const CardmatchGame *game, double seconds, bool was_resumed)
{
    int64_t moves = cardmatch_game_moves(game);
    say("%s after %" PRId64 " move%s", cardmatch_game_is_over(game) ? "Game over" : "Stopped", moves,
        s_unless(moves == 1));
    if (terminal.is_watched)
        say(". Time%s: %d:%02d", was_resumed ? " since resuming" : "", (int)seconds / 60, (int)seconds % 60);
    say(".\n");
}

static void report_solo(const CardmatchGame *game)
{
    int rows = cardmatch_game_rows(game), cols = cardmatch_game_cols(game);
    int64_t moves = cardmatch_game_moves(game);
    double mean;
    if (!cardmatch_game_is_over(game)) {
        say("You quit at %d of %d.\n", cardmatch_game_score(game, 0), rows * cols / 2);
        return;
    }
    say("%s cleared the board in %" PRId64 " move%s.", player_in(game, 0).name, moves, s_unless(moves == 1));
    if (cardmatch_expected_moves(rows, cols, CARDMATCH_GREEDY, INT_MAX, &mean) == 0)
        say(" A perfect memory averages %.2f.", mean);
    say("\n");
}

static int highest_first(const void *one, const void *other)
{
    return *(const int *)other - *(const int *)one;
}

void report_result(const CardmatchGame *game)
{
    int seats = cardmatch_game_seat_count(game), winner = cardmatch_game_winner(game);
    int scores[CARDMATCH_MAX_SEATS], yours = 0;
    if (is_solo(game)) {
        report_solo(game);
        return;
    }
    for (int seat = 0; seat < seats; seat++)
        yours = player_in(game, seat).is_you ? seat : yours;
    for (int i = 0; i < seats; i++)
        scores[i] = cardmatch_game_score(game, (yours + i) % seats);
    if (winner != CARDMATCH_NOBODY)
        qsort(scores, (size_t)seats, sizeof *scores, highest_first);

    if (winner == CARDMATCH_NOBODY) {
        say("You quit at");
    } else if (winner == CARDMATCH_TIE) {
        say("A tie,");
    } else {
        Player player = player_in(game, winner);
        say("%s win%s,", player.name, s_unless(player.is_you));
    }
    for (int i = 0; i < seats; i++)
        say("%s %d", i == 0 ? "" : " to", scores[i]);
    say(".\n");
}
