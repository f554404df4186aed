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

#define HEADERS "-I" CHECKOUT "include "
#define NO_PICK "lacks a function named pick"
#define ASSIGNMENTS_FUNCTIONS \
    "print_fig_info create_figure_table get_figure free_figure_table alloc_memory mem_insert_fig find_pairable_fig " \
    "mem_delete_fig free_memory"

typedef struct BuildReport {
    Report report;
    bool is_unreadable;
    char excuse[TEXT_SIZE]; /* why a source that the entry may need was left out */
} BuildReport;

static const char *stand_ins, *heap_counter;
static const char **excuses;

/* Entry 0 is built in, so its jobs are free to try a sample. If even that fails, no entry is to blame. */
static File sample_file = {SIMPLE_SAMPLE, "simple.c", .given = SIMPLE_SAMPLE};
static const Class NOBODY;
static const Submission SAMPLE = {SIMPLE_SAMPLE, .files = &sample_file, .if_a_class = "", .class = &NOBODY};

/* For the one job of compile_sanitized. */
static const Entry *to_sanitize;
static bool has_sanitized;

static const char *folder_of(const Entry *entry, bool is_sanitized)
{
    return in_scratch(text_of("%d%s", (int)(entry - tournament.entries), is_sanitized ? "-sanitized" : ""));
}

const char *library_of(const Entry *entry, bool is_sanitized)
{
    return text_of("%s/entry.so", folder_of(entry, is_sanitized));
}

static const char *compile_fault(const Source *source, bool is_alone)
{
    const char *error = first_error(source->messages);
    const char *odd_byte = odd_byte_in(source);
    size_t length = strlen(source->name);
    if (odd_byte != NULL)
        return text_of("cannot be compiled. %s", odd_byte);
    if (strncmp(error, APPENDIX, strlen(APPENDIX)) == 0) {
        if (strstr(error, "undeclared") != NULL)
            return NO_PICK;
        if (strstr(error, "the type of pick") != NULL)
            return "has a pick whose type is not CardmatchPick";
        error = first_cause(error);
    }
    if (is_alone && strncmp(error, source->name, length) == 0 && error[length] == ':')
        return text_of("does not compile: line %s", error + length + 1);
    return text_of("does not compile: %s", error);
}

/* Each source that has a pick gets the adapter, so that whichever is meant is ready. */
static void compile_all(Sources sources, bool is_sanitized)
{
    for (Source *source = sources.items; source < end_of(sources) && sources.count > 1; source++)
        read_definitions(source, HEADERS);
    for (Source *source = sources.items; source < end_of(sources); source++) {
        bool has_pick = sources.count == 1 || definition_of(source, "pick") != NULL;
        const char *options = "-O2", *appendix = has_pick ? read_file(LINKED "adapter.c") : "";
        if (is_sanitized) {
            options = debugging_options(source, true);
            appendix = text_of("%s%s", debugging_appendix(sources, source), appendix);
        }
        if (!compile(source, text_of(HEADERS "-w %s", options), appendix))
            guess_definitions(source, INTAKE.functions);
    }
}

/* No version is tried, since the points of two are never quite the same. */
static const char *name_versions(const Work *work, Versions versions)
{
    const char *labels = "", *advice = "", *hint = work->submission->if_a_class;
    for (int i = 0; i < (versions.are_too_many ? 2 : versions.count) && i < versions.count; i++) {
        const Version *version = &versions.items[i];
        labels = text_of("%s%s%s", labels, i > 0 ? "; " : "", version->label);
        advice = text_of("%s%s", advice,
                         how_to_judge(version->label, PROGRAM_NAME, text_of("%s%s", version->start, version->words)));
    }
    write_file(text_of("%s/advice", work->folder), advice);
    if (versions.are_too_many)
        return text_of("has more than %d versions, such as: %s%s", MOST_VERSIONS, labels, hint);
    return text_of("has %s versions: %s%s", versions.count == 2 ? "two" : text_of("%d", versions.count), labels, hint);
}

/* Returns why no library could be made, or NULL. */
static const char *link_entry(Sources sources, const Entry *entry, bool is_sanitized, char *excuse)
{
    const char *fault = NO_PICK, *library = library_of(entry, is_sanitized);
    bool is_alone = sources.count == 1 && strcmp(folder_in(sources.items->name), ".") == 0;
    char *messages;
    for (Source *source = sources.items; source < end_of(sources); source++) {
        if (source->role == WANTED && source->has_failed)
            return compile_fault(source, is_alone);
        fault = source->role == WANTED ? NULL : fault;
        if (source->role > SPARE || !source->has_failed)
            continue;
        /* It may be a leftover. It matters only if something is then missing. */
        if (excuse[0] == '\0')
            snprintf(excuse, TEXT_SIZE, "%s", compile_fault(source, false));
        leave_out(source, "it does not compile");
    }
    const char *flags =
        text_of("%s %s %s", stand_ins, is_sanitized ? "-fsanitize=address" : heap_counter, tournament.link_flags);
    if (fault == NULL && !link_library(objects_of(sources), flags, library, &messages))
        fault = text_of("does not link: %s", first_cause(messages));
    if (fault != NULL && excuse[0] != '\0')
        return excuse;
    return fault;
}

char *compilers_messages(void)
{
    return read_file(in_scratch("messages"));
}

/* The warnings come from a run of their own, so that asking for them cannot change the verdict. */
static void keep_messages(Sources sources)
{
    const char *messages = "";
    for (Source *source = sources.items; source < end_of(sources); source++) {
        if (source->role == LEFT_OUT && source->why_left_out == NULL) /* its messages come with its includer's */
            continue;
        compile(source, HEADERS "-O2 -Wall", "");
        messages = text_of("%s%s", messages, first_messages(source->messages));
    }
    write_file(in_scratch("messages"), first_messages(messages));
}

static void take_in_and_build(const Entry *entry, const char *picks, bool is_sanitized, BuildReport *report)
{
    const Submission *submission = entry == tournament.entries ? &SAMPLE : entry->submission;
    if (submission == NULL)
        return;
    Demands demands = {INTAKE.functions, code_in("include/func1.h"), ASSIGNMENTS_FUNCTIONS, .spares_mains = true};
    Work *work = take_in(submission, INTAKE, folder_of(entry, is_sanitized));
    Sources sources = sources_of(work, picks);
    const char *fault = work->problem;
    report->is_unreadable = fault != NULL;
    if (fault == NULL) {
        compile_all(sources, is_sanitized);
        Versions versions = find_versions(work, sources, demands);
        if (!versions.is_ready && versions.count == 1 && picks[0] == '\0') { /* it needs another header */
            remove_folder(work->folder);
            take_in_and_build(entry, versions.items->picks, is_sanitized, report);
            return;
        }
        fault = versions.is_ready ? link_entry(sources, entry, is_sanitized, report->excuse)
                                  : name_versions(work, versions);
    }
    if (fault != NULL)
        snprintf(report->report.fault, TEXT_SIZE, "%s", fault);
    if (!report->is_unreadable && entry == tournament.watched && !is_sanitized)
        keep_messages(sources);
}

static void build_plain(int job, void *report)
{
    take_in_and_build(&tournament.entries[job], "", false, report);
}

static bool note_build(int job, void *shared)
{
    const BuildReport *build_report = shared;
    const Report *report = shared;
    Entry *entry = &tournament.entries[job];
    entry->fault = fault_in(report, false);
    entry->advice = read_file(text_of("%s/advice", folder_of(entry, false)));
    entry->is_unreadable = build_report->is_unreadable;
    excuses[job] = text_of("%s", build_report->excuse);
    if (report->ending == EXITED)
        fail("the process that compiles %s %s", entry->name, entry->fault);
    if (report->ending != FINISHED)
        entry->fault = "does not compile: the compiler crashed or never finished";
    if (job == 0 && !is_in(entry))
        fail("even " SIMPLE_SAMPLE " %s", entry->fault);
    return true;
}

/* A first load can be slow, as on macOS, which scans a new library. So it happens here, off the clock. */
static void load(int job, void *report)
{
    const Entry *entry = &tournament.entries[job];
    if (is_in(entry) && (job == 0 || entry->submission != NULL))
        load_pick(library_of(entry, false), tournament.rules.ram_limit, &(Account){0}, report);
}

static bool note_load(int job, void *shared)
{
    const Report *report = shared;
    Entry *entry = &tournament.entries[job];
    if (!is_in(entry))
        return true;
    entry->fault = fault_in(report, true);
    entry->fails_to_load = report->ending != FINISHED;
    if (!is_in(entry) && !entry->fails_to_load && excuses[job][0] != '\0')
        entry->fault = excuses[job];
    if (job == 0 && !is_in(entry))
        fail("even " SIMPLE_SAMPLE " %s. If the temporary folder is mounted noexec, set TMPDIR to another place.",
             entry->fault);
    return true;
}

void compile_entries(void)
{
    find_compiler();
    stand_ins = text_of("%s %s", compiled_once(LINKED "own_chance.c"), compiled_once(STAND_INS_FOR_BOTH));
    heap_counter = "";
    if (COUNTED_HEAP[0] != '\0')
        heap_counter = text_of("%s " COUNTED_HEAP, compiled_once(LINKED "own_heap.c"));
    excuses = allocate_zeros((size_t)tournament.entry_count, sizeof *excuses);
    run_jobs((Jobs){"Compiling", tournament.entry_count, sizeof(BuildReport), build_plain, .finish = note_build});
    run_jobs((Jobs){NULL, tournament.entry_count, sizeof(Report), load, note_load, .runs_students_code = true});
}

static void build_sanitized(int job, void *report)
{
    take_in_and_build(to_sanitize, "", true, report);
    (void)job;
}

static bool note_sanitized(int job, void *report)
{
    has_sanitized = fault_in(report, false) == NULL;
    (void)job;
    return true;
}

bool compile_sanitized(const Entry *entry)
{
    to_sanitize = entry;
    run_jobs((Jobs){NULL, 1, sizeof(BuildReport), build_sanitized, .finish = note_sanitized});
    return has_sanitized;
}
