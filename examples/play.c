/* Memory in a terminal, against the computer. Start it with `make play`. */
#define _POSIX_C_SOURCE 200809L

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#ifdef _WIN32
#include <windows.h>
#define nanosleep(time, left) Sleep((time)->tv_sec * 1000 + (time)->tv_nsec / 1000000)
#endif

#include "func1.h"

static const char USAGE[] =
    "Usage: play [OPTION]...\n"
    "Play Memory against the computer. You move first.\n"
    "\n"
    "  --rows N         rows of the board (default 4)\n"
    "  --cols N         columns of the board (default 4)\n"
    "  --memory K       cards that the computer remembers (default 4)\n"
    "  --strategy NAME  basic or greedy (default greedy)\n"
    "  --seed N         replay the game of this seed (default: a fresh one)\n"
    "  --watch          watch two computers play each other\n"
    "  --help           show this text\n"
    "\n"
    "Type one card a line as its row and column, counted from 0: 1 2, 1,2 or (1, 2).\n"
    "Type q to quit. Set NO_COLOR for plain text.\n";

enum { SEATS = 2, MOST_LISTED = 20, LINE_WIDTH = 79 };

static const char *const SEAT_STYLES[SEATS] = {"32", "35"}; /* green, magenta */
static const char FLIPPED_STYLE[] = "1;33";                 /* bold yellow */
static const char LABEL_STYLE[] = "2";                      /* faint */

static bool watching; /* no person plays */
static bool styled;   /* the output takes colour and cursor codes */

/* ---- Options ---- */

static void refuse(const char *reason)
{
    if (reason != NULL)
        fprintf(stderr, "play: %s\n", reason);
    fprintf(stderr, "Try --help.\n");
    exit(2);
}

static uint64_t number_option(const char *name, const char *text, uint64_t most)
{
    char *end;
    errno = 0;
    uintmax_t value = strtoumax(text, &end, 10);
    if (!isdigit((unsigned char)text[0]) || *end != '\0' || errno != 0 || value > most) {
        fprintf(stderr, "play: %s takes a whole number from 0 to %" PRIu64 ", not '%s'\n", name,
                most, text);
        refuse(NULL);
    }
    return value;
}

static int strategy_option(const char *text)
{
    if (strcmp(text, "basic") == 0)
        return CARDMATCH_BASIC;
    if (strcmp(text, "greedy") != 0) {
        fprintf(stderr, "play: --strategy takes basic or greedy, not '%s'\n", text);
        refuse(NULL);
    }
    return CARDMATCH_GREEDY;
}

static CardmatchGame *game_from_options(int argc, char **argv)
{
    static const struct option OPTIONS[] = {
        {"rows", required_argument, NULL, 'r'},   {"cols", required_argument, NULL, 'c'},
        {"memory", required_argument, NULL, 'm'}, {"strategy", required_argument, NULL, 't'},
        {"seed", required_argument, NULL, 's'},   {"watch", no_argument, NULL, 'w'},
        {"help", no_argument, NULL, 'h'},         {NULL, 0, NULL, 0},
    };
    CardmatchSeat person = {CARDMATCH_HUMAN, 0}, computer = {CARDMATCH_GREEDY, 4};
    int rows = 4, cols = 4;
    uint64_t seed = 0;
    bool seeded = false;

    for (int option; (option = getopt_long(argc, argv, "h", OPTIONS, NULL)) != -1;) {
        switch (option) {
        case 'r': rows = (int)number_option("--rows", optarg, INT_MAX); break;
        case 'c': cols = (int)number_option("--cols", optarg, INT_MAX); break;
        case 'm': computer.k = (int)number_option("--memory", optarg, INT_MAX); break;
        case 't': computer.kind = strategy_option(optarg); break;
        case 's': seed = number_option("--seed", optarg, UINT64_MAX), seeded = true; break;
        case 'w': watching = true; break;
        case 'h': fputs(USAGE, stdout), exit(0);
        default: refuse(NULL); /* getopt_long has said why */
        }
    }
    if (optind < argc) {
        fprintf(stderr, "play: unexpected argument '%s'\n", argv[optind]);
        refuse(NULL);
    }
    CardmatchSeat seats[SEATS] = {watching ? computer : person, computer};
    CardmatchGame *game = cardmatch_game_new(rows, cols, seats, SEATS, seeded ? &seed : NULL);
    if (game == NULL)
        refuse(cardmatch_last_error());
    return game;
}

/* ---- The screen ---- */

static bool is_person(int seat)
{
    return seat == 0 && !watching;
}

static const char *name_of(int seat)
{
    if (watching)
        return seat == 0 ? "Computer 1" : "Computer 2";
    return seat == 0 ? "You" : "Computer";
}

static const char *verb_ending(int seat)
{
    return is_person(seat) ? "" : "s";
}

/* An empty style is the plain one. */
static void set_style(const char *style)
{
    if (styled)
        printf("\033[%sm", style);
}

static int digits_of(int number)
{
    return snprintf(NULL, 0, "%d", number);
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
    set_style(owner == CARDMATCH_NOBODY ? FLIPPED_STYLE : SEAT_STYLES[owner]);
    printf(owner == CARDMATCH_NOBODY ? " [%*d]" : "  %*d ", width, card.num);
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
    printf("\n");
}

/* Goes on with a line that has reached `column`. */
static void draw_memory(const CardmatchGame *game, int seat, int column)
{
    Figure held[MOST_LISTED];
    int listed = cardmatch_game_memory_list(game, seat, held, MOST_LISTED);
    int unlisted = cardmatch_game_memory_count(game, seat) - listed;
    column += printf("   remembers%s", listed == 0 ? " nothing" : ", oldest first:");
    for (int i = 0; i < listed; i++) {
        char card[48];
        /* A person must remember the numbers unaided. */
        int length = snprintf(card, sizeof card, watching ? " (%d,%d)=%d" : " (%d,%d)",
                              held[i].row, held[i].col, held[i].num);
        if (column + length > LINE_WIDTH)
            column = printf("\n   ") - 1;
        column += printf("%s", card);
    }
    if (unlisted > 0)
        printf("\n    and %d more", unlisted);
}

static void draw_seat(const CardmatchGame *game, int seat)
{
    set_style(SEAT_STYLES[seat]);
    int column = printf("%s: %d", name_of(seat), cardmatch_game_score(game, seat));
    set_style("");
    if (!is_person(seat))
        draw_memory(game, seat, column);
    printf("\n");
}

static void draw(const CardmatchGame *game)
{
    CardmatchSeat computer;
    uint64_t seed;
    cardmatch_game_seat(game, 1, &computer);
    cardmatch_game_seed(game, &seed);
    /* Drawing over the last screen leaves no old cards to read. */
    printf(styled ? "\033[H\033[J" : "\n");
    printf("Memory: %s computer, memory %d, seed %" PRIu64 "\n\n",
           computer.kind == CARDMATCH_BASIC ? "basic" : "greedy", computer.k, seed);
    draw_board(game);
    printf("\n");
    for (int seat = 0; seat < SEATS; seat++)
        draw_seat(game, seat);
    printf("\n");
}

static void pause_for(int milliseconds)
{
    struct timespec time = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
    if (isatty(STDOUT_FILENO)) {
        fflush(stdout);
        nanosleep(&time, NULL);
    }
}

static void print_result(const CardmatchGame *game)
{
    int winner = cardmatch_game_winner(game), ahead = winner == 1;
    int score = cardmatch_game_score(game, ahead), other = cardmatch_game_score(game, !ahead);
    if (winner == CARDMATCH_NOBODY)
        printf("You quit at %d to %d.\n", score, other);
    else if (winner == CARDMATCH_TIE)
        printf("A tie, %d to %d.\n", score, other);
    else
        printf("%s win%s, %d to %d.\n", name_of(winner), verb_ending(winner), score, other);
}

/* ---- What the person types ---- */

static void skip_spaces(const char **text)
{
    while (isspace((unsigned char)**text))
        ++*text;
}

/* Steps over a word, in any case, if it comes next. */
static bool take(const char **text, const char *word)
{
    size_t length = 0;
    skip_spaces(text);
    for (; word[length] != '\0'; length++)
        if (tolower((unsigned char)(*text)[length]) != (unsigned char)word[length])
            return false;
    *text += length;
    return true;
}

static bool take_number(const char **text, int *number)
{
    char *end;
    errno = 0;
    long value = strtol(*text, &end, 10);
    /* A sign straight after a digit, as in 1-2, is no second number. */
    if (end == *text || errno != 0 || value < INT_MIN || value > INT_MAX || *end == '-' ||
        *end == '+')
        return false;
    *number = (int)value;
    *text = end;
    return true;
}

typedef enum { TYPED_CARD, TYPED_QUIT, TYPED_OTHER } Typed;

static Typed parse(const char *text, const char *end, Figure *card)
{
    Typed typed = TYPED_QUIT;
    take(&text, "\xef\xbb\xbf"); /* the byte order mark of a file saved on Windows */
    if (!take(&text, "quit") && !take(&text, "q")) {
        bool bracketed = take(&text, "("), has_row = take_number(&text, &card->row);
        take(&text, ",");
        if (!has_row || !take_number(&text, &card->col) || (bracketed && !take(&text, ")")))
            return TYPED_OTHER;
        typed = TYPED_CARD;
    }
    skip_spaces(&text);
    return text == end ? typed : TYPED_OTHER;
}

static Typed ask(const char *which, Figure *card)
{
    char line[1000];
    size_t length = 0;
    int last;
    printf("Your %s card (row column, or q): ", which);
    fflush(stdout);
    while ((last = getchar()) != EOF && last != '\n')
        if (length < sizeof line - 1)
            line[length++] = (char)last;
    line[length] = '\0';
    /* Unless the terminal echoed an Enter, the prompt's line is still open. */
    if (last == EOF || !isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        printf("\n");
    if (length == sizeof line - 1)
        return TYPED_OTHER;
    return last == EOF && length == 0 ? TYPED_QUIT : parse(line, line + length, card);
}

/* Returns the flip's result, or -1 if the person quits. */
static int persons_flip(CardmatchGame *game, Figure *card)
{
    const char *which = cardmatch_game_phase(game) == CARDMATCH_PHASE_FIRST ? "first" : "second";
    for (Typed typed; (typed = ask(which, card)) != TYPED_QUIT;) {
        if (typed == TYPED_OTHER) {
            printf("Not a card: type a row from 0 to %d and a column from 0 to %d, such as 0 0.\n",
                   cardmatch_game_rows(game) - 1, cardmatch_game_cols(game) - 1);
            continue;
        }
        int flip = cardmatch_game_flip(game, card->row, card->col);
        if (flip >= 0) {
            cardmatch_game_card(game, card->row, card->col, card);
            return flip;
        }
        printf("Try again: %s.\n", cardmatch_last_error());
    }
    return -1;
}

/* ---- The game ---- */

static void play(CardmatchGame *game)
{
    static const char *const VERDICTS[] = {
        [CARDMATCH_FIRST] = ".",
        [CARDMATCH_MATCH] = ": a pair!",
        [CARDMATCH_MISMATCH] = ": no match.",
    };
    draw(game);
    while (!cardmatch_game_is_over(game)) {
        Figure card;
        int seat = cardmatch_game_turn(game);
        if (!is_person(seat)) {
            if (cardmatch_game_phase(game) == CARDMATCH_PHASE_FIRST)
                printf("%s to move.\n", name_of(seat));
            pause_for(900);
        }
        int flip = is_person(seat) ? persons_flip(game, &card) : cardmatch_game_step(game, &card);
        if (flip < 0)
            return;

        draw(game);
        printf("%s turn%s up %d at (%d,%d)%s\n", name_of(seat), verb_ending(seat), card.num,
               card.row, card.col, VERDICTS[flip]);
        if (flip == CARDMATCH_MISMATCH) {
            pause_for(2000);
            cardmatch_game_conceal(game);
            draw(game);
        }
    }
}

int main(int argc, char **argv)
{
    const char *no_color = getenv("NO_COLOR"), *term = getenv("TERM");
    styled = isatty(STDOUT_FILENO) && (no_color == NULL || no_color[0] == '\0') &&
             (term == NULL || strcmp(term, "dumb") != 0);

    CardmatchGame *game = game_from_options(argc, argv);
    play(game);
    print_result(game);
    cardmatch_game_free(game);
    return 0;
}
