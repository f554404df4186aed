/* What the files of the terminal game offer each other. Include it first: it asks for POSIX and SIGWINCH. */
#ifndef PLAY_H
#define PLAY_H

#define _DEFAULT_SOURCE

#include <stdbool.h>

#include "func1.h"

/* ---- failure.c ---- */

/* Both print a line to stderr and exit: with 2 for what the user asked, with 1 for what went wrong. */
void refuse(const char *format, ...);
void fail(const char *format, ...);
void *allocate_zeros(size_t count, size_t size);

/* ---- output.c ---- */

enum { LONGEST_TEXT = 8192 };

/* Works as printf does, for up to LONGEST_TEXT characters. */
int put(const char *format, ...);
/* Takes the numbers of an ANSI style, and does nothing without colour. An empty style is the plain one. */
void set_style(const char *style);
/* Fails if any of the output could not be written. */
void flush_output(void);
/* Between these two, put prints nothing. The result is how many lines its text would have filled. */
void start_measuring(int width);
int stop_measuring(void);

/* ---- options.c ---- */

enum { MOST_PLAYERS = 4 };

typedef struct Options {
    int rows, cols, seat_count;
    CardmatchSeat seats[MOST_PLAYERS];
    bool is_seeded;
    uint64_t seed;
    double delay;          /* the seconds that a mismatch shows */
    const char *save_path; /* or NULL */
} Options;

Options read_options(int argc, char **argv);
const char *strategy_name(int kind);

/* ---- terminal.c ---- */

typedef struct Terminal {
    bool is_watched;     /* the output is a terminal, so pauses make sense */
    bool is_interactive; /* and someone types at it */
    bool can_clear, has_colour;
} Terminal;

extern Terminal terminal;

typedef struct Window {
    int width, height;
} Window;

void open_terminal(void);
/* Looks at the terminal again, since the shell may have moved the game to or from the background. */
void reopen_terminal(void);
/* A window that does not tell its size counts as endless. */
Window window_size(void);
double seconds_now(void);
/* Waits this long or less, and returns whether a whole line was typed at an interactive terminal. */
bool wait_for_line(double seconds);
/* For a descriptor that another program left non-blocking: waits until it can be read, or written. */
void wait_until_ready(int descriptor);
void drop_typing(void);

/* ---- full_screen.c ---- */

typedef enum Upset { NO_UPSET, WAS_RESIZED, WAS_STOPPED } Upset;

void catch_signals(void);
/* Returns what has happened to the window since the last call. */
Upset take_upset(void);
/* What is put between these two replaces the whole screen, and never reaches the scrollback. */
void begin_frame(void);
void end_frame(void);
/* Brings back what the terminal showed before the first frame. */
void leave_full_screen(void);

/* ---- input.c ---- */

enum { LONGEST_LINE = 1000 };

typedef struct Typed {
    enum {
        TYPED_CARDS, TYPED_HINT, TYPED_HELP, TYPED_YES, TYPED_NO, TYPED_QUIT, TYPED_NOTHING, TYPED_TOO_MUCH, TYPED_OTHER
    } kind;
    int count; /* of cards, 1 or 2 */
    Figure cards[2];
} Typed;

/* The end of the input reads as TYPED_QUIT, and a read that fails ends the program. */
Typed ask(const char *prompt);
/* Enter ends it early, and anything else typed meanwhile is dropped. Returns false if that was q. */
bool pause_for(double seconds);

/* ---- players.c ---- */

typedef struct Player {
    bool is_person, is_you;
    char name[24];
    char mark;         /* stands beside the cards that it took */
    const char *style; /* its colour, for set_style */
} Player;

Player player_in(const CardmatchGame *game, int seat);
int people_in(const CardmatchGame *game);
bool is_solo(const CardmatchGame *game);

/* ---- board.c ---- */

/* From the widest to the narrowest: " [##]", "[##]" and "## ". */
typedef enum CardShape { SPACED_CARDS, CLOSE_CARDS, BARE_CARDS } CardShape;

/* The part of the board to draw, and how. */
typedef struct BoardPart {
    int first_row, rows, first_col, cols;
    CardShape shape;
} BoardPart;

int cards_in(const CardmatchGame *game);
int board_width(const CardmatchGame *game, int cols, CardShape shape);
/* Takes one line for each row, and one for the numbers of the columns. */
void draw_board(const CardmatchGame *game, BoardPart part);
/* Names the unmatched cards that are face up in one line, if there are any. */
void draw_face_up(const CardmatchGame *game);

/* ---- scores.c ---- */

/* Each step leaves out more, to make room for the board. */
typedef enum Detail { EVERYTHING, NO_MEMORIES, ONE_SCORE_LINE, NO_TITLE } Detail;

/* What stands above the board, and what stands below it. */
void draw_title(const CardmatchGame *game, Detail detail);
void draw_scores(const CardmatchGame *game, Detail detail);

/* ---- screen.c ---- */

/* Starts a new screen. If the window has room for only a part of the board, that part has `focus` in it. */
void show_game(const CardmatchGame *game, Figure focus);
/* Adds to the sentences under the board, as printf would. */
void say(const char *format, ...);
void forget_sentences(void);
/* Brings the screen up to date, and ends it with the prompt, which may be empty. */
void show_prompt(const char *prompt);
/* Draws the screen again if Ctrl-Z or a resize has upset it, and returns whether one had. */
bool mend_screen(void);
/* Leaves the board and its sentences on the terminal's ordinary screen, where they stay. */
void keep_screen(void);

/* ---- report.c ---- */

void report_flip(const CardmatchGame *game, Figure card, int flip);
void report_moves(const CardmatchGame *game, double seconds, bool was_resumed);
void report_result(const CardmatchGame *game);

/* ---- hint.c ---- */

/* Where the two cards of a number were seen. A card that was not has num 0. */
typedef struct Sighting {
    Figure cards[2];
} Sighting;

/* Returns an entry for each number, with all that the game itself still tells. Release it with free. */
Sighting *start_sightings(const CardmatchGame *game);
void note_card(Sighting *seen, Figure card);
void print_hint(const CardmatchGame *game, const Sighting *seen);

/* ---- save_file.c ---- */

/* Returns NULL if there is no such file, or if its game is over. Refuses anything but a save. */
CardmatchGame *resume_from(const char *path);
/* Fails, and leaves the file alone, if it has changed since this program last read or wrote it. */
void save_to(const char *path, const CardmatchGame *game);

/* ---- draft.c ---- */

/* The next contents of a file, written beside it. A file has one draft, so holding it locks out other games. */
typedef struct Draft {
    char *target; /* the file, at the end of any symbolic links */
    char *name;
    int descriptor;
} Draft;

/* Fails if the draft cannot be made. */
Draft open_draft(const char *path);
/* Puts the text in the file, which keeps its owner and its mode. Returns false, with errno set, if it cannot. */
bool publish_draft(Draft draft, const char *text);
void discard_draft(Draft draft);

#endif
