/*
 * Turns each entry into a shared library. That library has its own globals, its own rand and time,
 * and its own copy of cardmatch, so two entries in one process share none of them.
 */
#include "tournament.h"

#ifdef __APPLE__
#define COUNTED_HEAP "" /* its linker has no --wrap */
#else
#define COUNTED_HEAP "-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free"
#endif

/* The library's func1.h comes first, since a student's folder may still have the assignment's. */
#define HEADERS " -iquote include -Iinclude "

typedef struct BuildReport {
    Report report;
    bool is_unreadable, is_loading;
} BuildReport;

static const char *stand_ins, *heap_counter;

const char *folder_of(const Entry *entry, bool is_sanitized)
{
    return text_of("%s/%d%s", scratch_folder(), (int)(entry - tournament.entries), is_sanitized ? "-sanitized" : "");
}

const char *library_of(const Entry *entry, bool is_sanitized)
{
    return text_of("%s/entry.so", folder_of(entry, is_sanitized));
}

static const char *compile_fault(const Source *source, bool is_folder)
{
    const char *error = first_error(source->messages);
    size_t length = strlen(source->link);
    if (strstr(error, ".appendix.c:") != NULL && strstr(error, "undeclared") != NULL)
        return "lacks a function named pick";
    if (strstr(error, ".appendix.c:") != NULL && strstr(error, "the type of pick") != NULL)
        return "has a pick whose type is not CardmatchPick";
    if (!is_folder && strncmp(error, source->link, length) == 0)
        return text_of("does not compile: line %s", with_real_names(error + length + 1));
    return text_of("does not compile: %s", with_real_names(error));
}

/* Marks the source that has the pick. A static pick counts only if no other is there. */
static const char *find_pick(Sources sources)
{
    Source *found = NULL, *end = end_of(sources);
    for (int allows_static = 0; allows_static < 2 && found == NULL; allows_static++) {
        for (Source *source = sources.items; source < end; source++) {
            if (!allows_static && sources.count > 1)
                read_definitions(source, HEADERS "-w");
            const Definition *pick = definition_of(source, "pick");
            if (sources.count > 1 && (pick == NULL || pick->is_static != allows_static))
                continue;
            if (found != NULL)
                return with_real_names(text_of("has two picks, in %s and %s", found->link, source->link));
            (found = source)->role = WANTED;
        }
    }
    return found != NULL ? NULL : sources.count > 0 ? "lacks a function named pick" : "has no C file";
}

/* Returns why no library could be made, or NULL. *excuse tells of a source that was left out of it. */
static const char *build(Sources sources, const Entry *entry, bool is_sanitized, const char **excuse)
{
    const char *adapter = read_file(LINKED "adapter.c"), *fault = find_pick(sources);
    char *messages;
    for (Source *source = sources.items; source < end_of(sources); source++) {
        const char *options = text_of(HEADERS "-w %s", is_sanitized ? debugging_options(sources, source, true) : "-O2");
        if (compile(source, options, source->role == WANTED ? adapter : ""))
            continue;
        if (source->role == WANTED)
            return compile_fault(source, sources.is_folder);
        /* It may be a leftover, or be meant for #include. It matters only if something is then missing. */
        *excuse = *excuse != NULL ? *excuse : compile_fault(source, true);
        source->role = LEFT_OUT;
    }
    const char *flags =
        text_of("%s %s %s", stand_ins, is_sanitized ? "-fsanitize=address" : heap_counter, tournament.link_flags);
    const char *library = library_of(entry, is_sanitized);
    if (fault == NULL && !link_library(objects_of(sources, library), flags, library, &messages))
        fault = text_of("does not link: %s", with_real_names(first_error(messages)));
    return fault != NULL && *excuse != NULL ? *excuse : fault;
}

static const char *find_entry(Sources *sources, const Entry *entry, bool is_sanitized)
{
    const char *name = entry->kind == CARDMATCH_CUSTOM ? entry->name : SIMPLE_SAMPLE;
    return find_sources(sources, name, (Looking){.takes_cpp = false}, folder_of(entry, is_sanitized));
}

bool compile_sanitized(const Entry *entry)
{
    Sources sources;
    const char *excuse = NULL;
    return find_entry(&sources, entry, true) == NULL && build(sources, entry, true, &excuse) == NULL;
}

char *compilers_messages(void)
{
    return with_real_names(read_file(in_scratch("messages")));
}

/* The warnings come from a run of their own, so that asking for them cannot change the verdict. */
static void keep_messages(Sources sources)
{
    const char *messages = "";
    for (Source *source = sources.items; source < end_of(sources); source++) {
        compile(source, HEADERS "-O2 -Wall", "");
        messages = text_of("%s%s", messages, source->messages);
    }
    write_file(in_scratch("messages"), messages);
}

/* Entry 0 is built in, so its job is free to try a sample. If even that fails, no entry is to blame. */
static void build_and_load(int job, void *shared)
{
    BuildReport *build_report = shared;
    Report *report = shared;
    const Entry *entry = &tournament.entries[job];
    if (job > 0 && entry->kind != CARDMATCH_CUSTOM)
        return;
    Sources sources;
    const char *excuse = NULL, *fault = find_entry(&sources, entry, false);
    if ((build_report->is_unreadable = fault != NULL))
        fault = text_of("cannot be read: %s", fault);
    else if (entry == tournament.watched)
        keep_messages(sources);
    fault = fault != NULL ? fault : build(sources, entry, false, &excuse);
    /* A first load can be slow, as on macOS, which scans a new library. So it happens here, off the clock. */
    if ((build_report->is_loading = fault == NULL))
        fault = load_pick(library_of(entry, false), tournament.rules.ram_limit, &(Account){0}, report) ? NULL : excuse;
    if (fault != NULL)
        snprintf(report->fault, TEXT_SIZE, "%s", fault);
}

static bool note_build(int job, void *shared)
{
    const BuildReport *build_report = shared;
    const Report *report = shared;
    Entry *entry = &tournament.entries[job];
    entry->fault = fault_in(report, true);
    entry->is_unreadable = build_report->is_unreadable;
    entry->fails_to_load = build_report->is_loading && report->ending != FINISHED;
    if (!build_report->is_loading && report->ending == ASLEEP)
        entry->fault = "does not compile: the compiler never finished";
    else if (!build_report->is_loading && report->ending != FINISHED)
        fail("the process that compiles %s %s", entry->name, entry->fault);
    if (job == 0 && !is_in(entry))
        fail("even " SIMPLE_SAMPLE " %s%s", entry->fault, !build_report->is_loading ? "" :
             "\nIf the temporary folder is mounted noexec, set TMPDIR to another place.");
    return true;
}

void compile_entries(void)
{
    find_compiler();
    stand_ins =
        text_of("%s %s", compiled_once(LINKED "own_rand.c"), compiled_once(CLASSROOM "common/linked/own_time.c"));
    heap_counter = COUNTED_HEAP[0] != '\0' ? text_of("%s " COUNTED_HEAP, compiled_once(LINKED "own_heap.c")) : "";
    run_jobs((Jobs){"Compiling", tournament.entry_count, sizeof(BuildReport), build_and_load, note_build});
}
