/* The cards, drawn from the game's handle alone. Colour only repeats what the text says. */
#include "play.h"

#include <stdio.h>
#include <string.h>

static const char FLIPPED_STYLE[] = "1;33"; /* bold yellow */
static const char LABEL_STYLE[] = "2";      /* faint */

/* What stands around a card's number. A taken card has blanks there, and then its owner's mark. */
static const struct {
    const char *open, *blank;
    char close_down, close_up;
} SHAPES[] = {
    [SPACED_CARDS] = {" [", "  ", ']', ']'},
    [CLOSE_CARDS] = {"[", " ", ']', ']'},
    [BARE_CARDS] = {"", "", ' ', '*'},
};

int cards_in(const CardmatchGame *game)
{
    return cardmatch_game_rows(game) * cardmatch_game_cols(game);
}

static int digits_of(int number)
{
    return snprintf(NULL, 0, "%d", number);
}

static int number_width(const CardmatchGame *game)
{
    int rows = cardmatch_game_rows(game), cols = cardmatch_game_cols(game);
    return digits_of(rows > 1 ? rows * cols / 2 : cols);
}

static int margin_of(const CardmatchGame *game)
{
    return digits_of(cardmatch_game_rows(game) - 1) + 1;
}

int board_width(const CardmatchGame *game, int cols, CardShape shape)
{
    int around = (int)strlen(SHAPES[shape].open) + 1;
    return margin_of(game) + (shape == BARE_CARDS) + cols * (number_width(game) + around);
}

static void draw_card(const CardmatchGame *game, int row, int col, int width, CardShape shape)
{
    Figure card;
    int owner = cardmatch_game_owner(game, row, col);
    cardmatch_game_card(game, row, col, &card);
    if (!card.revealed) {
        put("%s%.*s%c", SHAPES[shape].open, width, "#########", SHAPES[shape].close_down);
        return;
    }
    if (owner == CARDMATCH_NOBODY) {
        set_style(FLIPPED_STYLE);
        put("%s%*d%c", SHAPES[shape].open, width, card.num, SHAPES[shape].close_up);
    } else {
        Player player = player_in(game, owner);
        set_style(player.style);
        put("%s%*d%c", SHAPES[shape].blank, width, card.num, is_solo(game) ? ' ' : player.mark);
    }
    set_style("");
}

void draw_board(const CardmatchGame *game, BoardPart part)
{
    int width = number_width(game), margin = margin_of(game);
    const char *gap = part.shape == BARE_CARDS ? " " : "";
    set_style(LABEL_STYLE);
    put("%*s%s", margin, "", gap);
    for (int col = part.first_col; col < part.first_col + part.cols; col++)
        put("%s%*d ", SHAPES[part.shape].blank, width, col);
    for (int row = part.first_row; row < part.first_row + part.rows; row++) {
        set_style(LABEL_STYLE);
        put("\n%*d%s", margin, row, gap);
        set_style("");
        for (int col = part.first_col; col < part.first_col + part.cols; col++)
            draw_card(game, row, col, width, part.shape);
    }
    put("\n");
}

void draw_face_up(const CardmatchGame *game)
{
    int cols = cardmatch_game_cols(game), cards = cards_in(game), found = 0;
    for (int i = 0; i < cards; i++) {
        Figure card;
        cardmatch_game_card(game, i / cols, i % cols, &card);
        if (card.revealed && cardmatch_game_owner(game, card.row, card.col) == CARDMATCH_NOBODY)
            put("%s %d at (%d,%d)", found++ > 0 ? " and" : "Face up:", card.num, card.row, card.col);
    }
    if (found > 0)
        put(".\n");
}
