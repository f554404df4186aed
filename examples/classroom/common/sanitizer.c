/* Builds and starts a host, and puts AddressSanitizer's reports into a beginner's words. */
#include "common.h"

#include <errno.h>
#ifdef __linux__
#include <sys/personality.h>
#endif

/* Leaks are found another way. A new block is filled, so that a field that was never set is always wrong. */
static const char SETTINGS[] =
    "detect_leaks=0:malloc_fill_byte=191:max_malloc_fill_size=16777216:quarantine_size_mb=64:"
    "allocator_may_return_null=1:detect_stack_use_after_return=1:detect_odr_violation=0:verify_asan_link_order=0:"
    "alloc_dealloc_mismatch=1:new_delete_type_mismatch=0:"
    "handle_abort=1:handle_sigill=1:allow_addr2line=1:color=never:stack_trace_format='frame\t%s\t%l\t%f'";

static const struct {
    const char *sign;
    Ending ending;
    const char *meaning;
} KINDS[] = {
    {"heap-buffer-overflow", BAD_ACCESS, "went outside a block from malloc"},
    {"heap-use-after-free", BAD_ACCESS, "used a block after it was freed"},
    {"stack-use-after", BAD_ACCESS, "used a local variable that no longer exists"},
    {"-buffer-", BAD_ACCESS, OVERRUN},
    {"-param-overlap", BAD_ACCESS, "copied between places that overlap, which only memmove may do"},
    {"double-free", CRASHED, "freed a block twice"},
    {"bad-free", CRASHED, "freed something that is not a block from malloc"},
    {"dealloc-mismatch", CRASHED, "freed a block the wrong way (new needs delete, new[] delete[], and malloc free)"},
    {"stack-overflow", CRASHED, "crashed because the stack was full"},
    {"the zero page", CRASHED, "crashed by following a NULL pointer"},
    {"SEGV", CRASHED, "crashed by following a bad pointer"},
    {"FPE", CRASHED, "crashed by dividing by zero"},
    {"ABRT", CRASHED, "crashed (Aborted)"},
    {"ILL", CRASHED, "crashed (Illegal instruction)"},
    {"BUS", CRASHED, "crashed (Bus error)"},
    {"", BAD_ACCESS, "made a bad access to memory"},
};

/* What the host that build_host has just built is to try, and how that went. */
static struct {
    const char *host;
    char *fault;
} first_run;

void become_host(const char *host, const char *library_to_try, Report *report)
{
    setenv("ASAN_OPTIONS", SETTINGS, 1);
    unsetenv("DEBUGINFOD_URLS");
    unsetenv("LD_PRELOAD"); /* it may bring a malloc that hides every block from the sanitizer */
#ifdef __linux__
    /* This fixes the addresses. Where it is refused, as by Docker, an older sanitizer fails to start now and then. */
    personality((unsigned long)personality(0xffffffff) | ADDR_NO_RANDOMIZE);
#endif
    /* With some versions of Xcode, every sanitized program spins before main. So the first run gives up sooner. */
    report->starts = library_to_try != NULL ? 4 : 10;
    begin_step((Limits){1, 10, COMPILING.megabytes});
    execl(host, host, library_to_try, (char *)NULL);
    report->starts = 0;
    snprintf(report->fault, TEXT_SIZE, "%s", strerror(errno));
}

static void start_first_run(int job, void *report)
{
    become_host(first_run.host, text_of("%s.so", first_run.host), report);
    (void)job;
}

static bool note_first_run(int job, void *shared)
{
    const Report *report = shared;
    first_run.fault = text_of("%s", report->ending != FINISHED ? "it does not start" : report->fault);
    (void)job;
    return true;
}

bool link_host(const char *host, const char *name, const char *link_flags, char **messages)
{
    return run_compiler(text_of("%s.o %s -ldl -lm -o %s", as_shell_word(host), link_flags, as_shell_word(name)),
                        messages);
}

bool build_host(const char *host, const char *sources, const char *link_flags, bool is_sanitized, char **messages)
{
    const char *word = as_shell_word(host), *sanitizer = is_sanitized ? "-fsanitize=address" : "";
    /* As one text, its files compile faster. The sanitizer has no need to watch them. */
    const char *one_text = text_of("$(printf ' -include %%s' " CLASSROOM "common/inside.c %s) -xc /dev/null", sources);
    const char *object =
        text_of("-std=gnu17 -w -Iinclude %s -c %s -o %s.o", is_sanitized ? "-DSANITIZED" : "", one_text, word);
    const char *library =
        text_of("%s -w -fPIC -shared " CLASSROOM "common/linked/own_time.c -o %s.so", sanitizer, word);
    if (!run_compiler(library, messages) || !run_compiler(object, messages) ||
        !link_host(host, host, text_of("%s %s", sanitizer, link_flags), messages))
        return false;
    first_run.host = host;
    run_jobs((Jobs){NULL, 1, sizeof(Report), start_first_run, note_first_run});
    *messages = first_run.fault;
    return first_run.fault[0] == '\0';
}

char *without_sanitizers_line(char *output)
{
    char *line = strstr(output, "AddressSanitizer:DEADLYSIGNAL");
    if (line != NULL)
        *line = '\0';
    return output;
}

/* Returns the path of a frame's file if it is the student's, and otherwise NULL. */
static const char *students_path(const char *file, const char *work)
{
    /* On macOS a frame has only the file's name. Each of the student's files has a link, so that is enough. */
    if (strchr(file, '/') == NULL) {
        const char *source = text_of("%s/%s", work, file);
        file = access(source, R_OK) == 0 ? source : text_of("%s/headers/%s", work, file);
    }
    bool is_anothers =
        strstr(file, "/" CLASSROOM) || strstr(file, "/include/c++/") || !strncmp(file, "/usr/include/", 13);
    return file[0] == '/' && access(file, R_OK) == 0 && !is_anothers ? file : NULL;
}

/* Finds the student's own frame in the first stack of `text`, which ends in a newline. */
static void find_place(const char *text, const char *work, char *place)
{
    char file[TEXT_SIZE], function[100];
    int line;
    for (text = strstr(text, "frame\t"); text != NULL && *text == 'f'; text += strcspn(text, "\n") + 1) {
        bool has_line = sscanf(text, "frame\t%399[^\t]\t%d\t%99[^(\n]", file, &line, function) == 3 && line > 0;
        const char *path = has_line ? students_path(file, work) : NULL;
        if (path != NULL) {
            snprintf(place, TEXT_SIZE, "%s:%d, in %s", with_real_names(path), line, function);
            return;
        }
    }
}

void explain_sanitizer(const char *text, Report *report)
{
    const char *error = strstr(text, "ERROR: AddressSanitizer"), *summary = strstr(text, "SUMMARY: AddressSanitizer: ");
    const char *size = strstr(text, "-byte region"), *allocation = strstr(text, "allocated by");
    char kind[100];
    if (error != NULL && summary != NULL && sscanf(summary, "SUMMARY: AddressSanitizer: %99s", kind) == 1) {
        const char *signs = text_of("%s %s", kind, strstr(error, "the zero page") != NULL ? "the zero page" : "");
        int known = 0;
        while (strstr(signs, KINDS[known].sign) == NULL)
            known++;
        report->ending = KINDS[known].ending;
        snprintf(report->fault, TEXT_SIZE, "%s", KINDS[known].meaning);
        find_place(text_of("%s\n", error), report->work, report->place);
    }
    if (size != NULL && allocation != NULL) {
        while (size > text && size[-1] != ' ')
            size--;
        report->block_size = strtoul(size, NULL, 10);
        find_place(text_of("%s\n", allocation), report->work, report->origin);
    }
}
