/* The folder for temporary files. */
#include "common.h"

#include <errno.h>
#include <ftw.h>
#include <limits.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

static char *scratch;
static pid_t owner;

void open_scratch(void)
{
    const char *parent = getenv("TMPDIR");
    char *name = text_of("%s/cardmatch-XXXXXX", parent != NULL && *parent ? parent : "/tmp");
    hold_signals();
    owner = getpid();
    if (mkdtemp(name) == NULL || (scratch = realpath(name, NULL)) == NULL)
        fail("cannot make a temporary folder: %s; set TMPDIR to another place", strerror(errno));
    setenv("TMPDIR", scratch, 1); /* so that neither a compiler nor a student's code leaves files elsewhere */
}

static int remove_item(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    if (remove(path) != 0 && (kind == FTW_DP || kind == FTW_DNR))
        chmod(path, 0700); /* for the next try */
    (void)status, (void)walk;
    return 0;
}

void close_scratch(void)
{
    if (getpid() != owner)
        return;
    stop_jobs();
    /* A dying compiler may still add a file, so this tries more than once. */
    for (int tries = 0; scratch != NULL && rmdir(scratch) != 0 && errno != ENOENT && tries < 100; tries++)
        nftw(scratch, remove_item, 16, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
    owner = 0;
    release_signals();
}

const char *scratch_folder(void)
{
    return scratch;
}

char *in_scratch(const char *name)
{
    return text_of("%s/%s", scratch, name);
}

/* On a full disk, sound code fails to compile or crashes. */
void require_disk_space(void)
{
    struct statvfs disk;
    if (statvfs(scratch, &disk) == 0 && disk.f_blocks > 0 && (double)disk.f_bavail * disk.f_frsize < 16e6)
        fail("the disk of the temporary folder has less than 16 MB free; set TMPDIR to another place");
}

void make_folder(const char *path)
{
    if (mkdir(path, 0700) != 0)
        fail("cannot make %s: %s", path, strerror(errno));
}

void make_link(const char *target, const char *path)
{
    if (symlink(target, path) != 0 && errno != EEXIST)
        fail("cannot make the link %s: %s", path, strerror(errno));
}

void write_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    if (file == NULL || fputs(text, file) < 0 || fclose(file) != 0)
        fail("cannot write %s: %s", path, strerror(errno));
}

char *with_real_names(const char *text)
{
    char *result, here[PATH_MAX] = "";
    size_t size;
    FILE *out = open_memstream(&result, &size);
    if (out == NULL || getcwd(here, sizeof here - 1) == NULL)
        fail("cannot name the files: %s", strerror(errno));
    size_t here_length = strlen(strcat(here, "/")), scratch_length = strlen(scratch);
    while (*text != '\0') {
        if (strncmp(text, scratch, scratch_length) == 0) {
            int length = (int)(scratch_length + strcspn(text + scratch_length, ":,'\"() \t\n"));
            char *path = text_of("%.*s", length, text), target[PATH_MAX] = "";
            if (readlink(path, target, sizeof target - 1) < 0)
                fputs(last_part(path), out);
            fputs(target + (strncmp(target, here, here_length) == 0 ? here_length : 0), out);
            text += length;
            free(path);
        } else if (strncmp(text, here, here_length) == 0) {
            text += here_length;
        } else {
            putc(*text++, out);
        }
    }
    if (fclose(out) != 0)
        fail("out of memory");
    return result;
}
