/* Replacing a file in one step, so that it is whole whenever the program is killed. */
#include "play.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define SUFFIX ".cardmatch-draft"

enum { LONGEST_STEM = 200, LONGEST_LINK = 4096, MOST_LINKS = 40, SECONDS_TO_WAIT = 10 };

/* The first `length` characters of `start`, and then `end`. */
static char *joined(const char *start, size_t length, const char *end)
{
    return strcat(memcpy(allocate_zeros(length + strlen(end) + 1, 1), start, length), end);
}

static bool write_all(int descriptor, const char *text)
{
    for (size_t left = strlen(text); left > 0;) {
        ssize_t written = write(descriptor, text, left);
        if (written < 0)
            return false;
        text += written;
        left -= (size_t)written;
    }
    return true;
}

#ifdef _WIN32
#include <windows.h>

static size_t folder_length(const char *path)
{
    size_t length = strlen(path);
    while (length > 0 && strchr("/\\:", path[length - 1]) == NULL)
        length--;
    return length;
}

static char *follow_links(const char *path)
{
    return joined(path, strlen(path), "");
}

/* Others may not write the file while it is open, and Windows closes it however the program ends. */
static int try_to_take(const Draft *draft)
{
    HANDLE file = CreateFileA(draft->name, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, NULL, CREATE_ALWAYS, 0, NULL);
    if (file != INVALID_HANDLE_VALUE)
        return _open_osfhandle((intptr_t)file, O_BINARY);
    DWORD cause = GetLastError();
    errno = cause == ERROR_SHARING_VIOLATION ? EAGAIN : cause == ERROR_PATH_NOT_FOUND ? ENOENT : EACCES;
    return -1;
}

static bool replace(const Draft *draft, const char *text, bool *must_remove)
{
    if (!write_all(draft->descriptor, text) || _commit(draft->descriptor) != 0)
        return false;
    errno = EACCES;
    /* Windows' rename does not replace a file. */
    *must_remove = !MoveFileExA(draft->name, draft->target, MOVEFILE_REPLACE_EXISTING);
    return !*must_remove;
}

#else

static size_t folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash == NULL ? 0 : (size_t)(slash + 1 - path);
}

/* realpath would fail for a link whose target does not exist yet. */
static char *follow_links(const char *path)
{
    char *target = joined(path, strlen(path), "");
    for (int links = 0; links < MOST_LINKS; links++) {
        char link[LONGEST_LINK + 1] = "";
        if (readlink(target, link, LONGEST_LINK) < 0)
            break;
        char *next = joined(target, link[0] == '/' ? 0 : folder_length(target), link);
        free(target);
        target = next;
    }
    return target;
}

/* The system drops such a lock however the program ends. Where there are no locks, the save goes on without. */
static bool lock(int descriptor, const char *name)
{
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    struct stat opened, named;
    if (fcntl(descriptor, F_SETLK, &whole) != 0 && (errno == EAGAIN || errno == EACCES))
        return false;
    /* The game that held it before may have renamed or removed it. */
    return fstat(descriptor, &opened) == 0 && lstat(name, &named) == 0 && opened.st_ino == named.st_ino;
}

/* Returns a new, locked draft. Or else returns -1, with errno set to EAGAIN if another try may work. */
static int try_to_take(const Draft *draft)
{
    struct stat old;
    mode_t mode = stat(draft->target, &old) == 0 ? old.st_mode & 0666 : 0666;
    int descriptor = open(draft->name, O_RDWR | O_CREAT | O_EXCL, mode | 0600);
    bool is_new = descriptor >= 0;
    if (!is_new && errno != EEXIST)
        return -1;
    if (!is_new && (descriptor = open(draft->name, O_RDWR | O_NOFOLLOW | O_NONBLOCK)) < 0) {
        errno = errno == ENOENT ? EAGAIN : errno;
        return -1;
    }
    bool is_locked = lock(descriptor, draft->name);
    if (is_locked && is_new)
        return descriptor;
    /* A draft that nobody holds was left by a game that was killed. */
    int cause = is_locked && unlink(draft->name) != 0 ? errno : EAGAIN;
    close(descriptor);
    errno = cause;
    return -1;
}

#ifdef __linux__
#include <sys/xattr.h>
#define has_access_list(path) (getxattr(path, "system.posix_acl_access", NULL, 0) > 0)
#else
#define has_access_list(path) false
#endif

/* Only root may give a file away, so this fails for a file of another user's. */
static bool copy_owner_and_mode(int descriptor, const struct stat *old)
{
    bool has_group = fchown(descriptor, (uid_t)-1, old->st_gid) == 0;
    bool has_owner = fchown(descriptor, old->st_uid, (gid_t)-1) == 0;
    return fchmod(descriptor, old->st_mode & 07777) == 0 && has_group && has_owner;
}

/* Blanks cover the end of a longer save, so the file still loads if the program dies before it is cut. */
static bool overwrite(const char *path, size_t old_length, const char *text)
{
    size_t length = strlen(text), covered = old_length > length ? old_length : length;
    char *padded = memcpy(memset(allocate_zeros(covered + 1, 1), ' ', covered), text, length);
    int file = open(path, O_WRONLY);
    bool is_written = file >= 0 && write_all(file, padded) && ftruncate(file, (off_t)length) == 0 && fsync(file) == 0;
    free(padded);
    return file >= 0 && close(file) == 0 && is_written;
}

static bool replace(const Draft *draft, const char *text, bool *must_remove)
{
    struct stat old;
    bool exists = stat(draft->target, &old) == 0;
    bool can_stand_in = !exists || (copy_owner_and_mode(draft->descriptor, &old) && !has_access_list(draft->target));
    if ((exists && access(draft->target, W_OK) != 0) || !write_all(draft->descriptor, text) || fsync(draft->descriptor) != 0)
        return false;
    if (can_stand_in) {
        *must_remove = rename(draft->name, draft->target) != 0;
        return !*must_remove;
    }
    /* If this fails halfway, the draft is the only whole save. */
    *must_remove = overwrite(draft->target, (size_t)old.st_size, text);
    return *must_remove;
}
#endif

/* A long name is cut between two UTF-8 characters, to leave room for the suffix. */
static char *draft_name(const char *target)
{
    size_t folder = folder_length(target), length = strlen(target);
    while (length > folder + LONGEST_STEM || (length > folder && (target[length] & 0xc0) == 0x80))
        length--;
    return joined(target, length, SUFFIX);
}

Draft open_draft(const char *path)
{
    Draft draft = {.target = follow_links(path)};
    double end = seconds_now() + SECONDS_TO_WAIT;
    draft.name = draft_name(draft.target);
    while ((draft.descriptor = try_to_take(&draft)) < 0) {
        if (errno != EAGAIN || seconds_now() > end) {
            char name[LONGEST_TEXT];
            const char *cause = errno == EAGAIN ? "another game has stopped while writing it" : strerror(errno);
            snprintf(name, sizeof name, "%s", draft.name);
            free(draft.name);
            free(draft.target);
            fail("cannot save to %s: cannot write its draft, %s: %s", path, name, cause);
        }
        usleep(2000);
    }
    return draft;
}

static void release(Draft draft, bool must_remove)
{
    int cause = errno;
    if (must_remove)
        remove(draft.name);
    close(draft.descriptor);
    free(draft.name);
    free(draft.target);
    errno = cause;
}

bool publish_draft(Draft draft, const char *text)
{
    /* Once the draft is renamed, its name may be another game's. */
    bool must_remove = true, is_published = replace(&draft, text, &must_remove);
    release(draft, must_remove);
    return is_published;
}

void discard_draft(Draft draft)
{
    release(draft, true);
}
