/* The file of --save. */
#include "play.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { HEAD_SIZE = 4096 };

/* What the file had in it when this program last read or wrote it, or NULL if there was no file. */
static char *known_text;

static void forget_text(void)
{
    free(known_text);
}

static void know(char *text)
{
    if (known_text == NULL)
        atexit(forget_text);
    free(known_text);
    known_text = text;
}

/* UTF-16 starts with a byte order mark, or else has a zero byte beside each letter. */
static bool is_utf16(const char *head)
{
    return memcmp(head, "\xff\xfe", 2) == 0 || memcmp(head, "\xfe\xff", 2) == 0 || memcmp(head, "c\0a\0r\0d", 7) == 0 ||
           memcmp(head, "\0c\0a\0r\0d", 8) == 0;
}

/* Returns the text, or only its head if that shows it to be no save: any file may be named by mistake. */
static char *read_text(const char *path, size_t size)
{
    char head[HEAD_SIZE + 1] = "";
    FILE *file = fopen(path, "rb");
    if (file == NULL)
        fail("cannot read %s: %s", path, strerror(errno));
    size_t length = fread(head, 1, HEAD_SIZE, file);
    if (strstr(head, "cardmatch") == NULL)
        size = length;
    char *text = allocate_zeros(size + 1, 1);
    rewind(file);
    length = fread(text, 1, size, file);
    if (ferror(file))
        fail("cannot read %s: %s", path, strerror(errno));
    fclose(file);
    if (is_utf16(head))
        refuse("%s: this file is in the UTF-16 encoding, but a saved game is in UTF-8. If it is a saved game, "
               "open it in an editor and save it again as UTF-8", path);
    if (strlen(text) != length)
        refuse("%s: this is not a saved game: it is not plain text", path);
    return text;
}

CardmatchGame *resume_from(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        if (errno != ENOENT)
            fail("cannot read %s: %s", path, strerror(errno));
        return NULL;
    }
    if (!S_ISREG(status.st_mode))
        refuse("%s: this is not a saved game: it is not an ordinary file", path);
    know(read_text(path, (size_t)status.st_size));
    CardmatchGame *game = cardmatch_game_load(known_text);
    if (game == NULL)
        refuse("%s: %s", path, cardmatch_last_error());
    if (access(path, W_OK) != 0)
        fail("cannot save to %s: %s", path, strerror(errno));
    if (cardmatch_game_is_over(game)) {
        cardmatch_game_free(game);
        return NULL;
    }
    for (int seat = 0; seat < cardmatch_game_seat_count(game); seat++) {
        CardmatchSeat who;
        cardmatch_game_seat(game, seat, &who);
        if (who.kind == CARDMATCH_CUSTOM)
            refuse("%s: seat %d has another program's strategy, which this one cannot play", path, seat);
    }
    return game;
}

enum { CHANGED = -1 };

/* Returns 0 if the file is as this program left it, or is gone. Otherwise returns CHANGED, or an errno. */
static int check_unchanged(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return errno == ENOENT ? 0 : errno;
    if (known_text == NULL || !S_ISREG(status.st_mode))
        return CHANGED;
    FILE *file = fopen(path, "rb");
    if (file == NULL)
        return errno;
    const char *expected = known_text;
    while (*expected != '\0' && getc(file) == (unsigned char)*expected)
        expected++;
    bool is_same = *expected == '\0' && getc(file) == EOF;
    fclose(file);
    return is_same ? 0 : CHANGED;
}

void save_to(const char *path, const CardmatchGame *game)
{
    int64_t size = cardmatch_game_save(game, NULL, 0) + 1;
    char *text = allocate_zeros((size_t)size + 1, 1);
    cardmatch_game_save(game, text, size);
    strcat(text, "\n");

    /* While this game holds the draft, no other can write between the check and the save. */
    Draft draft = open_draft(path);
    int trouble = check_unchanged(draft.target);
    know(text);
    if (trouble != 0)
        discard_draft(draft);
    else if (!publish_draft(draft, text))
        trouble = errno;
    if (trouble == CHANGED)
        fail("%s has changed since this game last used it, perhaps in another window.\n"
             "This game stops, so as not to write over that progress. Start it again to go on from the file.", path);
    if (trouble != 0)
        fail("cannot save to %s: %s", path, strerror(trouble));
}
