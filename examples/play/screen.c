/* The board and the scores, drawn from the game's handle alone. Colour only repeats what the text says. */
#include "play.h"

#include <inttypes.h>
#include <stdio.h>

enum { MOST_LISTED = 20, LINE_WIDTH = 79 };

static const char *const SEAT_STYLES[MOST_PLAYERS] = {"32", "35", "36", "31"}; /* green, magenta, cyan, red */
static const char FLIPPED_STYLE[] = "1;33";                                    /* bold yellow */
static const char LABEL_STYLE[] = "2";                                         /* faint */

/* An empty style is the plain one. */
static void set_style(const char *style)
{
    if (terminal.has_colour)
        printf("\033[%sm", style);
}

static int digits_of(int number)
{
    return snprintf(NULL, 0, "%d", number);
}

static bool is_solo(const CardmatchGame *game)
{
    return cardmatch_game_seat_count(game) == 1;
}

static void draw_title(const CardmatchGame *game)
{
    int people = people_in(game);
    uint64_t seed;
    if (people == cardmatch_game_seat_count(game)) {
        printf("Memory: %d player%s", people, people == 1 ? "" : "s");
    } else {
        CardmatchSeat computer = {CARDMATCH_HUMAN, 0};
        for (int seat = 0; computer.kind == CARDMATCH_HUMAN; seat++)
            cardmatch_game_seat(game, seat, &computer);
        printf("Memory: %s computer, memory %d", strategy_name(computer.kind), computer.k);
    }
    cardmatch_game_seed(game, &seed);
    printf(", seed %" PRIu64 "\n\n", seed);
}

static void draw_card(const CardmatchGame *game, int row, int col, int width)
{
    Figure card;
    int owner = cardmatch_game_owner(game, row, col);
    cardmatch_game_card(game, row, col, &card);
    if (!card.revealed) {
        printf(" [%.*s]", width, "#########");
        return;
    }
    set_style(owner == CARDMATCH_NOBODY ? FLIPPED_STYLE : SEAT_STYLES[owner % MOST_PLAYERS]);
    if (owner == CARDMATCH_NOBODY)
        printf(" [%*d]", width, card.num);
    else
        printf("  %*d%c", width, card.num, is_solo(game) ? ' ' : player_in(game, owner).mark);
    set_style("");
}

static void draw_board(const CardmatchGame *game)
{
    int rows = cardmatch_game_rows(game), cols = cardmatch_game_cols(game);
    int width = digits_of(rows > 1 ? rows * cols / 2 : cols), margin = digits_of(rows - 1) + 1;
    set_style(LABEL_STYLE);
    printf("%*s", margin, "");
    for (int col = 0; col < cols; col++)
        printf("  %*d ", width, col);
    for (int row = 0; row < rows; row++) {
        set_style(LABEL_STYLE);
        printf("\n%*d", margin, row);
        set_style("");
        for (int col = 0; col < cols; col++)
            draw_card(game, row, col, width);
    }
    printf("\n\n");
}

/* Explains the marks that are on the board. */
static void draw_marks(const CardmatchGame *game)
{
    int drawn = 0;
    for (int seat = 0; seat < cardmatch_game_seat_count(game) && !is_solo(game); seat++) {
        Player player = player_in(game, seat);
        if (cardmatch_game_score(game, seat) > 0)
            printf("%s %c = %s", drawn++ == 0 ? "Taken by:" : ",", player.mark, player.name);
    }
    if (drawn > 0)
        printf("\n");
}

/* Goes on with a line that has reached `column`. */
static void draw_memory(const CardmatchGame *game, int seat, int column)
{
    Figure remembered[MOST_LISTED];
    int listed = cardmatch_game_memory_list(game, seat, remembered, MOST_LISTED);
    int unlisted = cardmatch_game_memory_count(game, seat) - listed;
    column += printf("   remembers%s", listed == 0 ? " nothing" : ", oldest first:");
    for (int i = 0; i < listed; i++) {
        char card[48];
        /* A person must remember the numbers unaided. */
        int length = snprintf(card, sizeof card, people_in(game) == 0 ? " (%d,%d)=%d" : " (%d,%d)",
                              remembered[i].row, remembered[i].col, remembered[i].num);
        if (column + length > LINE_WIDTH)
            column = printf("\n   ") - 1;
        column += printf("%s", card);
    }
    if (unlisted > 0)
        printf("\n    and %d more", unlisted);
}

static void draw_seat(const CardmatchGame *game, int seat)
{
    Player player = player_in(game, seat);
    set_style(SEAT_STYLES[seat % MOST_PLAYERS]);
    int column = printf("%s: %d", player.name, cardmatch_game_score(game, seat));
    set_style("");
    if (!player.is_person)
        draw_memory(game, seat, column);
    else if (is_solo(game))
        printf("   moves: %" PRId64, cardmatch_game_moves(game));
    printf("\n");
}

void draw(const CardmatchGame *game)
{
    /* Drawing over the last screen leaves no old cards to read. */
    printf(terminal.can_clear ? "\033[H\033[J" : "\n");
    draw_title(game);
    draw_board(game);
    for (int seat = 0; seat < cardmatch_game_seat_count(game); seat++)
        draw_seat(game, seat);
    draw_marks(game);
    printf("\n");
}
