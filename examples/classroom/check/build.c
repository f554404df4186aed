/* Turns each solution into a shared library that the driver can load. cardmatch itself is never part of it. */
#include "check.h"

#include <strings.h>

#define EXPORTED "__attribute__((__visibility__(\"default\"))) "

static const char *stand_ins, *options;

static const Definition *function_in(const Source *source, Function function)
{
    const Definition *definition = definition_of(source, name_of(function));
    return definition != NULL && definition->parameters != NULL ? definition : NULL;
}

static bool is_named_func1(const char *path)
{
    const char *slash = strrchr(path, '/');
    return strcasecmp(slash != NULL ? slash + 1 : path, "func1.c") == 0;
}

static int functions_in(const Source *source)
{
    int count = 0;
    for (Function function = PRINT; function < FREE_TABLE; function++)
        count += function_in(source, function) != NULL;
    return count;
}

/* Of two versions, the one that is called func1.c is taken, then the less deep, and then the fuller. */
static int likeliest_first(const void *first, const void *second)
{
    const Source *one = first, *other = second;
    int order = is_named_func1(other->path) - is_named_func1(one->path);
    order = order != 0 ? order : one->depth - other->depth;
    order = order != 0 ? order : functions_in(other) - functions_in(one);
    return order != 0 ? order : strcmp(one->path, other->path);
}

/* Returns a function that an earlier source has already, if this one defines it again. */
static const char *repeated_function(const Source *source, const Setup *setup)
{
    for (Function function = PRINT; function < FREE_TABLE; function++) {
        const Definition *definition = function_in(source, function);
        if (definition != NULL && !definition->is_static && setup->parameter_counts[function] != NONE)
            return definition->name;
    }
    return NULL;
}

/* A probe is a variable that tells the driver where a function is, even a static one. */
static char *probes_for(Source *source, Setup *setup)
{
    char *probes = "";
    for (const Definition *definition = source->definitions; definition != NULL; definition = definition->next) {
        bool is_wanted = likeness_to_free(definition) != UNLIKE;
        for (Function function = PRINT; function < FREE_TABLE; function++)
            if (definition == function_in(source, function) && setup->parameter_counts[function] == NONE)
                is_wanted = true, setup->parameter_counts[function] = count_parameters(definition);
        if (is_wanted && definition == definition_of(source, definition->name))
            probes =
                text_of("%s#undef %s\n" EXPORTED "__attribute__((__weak__)) void *cardmatch_probe_%s = (void *)%s;\n",
                        probes, definition->name, definition->name, definition->name);
    }
    return probes;
}

/* The struct has one of two names, and not every source knows its size. */
static bool compile_with_size(Source *source, const char *probes, bool *has_size)
{
    static const char *const TYPES[] = {"struct Figure", "Figure"};
    for (int i = 0; i < COUNT(TYPES) && !*has_size && functions_in(source) > 0; i++) {
        const char *size = text_of(EXPORTED "__SIZE_TYPE__ cardmatch_probe_0_size = sizeof(%s);\n", TYPES[i]);
        if ((*has_size = compile(source, options, text_of("%s%s", probes, size))))
            return true;
        if (strstr(source->messages, ".appendix.c") == NULL) /* the error is the source's own */
            return false;
    }
    return compile(source, options, probes);
}

/* Returns the compiler's messages if the solution does not compile, and otherwise NULL. */
static const char *compile_sources(Sources sources, Setup *setup, const char **notes)
{
    bool has_size = false;
    for (Source *source = sources.items; source < sources.items + sources.count; source++) {
        const char *repeated = repeated_function(source, setup), *probes = repeated ? "" : probes_for(source, setup);
        source->role = probes[0] != '\0' ? WANTED : HELPER;
        if (repeated == NULL && compile_with_size(source, probes, &has_size))
            continue;
        if (repeated == NULL && (functions_in(source) > 0 || source == sources.items))
            return source->messages;
        source->role = LEFT_OUT;
        *notes = repeated
                     ? text_of("%s%s was left out, because another file has %s too.\n", *notes, source->link, repeated)
                     : text_of("%s%s was left out, because it does not compile: %s\n", *notes, source->link,
                               first_error(source->messages));
    }
    return NULL;
}

static void list_free_calls(Sources sources, Build *build)
{
    for (int likeness = CERTAIN; likeness > UNLIKE; likeness--) {
        for (const Source *source = sources.items; source < sources.items + sources.count; source++)
            for (const Definition *function = source->definitions; function != NULL; function = function->next)
                if (source->role == WANTED && likeness_to_free(function) == likeness)
                    add_free_calls(build, function);
        if (likeness == CERTAIN && build->free_call_count > 0)
            return;
    }
}

static void build_solution(int job, void *report)
{
    const Solution *solution = &marking.solutions[job];
    const char *notes = "", *ending = strrchr(solution->name, '.');
    Build *build = report;
    Sources sources;
    const char *problem = find_sources(&sources, solution->name, is_named_func1(solution->name), solution->folder);
    if (problem != NULL) {
        snprintf(build->report.fault, TEXT_SIZE, "%s", problem);
        return;
    }
    if (!sources.is_folder && (ending == NULL || strcasecmp(ending, ".c") != 0))
        sources.count = 0;
    for (Function function = PRINT; function < FREE_TABLE; function++)
        build->setup.parameter_counts[function] = NONE;
    for (Source *source = sources.items; source < sources.items + sources.count; source++) {
        source->search = text_of("%s -idirafter include", source->search); /* for a solution without a header */
        read_definitions(source, options);
        build->setup.may_use_mmap |= strstr(read_file(source->path), "munmap") != NULL;
    }
    if (sources.count > 0)
        qsort(sources.items, (size_t)sources.count, sizeof(Source), likeliest_first);
    else
        notes = "There is no C file here. If this is an archive, unpack it first.\n";
    char *messages = (char *)compile_sources(sources, &build->setup, &notes);
    build->is_compiled =
        messages == NULL && link_library(sources, stand_ins, text_of("%s/solution.so", solution->folder), &messages);
    list_free_calls(sources, build);
    write_file(text_of("%s/messages", solution->folder), with_real_names(messages));
    write_file(text_of("%s/notes", solution->folder), with_real_names(notes));
}

static bool note_build(int job, void *report)
{
    Solution *solution = &marking.solutions[job];
    const Build *build = memcpy(&solution->build, report, sizeof(Build));
    if (build->report.ending != FINISHED && build->report.ending != ASLEEP)
        fail("the process that compiles %s failed: %s", solution->name, build->report.fault);
    if (build->report.fault[0] != '\0')
        fail("cannot read %s: %s", solution->name, build->report.fault);
    if (!build->is_compiled)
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
    if (!marking.is_sanitized && !build_host(driver, sources, "", false, &messages))
        require_disk_space(), fail("cannot build and run a program in the temporary folder: %s\n"
                                   "If that folder is mounted noexec, set TMPDIR to another place.",
                                   first_error(messages));
}

void build_solutions(void)
{
    find_compiler();
    build_driver();
    options = text_of("-w %s", debugging_options(marking.is_sanitized));
    stand_ins = text_of("%s %s", compiled_once(CLASSROOM "check/linked/stand_ins.c"),
                        marking.is_sanitized ? "-fsanitize=address" : "");
    for (int i = 0; i < marking.count; i++)
        marking.solutions[i].folder = text_of("%s/%d", scratch_folder(), i);
    run_jobs((Jobs){marking.count > 1 ? "Compiling" : NULL, marking.count, sizeof(Build), build_solution, note_build});
}
