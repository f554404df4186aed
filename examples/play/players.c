/* What each seat is called. A resumed game may have any mix of people and computers. */
#include "play.h"

#include <stdio.h>

/* One for each seat. There are no digits, and C and Y are the computer's and yours. */
static const char MARKS[CARDMATCH_MAX_SEATS + 1] =
    "abcdefghijklmnopqrstuvwxyzABDEFGHIJKLMNOPQRSTUVWXZ!$%&*+-/<=>?@^";

static const char *const STYLES[MOST_PLAYERS] = {"32", "35", "36", "31"}; /* green, magenta, cyan, red */

static int people_before(const CardmatchGame *game, int end)
{
    int people = 0;
    for (int seat = 0; seat < end; seat++) {
        CardmatchSeat who;
        cardmatch_game_seat(game, seat, &who);
        people += who.kind == CARDMATCH_HUMAN;
    }
    return people;
}

int people_in(const CardmatchGame *game)
{
    return people_before(game, cardmatch_game_seat_count(game));
}

bool is_solo(const CardmatchGame *game)
{
    return cardmatch_game_seat_count(game) == 1;
}

Player player_in(const CardmatchGame *game, int seat)
{
    int people = people_in(game), computers = cardmatch_game_seat_count(game) - people;
    int earlier = people_before(game, seat);
    Player player = {.is_person = people_before(game, seat + 1) > earlier, .mark = MARKS[seat]};
    player.style = STYLES[seat % MOST_PLAYERS];
    if (player.is_person && people == 1)
        return (Player){true, true, "You", 'Y', player.style};
    if (!player.is_person && computers == 1)
        return (Player){false, false, "Computer", 'C', player.style};
    if (player.is_person)
        sprintf(player.name, "Player %d", earlier + 1);
    else
        sprintf(player.name, "Computer %d", seat - earlier + 1);
    return player;
}
