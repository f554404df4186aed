/* Builds and starts a host, and puts AddressSanitizer's reports into a beginner's words. */
#include "common.h"

#ifdef __linux__
#include <sys/personality.h>
#endif

/* Leaks are found another way. A new block is filled, so that a field that was never set is always wrong. */
static const char SETTINGS[] =
    "detect_leaks=0:malloc_fill_byte=191:max_malloc_fill_size=16777216:quarantine_size_mb=64:"
    "allocator_may_return_null=1:detect_stack_use_after_return=1:detect_odr_violation=0:verify_asan_link_order=0:"
    "handle_abort=1:handle_sigill=1:allow_addr2line=1:color=never:stack_trace_format='frame\t%s\t%l\t%f'";

static const struct {
    const char *sign;
    Ending ending;
    const char *meaning;
} KINDS[] = {
    {"heap-buffer-overflow", BAD_ACCESS, "went outside a block from malloc"},
    {"heap-use-after-free", BAD_ACCESS, "used a block after it was freed"},
    {"stack-use-after", BAD_ACCESS, "used a local variable that no longer exists"},
    {"-buffer-", BAD_ACCESS, "went outside an array or a variable"},
    {"-param-overlap", BAD_ACCESS, "copied between places that overlap, which only memmove may do"},
    {"double-free", CRASHED, "freed a block twice"},
    {"bad-free", CRASHED, "freed something that is not a block from malloc"},
    {"stack-overflow", CRASHED, "crashed because the stack was full"},
    {"the zero page", CRASHED, "crashed by following a NULL pointer"},
    {"SEGV", CRASHED, "crashed by following a bad pointer"},
    {"FPE", CRASHED, "crashed by dividing by zero"},
    {"ABRT", CRASHED, "crashed (Aborted)"},
    {"ILL", CRASHED, "crashed (Illegal instruction)"},
    {"BUS", CRASHED, "crashed (Bus error)"},
    {"", BAD_ACCESS, "made a bad access to memory"},
};

/* Addresses are the same in every run, as far as the system allows. Older sanitizers need that to start at all. */
static void prepare_for_host(void)
{
    setenv("ASAN_OPTIONS", SETTINGS, 1);
    unsetenv("DEBUGINFOD_URLS");
#ifdef __linux__
    personality((unsigned long)personality(0xffffffff) | ADDR_NO_RANDOMIZE);
#endif
}

bool build_host(const char *host, const char *sources, const char *link_flags, bool is_sanitized, char **messages)
{
    const char *word = as_shell_word(host), *sanitizer = is_sanitized ? "-fsanitize=address" : "";
    /* As one text, its files compile faster. The sanitizer has no need to watch them. */
    const char *one_text = text_of("$(printf ' -include %%s' " CLASSROOM "common/inside.c %s) -xc /dev/null", sources);
    prepare_for_host();
    return run_compiler(
               text_of("-std=gnu17 -w -Iinclude %s -c %s -o %s.o", is_sanitized ? "-DSANITIZED" : "", one_text, word),
               messages) &&
           run_compiler(text_of("%s %s.o %s -ldl -lm -o %s", sanitizer, word, link_flags, word), messages) &&
           run_compiler(text_of("%s -w -fPIC -shared " CLASSROOM "common/linked/own_time.c -o %s.so", sanitizer, word),
                        messages) &&
           run_command(text_of("ulimit -c 0; %s %s.so", word, word), messages);
}

void become_host(const char *host)
{
    execl(host, host, (char *)NULL);
    _exit(1);
}

char *without_sanitizers_line(char *output)
{
    char *line = strstr(output, "AddressSanitizer:DEADLYSIGNAL");
    if (line != NULL)
        *line = '\0';
    return output;
}

/* Finds the student's own frame in the first stack of `text`: the first whose file is here and is not the project's. */
static void find_place(const char *text, char *place)
{
    char file[TEXT_SIZE], function[100];
    int line;
    for (text = strstr(text, "frame\t"); text != NULL && *text == 'f'; text += strcspn(text, "\n") + 1) {
        if (sscanf(text, "frame\t%399[^\t]\t%d\t%99[^(\n]", file, &line, function) != 3 || line <= 0)
            continue;
        if (file[0] == '/' && access(file, R_OK) == 0 && strstr(file, "/" CLASSROOM) == NULL &&
            strncmp(file, "/usr/include/", 13) != 0) {
            snprintf(place, TEXT_SIZE, "%s:%d, in %s", with_real_names(file), line, function);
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
        find_place(text_of("%s\n", error), report->place);
    }
    if (size != NULL && allocation != NULL) {
        while (size > text && size[-1] != ' ')
            size--;
        report->block_size = strtoul(size, NULL, 10);
        find_place(text_of("%s\n", allocation), report->origin);
    }
}
