/* The folder for temporary files. */
#include "base.h"

#include <errno.h>
#include <ftw.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

static char *scratch;
static pid_t owner;

void open_scratch(void)
{
    const char *parent = getenv("TMPDIR");
    char *name = text_of("%s/cardmatch-XXXXXX", parent != NULL && *parent ? parent : "/tmp");
    hold_signals(true);
    owner = getpid();
    atexit(close_scratch);
    if (mkdtemp(name) == NULL || (scratch = realpath(name, NULL)) == NULL)
        fail("cannot make a temporary folder: %s; set TMPDIR to another place", strerror(errno));
    setenv("TMPDIR", scratch, 1); /* so that no compiler leaves files elsewhere */
}

static int remove_item(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    if (remove(path) != 0 && (kind == FTW_DP || kind == FTW_DNR))
        chmod(path, 0700); /* for the next try */
    (void)status, (void)walk;
    return 0;
}

/* A dying compiler may still add a file, so this tries more than once. */
void remove_folder(const char *path)
{
    for (int tries = 0; rmdir(path) != 0 && errno != ENOENT && tries < 100; tries++)
        nftw(path, remove_item, 16, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

void close_scratch(void)
{
    if (getpid() != owner)
        return;
    owner = 0;
    if (scratch != NULL)
        remove_folder(scratch);
    hold_signals(false);
}

char *in_scratch(const char *name)
{
    return text_of("%s/%s", scratch, name);
}

/* On a full disk, sound code fails to compile or crashes. */
void require_disk_space(void)
{
    struct statvfs disk;
    if (statvfs(scratch, &disk) == 0 && disk.f_blocks > 0 &&
        ((double)disk.f_bavail * disk.f_frsize < 16e6 || (disk.f_files > 0 && disk.f_favail == 0)))
        fail("the temporary folder is full, or has less than 16 MB free; set TMPDIR to another place");
}

void make_way_for(const char *path)
{
    char *folder = text_of("%s", path);
    for (char *end = folder + strlen(scratch); (end = strchr(end + 1, '/')) != NULL; *end = '/') {
        *end = '\0';
        mkdir(folder, 0700); /* if this fails, so does the file */
    }
    free(folder);
}

void write_file(const char *path, const char *text)
{
    make_way_for(path);
    FILE *file = fopen(path, "w");
    if (file == NULL || fputs(text, file) < 0 || fclose(file) != 0)
        fail("cannot write %s: %s", path, strerror(errno));
}
