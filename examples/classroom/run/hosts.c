/* Builds and starts a host, which is a program that loads a student's library. */
#include "../build/build.h"
#include "steps.h"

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

/* What the host that build_host has just built is to try, and how that went. */
static struct {
    const char *host;
    char *fault;
} first_run;

void become_host(const char *host, const char *library_to_try, Report *report)
{
    setenv("ASAN_OPTIONS", SETTINGS, 1);
    unsetenv("LSAN_OPTIONS"); /* the sanitizer reads these two after its own */
    unsetenv("UBSAN_OPTIONS");
    unsetenv("DEBUGINFOD_URLS");
    unsetenv("LD_PRELOAD"); /* it may bring a malloc that hides every block from the sanitizer */
#ifdef __linux__
    /* This fixes the addresses. Where it is refused, as by Docker, an older sanitizer fails to start now and then. */
    personality((unsigned long)personality(0xffffffff) | ADDR_NO_RANDOMIZE);
#endif
    /* With some versions of Xcode, every sanitized program spins before main. */
    begin_step((Limits){1, 10, COMPILING.megabytes});
    /* The host adds the byte that shows a start again. */
    if (ftruncate(REPORT_FILE, lseek(REPORT_FILE, 0, SEEK_END) - 1) == 0)
        execl(host, host, library_to_try, (char *)NULL);
    snprintf(report->fault, TEXT_SIZE, "%s", strerror(errno));
}

static void start_first_run(int job, void *report)
{
    if (freopen("/dev/null", "w", stderr) != NULL) /* a sanitizer that does not work here says so at length */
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
    const char *one_text = text_of("$(printf ' -include %%s' " CLASSROOM "run/inside.c %s) -xc /dev/null", sources);
    const char *object =
        text_of("-std=gnu17 -w -Iinclude %s -c %s -o %s.o", is_sanitized ? "-DSANITIZED" : "", one_text, word);
    const char *library = text_of("%s -w -fPIC -shared %s.c -o %s.so", sanitizer, word, word);
    write_file(text_of("%s.c", host), "int first(int *numbers) { return *numbers; }\n");
    if (!run_compiler(library, messages) || !run_compiler(object, messages) ||
        !link_host(host, host, text_of("%s %s", sanitizer, link_flags), messages))
        return false;
    first_run.host = host;
    run_jobs((Jobs){NULL, 1, sizeof(Report), start_first_run, .finish = note_first_run});
    *messages = first_run.fault;
    return first_run.fault[0] == '\0';
}
