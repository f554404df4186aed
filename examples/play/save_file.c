/* The file of --save. */
#include "play.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#include <windows.h>
#define fsync _commit
#define realpath(path, resolved) _fullpath(resolved, path, 0)
/* Windows' rename does not replace a file. */
#define rename(from, to) (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING) ? 0 : (errno = EACCES, -1))
#endif

enum { HEAD_SIZE = 4096 };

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
    char *text = read_text(path, (size_t)status.st_size);
    CardmatchGame *game = cardmatch_game_load(text);
    free(text);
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

static bool write_line(int descriptor, const char *text)
{
    FILE *file = fdopen(descriptor, "wb");
    bool is_written = file != NULL && fprintf(file, "%s\n", text) > 0 && fflush(file) == 0 && fsync(descriptor) == 0;
    return file != NULL && fclose(file) == 0 && is_written;
}

void save_to(const char *path, const CardmatchGame *game)
{
    int64_t size = cardmatch_game_save(game, NULL, 0) + 1;
    char *text = allocate_zeros((size_t)size, 1);
    cardmatch_game_save(game, text, size);

    /* If the path is a link, it stays one. */
    char *resolved = realpath(path, NULL);
    const char *target = resolved != NULL ? resolved : path;
    char *draft = allocate_zeros(strlen(target) + sizeof ".XXXXXX", 1);
    int descriptor = mkstemp(strcat(strcpy(draft, target), ".XXXXXX"));
    if (descriptor < 0 || !write_line(descriptor, text) || rename(draft, target) != 0) {
        int cause = errno;
        if (descriptor >= 0)
            remove(draft);
        fail("cannot save to %s: %s", path, strerror(cause));
    }
    free(draft);
    free(resolved);
    free(text);
}
