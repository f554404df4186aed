/* What the people type. */
#include "play.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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
    if (end == *text || errno != 0 || value < INT_MIN || value > INT_MAX || *end == '-' || *end == '+')
        return false;
    *number = (int)value;
    *text = end;
    return true;
}

static bool take_card(const char **text, Figure *card)
{
    bool bracketed = take(text, "("), has_row = take_number(text, &card->row);
    take(text, ",");
    return has_row && take_number(text, &card->col) && (!bracketed || take(text, ")"));
}

static Typed parse(const char *text, const char *end)
{
    Typed typed = {.kind = TYPED_OTHER};
    take(&text, "\xef\xbb\xbf"); /* the byte order mark of a file saved on Windows */
    skip_spaces(&text);
    if (text == end) {
        typed.kind = TYPED_NOTHING;
    } else if (take(&text, "quit") || take(&text, "q")) {
        typed.kind = TYPED_QUIT;
    } else if (take(&text, "hint")) {
        typed.kind = TYPED_HINT;
    } else if (take(&text, "help") || take(&text, "?")) {
        typed.kind = TYPED_HELP;
    } else if (take(&text, "yes") || take(&text, "y")) {
        typed.kind = TYPED_YES;
    } else if (take(&text, "no") || take(&text, "n")) {
        typed.kind = TYPED_NO;
    } else if (take_card(&text, &typed.cards[typed.count++])) {
        take(&text, ",");
        skip_spaces(&text);
        if (text == end || take_card(&text, &typed.cards[typed.count++]))
            typed.kind = TYPED_CARDS;
    }
    skip_spaces(&text);
    return text == end ? typed : (Typed){.kind = TYPED_OTHER};
}

/* Returns EOF only at the true end of the input. */
static int next_character(void)
{
    int next;
    while ((next = getchar()) == EOF && ferror(stdin)) {
        if (errno == EAGAIN)
            wait_until_ready(STDIN_FILENO);
        else if (errno != EINTR)
            fail("cannot read the input: %s", strerror(errno));
        clearerr(stdin);
        mend_screen();
    }
    return next;
}

static Typed read_line(void)
{
    char line[LONGEST_LINE + 2];
    size_t length = 0;
    bool is_cut = false;
    int next;
    while ((next = next_character()) != EOF && next != '\n') {
        if (length < sizeof line - 1)
            line[length++] = (char)next;
        else
            is_cut = true;
    }
    if (next == EOF && length == 0)
        return (Typed){.kind = TYPED_QUIT};
    if (length > 0 && line[length - 1] == '\r')
        length--;
    line[length] = '\0';
    return is_cut || length > LONGEST_LINE ? (Typed){.kind = TYPED_TOO_MUCH} : parse(line, line + length);
}

Typed ask(const char *prompt)
{
    show_prompt(prompt);
    while (mend_screen())
        continue;
    Typed typed = read_line();
    /* Unless the terminal echoed an Enter, the prompt's line is still open. */
    if (feof(stdin) || !terminal.is_interactive)
        put("\n");
    forget_sentences();
    return typed;
}

bool pause_for(double seconds)
{
    Typed typed = {.kind = TYPED_OTHER};
    double end = seconds_now() + seconds;
    mend_screen();
    show_prompt("");
    if (!terminal.is_watched || seconds == 0)
        return true;
    for (double left = seconds; left > 0; left = end - seconds_now()) {
        if (wait_for_line(left)) {
            typed = read_line();
            if (typed.kind == TYPED_NOTHING || typed.kind == TYPED_QUIT)
                break;
            show_prompt(""); /* the line's echo may have pushed the board up */
        }
        if (mend_screen())
            end = seconds_now() + seconds;
    }
    drop_typing();
    if (typed.kind == TYPED_QUIT)
        forget_sentences();
    return typed.kind != TYPED_QUIT;
}
