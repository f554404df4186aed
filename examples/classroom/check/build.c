/* Turns each solution into a shared library that the driver can load. cardmatch itself is never part of it. */
#include "check.h"

#include <strings.h>

#define EXPORTED "__attribute__((__visibility__(\"default\"))) "

static const char *stand_ins, *options;

/* The solution that this process compiles. */
static struct {
    Solution *solution;
    Sources sources;
    const Definition *functions[FUNCTION_COUNT];
    bool knows_the_card;
} job;

#define EACH(source) (Source *source = job.sources.items; source < job.sources.items + job.sources.count; source++)

static bool give_up(Standing standing, const char *cause)
{
    job.solution->build.standing = standing;
    snprintf(job.solution->build.cause, sizeof job.solution->build.cause, "%s", with_real_names(cause));
    return false;
}

static bool does_not_compile(const char *messages)
{
    job.solution->messages = messages;
    return give_up(BROKEN, text_of("The solution does not compile: %s", first_error(messages)));
}

static bool is_named_func1(const char *path)
{
    const char *slash = strrchr(path, '/');
    return strcasecmp(slash != NULL ? slash + 1 : path, "func1.c") == 0;
}

static int functions_in(const Source *source)
{
    int count = 0;
    for (Function function = PRINT; function < FUNCTION_COUNT; function++)
        count += function != FREE_TABLE && function_in(source, function) != NULL;
    return count;
}

/* Of two versions, the one that is called func1.c is taken, then the less deep, and then the fuller. */
static int likeliest_first(const void *first, const void *second)
{
    const Source *one = first, *other = second;
    if (is_named_func1(one->path) != is_named_func1(other->path))
        return is_named_func1(other->path) - is_named_func1(one->path);
    if (one->depth != other->depth)
        return one->depth - other->depth;
    if (functions_in(one) != functions_in(other))
        return functions_in(other) - functions_in(one);
    return strcmp(one->path, other->path);
}

static bool read_sources(void)
{
    const char *name = job.solution->name, *ending = strrchr(name, '.');
    const char *problem = find_sources(&job.sources, name, is_named_func1(name), job.solution->folder);
    if (problem != NULL)
        return give_up(UNREAD, text_of("It cannot be read: %s.", problem));
    if (job.sources.count == 0 || (!job.sources.is_folder && (ending == NULL || strcasecmp(ending, ".c") != 0)))
        return give_up(UNREAD, "There is no C file here. If this is an archive, unpack it first.");
    for EACH(source) {
        source->search = text_of("%s -idirafter include", source->search); /* for a solution without a header */
        read_definitions(source, options);
        job.solution->build.setup.may_use_mmap |= mentions(read_file(source->path), "munmap");
    }
    qsort(job.sources.items, (size_t)job.sources.count, sizeof(Source), likeliest_first);
    return true;
}

static void leave_out(Source *source, const char *why)
{
    source->role = LEFT_OUT;
    add_note(job.solution, text_of("%s was left out, because %s", source->link, why));
}

/* Takes a source's functions, unless it is a second version of one that has been taken. */
static void take_functions(Source *source)
{
    for (Function function = PRINT; function < FUNCTION_COUNT; function++) {
        const Definition *definition = function_in(source, function);
        if (definition != NULL && !definition->is_static && job.functions[function] != NULL) {
            leave_out(source, text_of("another file has %s too.", definition->name));
            return;
        }
    }
    for (Function function = PRINT; function < FUNCTION_COUNT; function++)
        if (function != FREE_TABLE && job.functions[function] == NULL)
            job.functions[function] = function_in(source, function);
}

/* A probe tells the driver where a function is, even a static one. The linker drops it unless it is asked for. */
static const char *probes_for(const Source *source)
{
    const char *probes = "";
    for (const Definition *definition = source->definitions; definition != NULL; definition = definition->next)
        for (Function function = PRINT; function < FUNCTION_COUNT; function++)
            if (definition == job.functions[function])
                probes = text_of("%s#undef %s\n" EXPORTED "void *cardmatch_probe_%s(void) { return (void *)%s; }\n", probes,
                                 definition->name, name_of(function), definition->name);
    return probes;
}

/* The struct has one of two names, and not every source knows its size. */
static bool compile_with_probes(Source *source)
{
    static const char *const TYPES[] = {"struct Figure", "Figure"};
    const char *probes = probes_for(source);
    source->role = probes[0] != '\0' ? WANTED : HELPER;
    for (int i = 0; i < COUNT(TYPES) && !job.knows_the_card && source->role == WANTED; i++) {
        const char *shape = text_of("__SIZE_TYPE__ cardmatch_probe_card[] = {sizeof(%s), __alignof__(%s)};\n", TYPES[i], TYPES[i]);
        job.knows_the_card = compile(source, options, text_of("%s" EXPORTED "%s", probes, shape));
        if (job.knows_the_card || strstr(source->messages, ".appendix.c") == NULL)
            return job.knows_the_card;
    }
    return compile(source, options, probes);
}

/* Returns whether the solution can be judged without this source, which does not compile. */
static bool can_do_without(Source *source)
{
    const char *text = read_file(source->path), *error = first_error(source->messages), *version = NULL;
    bool is_needed = functions_in(source) > 0 || is_named_func1(source->path), has_others = false;
    for (Function function = PRINT; function < FUNCTION_COUNT; function++) {
        bool is_taken = job.functions[function] != NULL;
        has_others |= is_taken;
        if (seems_to_define(text, function) && function != FREE_TABLE) {
            is_needed |= !is_taken;
            version = name_of(function);
        }
    }
    if (is_needed || !has_others)
        return does_not_compile(source->messages);
    if (version != NULL)
        return give_up(UNREAD, text_of("The check cannot tell which version is meant. %s seems to define %s too, but "
                                       "does not compile: %s", source->link, version, error));
    if (source->role == WANTED)
        job.functions[FREE_TABLE] = NULL;
    leave_out(source, text_of("it does not compile: %s", error));
    return true;
}

static bool compile_sources(void)
{
    Setup *setup = &job.solution->build.setup;
    for EACH(source)
        take_functions(source);
    job.functions[FREE_TABLE] = choose_freer(job.sources);
    for EACH(source)
        if (source->role != LEFT_OUT && !compile_with_probes(source) && !can_do_without(source))
            return false;
    for (Function function = PRINT; function < FUNCTION_COUNT; function++)
        setup->parameter_counts[function] = job.functions[function] != NULL ? count_parameters(job.functions[function]) : NONE;
    if (job.functions[FREE_TABLE] != NULL)
        list_ways(job.functions[FREE_TABLE], &setup->freer);
    snprintf(setup->borrowed, NAME_SIZE, "%s", borrowed_name(job.sources));
    return true;
}

static bool link_sources(void)
{
    const char *folder = job.solution->folder;
    const char *stubs = find_undefined(job.sources, stand_ins, folder, &job.solution->build);
    char *messages;
    return link_library(job.sources, text_of("%s %s", stubs, stand_ins), text_of("%s/solution.so", folder), &messages) ||
           does_not_compile(messages);
}

/* The warnings come from a run of their own, after the library is made, so that they cannot change a verdict. */
static void ask_for_warnings(void)
{
    for EACH(source) {
        if (source->role == LEFT_OUT)
            continue;
        compile(source, "-O1 -Wall", "");
        job.solution->messages = text_of("%s%s", job.solution->messages, source->messages);
    }
}

static void build_solution(int number, void *report)
{
    Solution *solution = job.solution = &marking.solutions[number];
    bool gets_full_report = marking.count == 1 && !marking.is_csv;
    if (read_sources() && compile_sources() && link_sources() && gets_full_report)
        ask_for_warnings();
    solution->build.report = *(Report *)report;
    *(Build *)report = solution->build;
    write_file(text_of("%s/messages", solution->folder), with_real_names(solution->messages));
    write_file(text_of("%s/notes", solution->folder), with_real_names(solution->notes));
}

static bool note_build(int number, void *report)
{
    Solution *solution = &marking.solutions[number];
    const Build *build = memcpy(&solution->build, report, sizeof(Build));
    if (build->report.ending != FINISHED)
        fail("the process that compiles %s failed: %s", solution->name, build->report.fault);
    if (build->standing != JUDGED)
        require_disk_space();
    solution->messages = read_file(text_of("%s/messages", solution->folder));
    solution->notes = read_file(text_of("%s/notes", solution->folder));
    return true;
}

/* If the driver cannot even load a library of the project's own, no solution is to blame. */
static void build_driver(void)
{
    const char *driver = in_scratch("driver"), *sources = CLASSROOM "check/driver/*.c";
    char *messages;
    marking.is_sanitized = build_host(driver, sources, "", true, &messages);
    if (marking.is_sanitized || build_host(driver, sources, "", false, &messages))
        return;
    require_disk_space();
    fail("cannot build and run a program in the temporary folder: %s\n"
         "If that folder is mounted noexec, set TMPDIR to another place.", first_error(messages));
}

void build_solutions(void)
{
    find_compiler();
    build_driver();
    options = text_of("-w %s", debugging_options(marking.is_sanitized));
    stand_ins = text_of("%s %s", compiled_once(LINKED "stand_ins.c"), marking.is_sanitized ? "-fsanitize=address" : "");
    for (int i = 0; i < marking.count; i++) {
        marking.solutions[i].folder = text_of("%s/%d", scratch_folder(), i);
        marking.solutions[i].messages = marking.solutions[i].notes = "";
    }
    run_jobs((Jobs){marking.count > 1 ? "Compiling" : NULL, marking.count, sizeof(Build), build_solution, note_build});
}
