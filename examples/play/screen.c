/*
 * Puts the board, the scores, the sentences and the prompt together. A terminal that can be cleared
 * gets them as one frame that fits its window. Anything else gets each as it comes, as plain text.
 */
#include "play.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* The lines that the sentences and the prompt take. Keeping room for them stops the board from jumping. */
enum { USUAL_LINES = 3 };
/* At this width the prompt takes one line. With fewer rows than FEW_ROWS, no room is kept for later sentences. */
enum { PROMPT_WIDTH = 40, FEW_ROWS = 3 };

static struct {
    const CardmatchGame *game;
    Figure focus;
    char sentences[LONGEST_TEXT];
    const char *prompt;
    bool is_kept; /* the game has ended, and its board is on the ordinary screen */
} screen;

static int larger(int one, int other)
{
    return one > other ? one : other;
}

static int smaller(int one, int other)
{
    return one < other ? one : other;
}

static bool draws_frames(void)
{
    return terminal.can_clear && !screen.is_kept;
}

static BoardPart whole_board(CardShape shape)
{
    return (BoardPart){0, cardmatch_game_rows(screen.game), 0, cardmatch_game_cols(screen.game), shape};
}

static void draw_game(BoardPart part, Detail detail)
{
    draw_title(screen.game, detail);
    draw_board(screen.game, part);
    draw_scores(screen.game, detail);
}

/* The lines of draw_game, apart from the rows of cards. */
static int lines_around_cards(Detail detail, int width)
{
    start_measuring(width);
    draw_title(screen.game, detail);
    draw_scores(screen.game, detail);
    return stop_measuring() + 1;
}

static int lines_of_text(int width)
{
    start_measuring(width);
    put("%s%s \n", screen.sentences, screen.prompt);
    return stop_measuring();
}

/* Chooses the widest cards and the most detail that fit. Returns false if not even the least does. */
static bool fit(Window window, CardShape *shape, Detail *detail)
{
    int cols = cardmatch_game_cols(screen.game);
    int text = lines_of_text(window.width), spare = window.height - cardmatch_game_rows(screen.game) - text;
    int room = spare - larger(USUAL_LINES - text, 0);
    for (*shape = SPACED_CARDS; *shape < BARE_CARDS && board_width(screen.game, cols, *shape) > window.width;)
        ++*shape;
    for (*detail = EVERYTHING; *detail < NO_TITLE && lines_around_cards(*detail, window.width) > room;)
        ++*detail;
    return board_width(screen.game, cols, *shape) <= window.width && lines_around_cards(*detail, window.width) <= spare;
}

/* Names a window in which the whole board fits, in one line. It is empty if not even its short form fits. */
static void write_notice(char *notice, size_t size, Window window)
{
    int width = board_width(screen.game, cardmatch_game_cols(screen.game), BARE_CARDS);
    width = larger(width, smaller(window.width, PROMPT_WIDTH));
    int height = cardmatch_game_rows(screen.game) + lines_around_cards(NO_TITLE, width);
    height += larger(lines_of_text(width), USUAL_LINES);
    int length = snprintf(notice, size, "The whole board needs a window of %d columns and %d lines.\n", width, height);
    if (length - 1 > window.width)
        length = snprintf(notice, size, "It needs %d columns and %d lines.\n", width, height);
    if (length - 1 > window.width)
        notice[0] = '\0';
}

/* Draws as many rows and columns as fit, from the page of the board that has the focus on it. */
static void draw_part(Window window, CardShape shape)
{
    const BoardPart whole = whole_board(shape);
    BoardPart part = whole;
    char notice[100];
    write_notice(notice, sizeof notice, window);
    start_measuring(window.width);
    draw_face_up(screen.game);
    int below = stop_measuring() + lines_of_text(window.width);
    int room = window.height - lines_around_cards(NO_TITLE, window.width);
    /* The notice gives way to the flipped cards, and to a second row. */
    if (room - below <= smaller(whole.rows, 2))
        notice[0] = '\0';
    below += notice[0] != '\0';
    part.rows = larger(room - larger(below, USUAL_LINES + 2), smaller(room - below, FEW_ROWS));
    part.rows = larger(smaller(part.rows, whole.rows), 1);
    for (part.cols = 1; part.cols < whole.cols && board_width(screen.game, part.cols + 1, shape) <= window.width;)
        part.cols++;
    part.first_row = smaller(screen.focus.row / part.rows * part.rows, whole.rows - part.rows);
    part.first_col = smaller(screen.focus.col / part.cols * part.cols, whole.cols - part.cols);
    draw_game(part, NO_TITLE);
    draw_face_up(screen.game);
    put("%s%s", screen.sentences, notice);
}

static void draw_frame(void)
{
    Window window = window_size();
    CardShape shape;
    Detail detail;
    begin_frame();
    if (fit(window, &shape, &detail)) {
        draw_game(whole_board(shape), detail);
        put("%s", screen.sentences);
    } else {
        draw_part(window, shape);
    }
    put("%s", screen.prompt);
    end_frame();
}

/* Draws the whole board and its sentences where the cursor is. */
static void draw_as_text(void)
{
    CardShape shape = SPACED_CARDS;
    Detail detail = EVERYTHING;
    /* The title stays, since it has the seed. */
    if (terminal.can_clear && (!fit(window_size(), &shape, &detail) || detail == NO_TITLE))
        detail = ONE_SCORE_LINE;
    put("\n");
    draw_game(whole_board(shape), detail);
    put("%s", screen.sentences);
}

void show_game(const CardmatchGame *game, Figure focus)
{
    screen.game = game;
    screen.focus = focus;
    screen.prompt = "";
    forget_sentences();
    screen.is_kept = false;
    if (!draws_frames())
        draw_as_text();
}

void say(const char *format, ...)
{
    size_t length = strlen(screen.sentences);
    va_list values;
    va_start(values, format);
    vsnprintf(screen.sentences + length, sizeof screen.sentences - length, format, values);
    va_end(values);
    if (!draws_frames())
        put("%s", screen.sentences + length);
}

void forget_sentences(void)
{
    screen.sentences[0] = '\0';
}

void show_prompt(const char *prompt)
{
    screen.prompt = prompt;
    if (draws_frames())
        draw_frame();
    else
        put("%s", prompt);
    flush_output();
}

bool mend_screen(void)
{
    Upset upset = take_upset();
    if (upset == NO_UPSET || (upset == WAS_RESIZED && !draws_frames()))
        return false;
    /* Half a line would still be read, though its echo is about to be erased. */
    if (!wait_for_line(0))
        drop_typing();
    if (!draws_frames())
        draw_as_text();
    show_prompt(screen.prompt);
    return true;
}

void keep_screen(void)
{
    bool drew_frames = draws_frames();
    flush_output();
    leave_full_screen();
    screen.is_kept = true;
    screen.prompt = "";
    if (drew_frames)
        draw_as_text();
    flush_output();
}
