/* What the files of the terminal game offer each other. Include it first: it asks for POSIX. */
#ifndef PLAY_H
#define PLAY_H

#define _XOPEN_SOURCE 700

#include <stdbool.h>

#include "func1.h"

/* ---- failure.c ---- */

/* Both print a line to stderr and exit: with 2 for what the user asked, with 1 for what went wrong. */
void refuse(const char *format, ...);
void fail(const char *format, ...);
void *allocate_zeros(size_t count, size_t size);
/* Fails if any of the output could not be written. */
void flush_output(void);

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

void open_terminal(void);
double seconds_now(void);
/* Waits at most this long, and returns whether a whole line was typed at an interactive terminal. */
bool wait_for_line(double seconds);
void drop_typing(void);

/* ---- input.c ---- */

enum { LONGEST_LINE = 1000 };

typedef struct Typed {
    enum { TYPED_CARDS, TYPED_HINT, TYPED_YES, TYPED_NO, TYPED_QUIT, TYPED_NOTHING, TYPED_TOO_MUCH, TYPED_OTHER } kind;
    int count; /* of cards, 1 or 2 */
    Figure cards[2];
} Typed;

/* The end of the input reads as TYPED_QUIT. */
Typed ask(const char *prompt);
/* Enter ends it early, and anything else typed meanwhile is dropped. Returns false if that was q. */
bool pause_for(double seconds);

/* ---- players.c ---- */

typedef struct Player {
    bool is_person, is_you;
    char name[24];
    char mark; /* stands beside the cards that it took */
} Player;

Player player_in(const CardmatchGame *game, int seat);
int people_in(const CardmatchGame *game);

/* ---- screen.c ---- */

void draw(const CardmatchGame *game);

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
/* Replaces the file in one step, so that it is a whole save at every moment. */
void save_to(const char *path, const CardmatchGame *game);

#endif
