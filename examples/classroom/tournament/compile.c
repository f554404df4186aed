/*
 * Turns each file into a shared library, and loads it. That library has its own globals, its own
 * rand and its own copy of cardmatch, so two entries in one process share none of them.
 */
#include "tournament.h"

#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define OWN_NAMES_FIRST "" /* as they always are there */
#else
#define OWN_NAMES_FIRST "-Wl,-Bsymbolic,--allow-multiple-definition"
#endif

enum { COMPILER_SECONDS = 60 };

/* No file's name is part of this command: the shell reads them from variables. make sets CC and ENTRY_LIBS. */
static const char COMMAND[] =
    "exec 2>\"$LOG\"; export LC_ALL=C; linked=examples/classroom/tournament/linked;"
    "${CC:-cc} -O2 -fPIC -Werror=incompatible-pointer-types -iquote include -iquote \"$FOLDER\" -Iinclude"
    " -include \"$SOURCE\" -c $linked/adapter.c -o \"$LIBRARY.o\" &&"
    "${CC:-cc} -O2 -fPIC -shared " OWN_NAMES_FIRST " \"$LIBRARY.o\" $linked/own_rand.c $ENTRY_LIBS -lm -o \"$LIBRARY\"";

const char *scratch_path(const Entry *entry, const char *ending)
{
    return text_of("%s/%d%s", scratch_folder(), (int)(entry - tournament.entries), ending);
}

/* The text after `start` and a colon, if it begins with those. Temporary paths mean nothing to a reader. */
static const char *after(const char *start, const char *text)
{
    size_t length = strlen(start);
    return strncmp(text, start, length) == 0 && text[length] == ':' ? text + length + 1 : text;
}

/* Tells the compiler's first error, or else its last words. */
static void explain(const Entry *entry, char *fault)
{
    char line[TEXT_SIZE - 40] = "the compiler gave no reason", *error = NULL;
    FILE *log = fopen(scratch_path(entry, ".log"), "r");
    while (log != NULL && error == NULL && fgets(line, sizeof line, log) != NULL)
        error = strstr(line, "error: ");
    line[strcspn(line, "\n")] = '\0';
    const char *place = after(scratch_path(entry, ".c"), line);
    bool is_adapters = error != NULL && strstr(line, "linked/adapter.c:") != NULL;
    if (is_adapters && strstr(error, "undeclared") != NULL)
        snprintf(fault, TEXT_SIZE, "lacks a function named pick");
    else if (is_adapters && strstr(error, "incompatible") != NULL)
        snprintf(fault, TEXT_SIZE, "has a pick whose type is not CardmatchPick");
    else
        snprintf(fault, TEXT_SIZE, "does not compile: %s%s", place != line ? "line " : "", is_adapters ? error : place);
}

/* Entry 0 is built in, so its job is free to compile a sample. If even that fails, no entry is to blame. */
static void compile(int job, Report *report)
{
    const Entry *entry = &tournament.entries[job];
    if (job > 0 && entry->kind != CARDMATCH_CUSTOM)
        return;
    struct stat status;
    char *path = realpath(job == 0 ? SIMPLE_SAMPLE : entry->name, NULL);
    /* The compiler gets a link with a plain name, since it reads some names as options or as code. */
    const char *link = scratch_path(entry, ".c");
    report->seat = 0;
    if (path == NULL || access(path, R_OK) != 0 || stat(path, &status) != 0 || symlink(path, link) != 0) {
        snprintf(report->fault, TEXT_SIZE, "cannot be read: %s", strerror(errno));
    } else if (!S_ISREG(status.st_mode)) {
        snprintf(report->fault, TEXT_SIZE, "cannot be read: it is not an ordinary file");
    } else {
        strrchr(path, '/')[1] = '\0';
        setenv("FOLDER", path, 1);
        setenv("SOURCE", link, 1);
        setenv("LIBRARY", scratch_path(entry, ".so"), 1);
        setenv("LOG", scratch_path(entry, ".log"), 1);
        if (system(COMMAND) != 0)
            explain(entry, report->fault);
    }
}

static void note_result(int job, Report *report)
{
    Entry *entry = &tournament.entries[job];
    snprintf(entry->fault, sizeof entry->fault, report->is_finished ? "%s" : "does not compile: the compiler %s",
             report->fault);
    if (job == 0 && !is_in(entry))
        fail("even " SIMPLE_SAMPLE " %s\nRun make tournament at the top of the checkout.", entry->fault);
}

void compile_entries(void)
{
    run_jobs((Jobs){"Compiling", tournament.entry_count, 0, COMPILER_SECONDS, compile, note_result});
}

CardmatchPick load_pick(const Entry *entry, char fault[TEXT_SIZE])
{
    const char *path = scratch_path(entry, ".so");
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    void *address = library != NULL ? dlsym(library, "tournament_pick") : NULL;
    CardmatchPick (*find)(void);
    memcpy(&find, &address, sizeof find); /* ISO C has no cast for this */
    if (address == NULL)
        snprintf(fault, TEXT_SIZE, "could not be loaded:%s", after(path, dlerror()));
    else if (find() == NULL)
        snprintf(fault, TEXT_SIZE, "has a pick that is NULL");
    return fault[0] == '\0' ? find() : NULL;
}
