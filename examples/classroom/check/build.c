/* Turns each solution into a shared library that the driver can load. cardmatch itself is never part of it. */
#include "check.h"

#include <strings.h>

#define EXPORTED "__attribute__((__visibility__(\"default\"))) "

#ifdef __APPLE__
#define WHOLE_CPP "-lc++"
#else
#define WHOLE_CPP "-Wl,--no-as-needed -lstdc++"
#endif

#define NO_CPP "It is written in C++, and this machine has no C++ compiler. Install the package g++, which clang needs too."

static const char *stand_ins, *sanitizer;

/* The solution that this process compiles. */
static struct {
    Solution *solution;
    Sources sources;
    const Definition *functions[FUNCTION_COUNT];
    bool knows_the_card, has_librarys_header;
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
    if (job.has_librarys_header)
        add_note(job.solution, "The check found no func1.h of this solution's own, so it took the library's.");
    return give_up(BROKEN, text_of("The solution does not compile: %s", first_error(messages)));
}

bool is_named_func1(const char *path)
{
    return strncasecmp(last_part(path), "func1.", strlen("func1.")) == 0 && (is_c(path) || is_cpp(path));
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
    const char *name = job.solution->name;
    const Looking looking = {true, job.solution->with_neighbours, "func1", LINKED "headers"};
    const char *problem = find_sources(&job.sources, name, looking, job.solution->folder);
    if (problem != NULL || job.sources.unreadable_code != NULL)
        return give_up(UNREAD, text_of("It cannot be read: %s.", problem != NULL ? problem : job.sources.unreadable_code));
    if (!job.sources.is_folder && !is_c(name) && !is_cpp(name))
        return give_up(UNREAD, "It is not a folder, a C file or a C++ file. If it is an archive, unpack it first.");
    if (job.sources.count == 0 && job.sources.other_file == NULL)
        return give_up(UNREAD, "The folder has no C file and no C++ file.");
    if (job.sources.count == 0)
        return give_up(UNREAD, text_of("The folder has no C file and no C++ file, but it has %s. If that is an "
                                       "archive, unpack it first.", job.sources.other_file));
    for EACH(source) {
        source->search = text_of("%s -idirafter include", source->search); /* for a solution without a header */
        read_definitions(source, text_of("-w %s", sanitizer));
        job.solution->build.setup.may_use_mmap |= mentions(read_file(source->path), "munmap");
        job.has_librarys_header |= mentions(read_file(text_of("%s.i", source->object)), "cardmatch_last_error");
    }
    qsort(job.sources.items, (size_t)job.sources.count, sizeof(Source), likeliest_first);
    return true;
}

static void leave_out(Source *source, const char *why)
{
    source->role = LEFT_OUT;
    add_note(job.solution, text_of("The file %s was left out, because %s", source->link, why));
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
                probes = text_of("%s#undef %s\n%s" EXPORTED "void *cardmatch_probe_%s(void) { return (void *)%s; }\n", probes,
                                 definition->name, source->is_cpp ? "extern \"C\" " : "", name_of(function),
                                 definition->name);
    return probes;
}

/* A source that defines one of Visual Studio's functions itself may give it another type. */
static const char *options_for(const Source *source, const char *warnings)
{
    bool has_own = definition_of(source, "printf_s") || definition_of(source, "sprintf_s") || definition_of(source, "scanf_s");
    return text_of("%s %s %s", warnings, debugging_options(job.sources, source, marking.is_sanitized),
                   has_own ? "" : "-include " LINKED "secure.h");
}

/* The struct has one of two names, and not every source knows its size. */
static bool compile_with_probes(Source *source)
{
    static const char *const TYPES[] = {"struct Figure", "Figure"};
    const char *probes = probes_for(source), *options = options_for(source, "-w");
    source->role = probes[0] != '\0' ? WANTED : HELPER;
    for (int i = 0; i < COUNT(TYPES) && !job.knows_the_card && source->role == WANTED; i++) {
        const char *shape = text_of("__SIZE_TYPE__ cardmatch_probe_card[] = {sizeof(%s), __alignof__(%s)};\n", TYPES[i], TYPES[i]);
        job.knows_the_card = compile(source, options, text_of("%s" EXPORTED "%s", probes, shape));
        if (job.knows_the_card || strstr(source->messages, ".appendix.c") == NULL)
            return job.knows_the_card;
    }
    return compile(source, options, probes);
}

/* Returns why the check, and not the student, is at fault that a source does not compile, or NULL. */
static const char *limit_met_by(const Source *source)
{
    const char *error = first_error(source->messages);
    char *messages;
    if (source->is_cpp && !run_compiler("-xc++ -fsyntax-only -include new /dev/null", &messages))
        return NO_CPP;
    if (strstr(error, "UTF-16") != NULL || strstr(error, "stray '\\377'") != NULL)
        return text_of("A file is saved as UTF-16, which the compiler cannot read. Save it as UTF-8: %s", error);
    if (strstr(error, ".appendix.c") != NULL)
        return text_of("It compiles, but the check cannot call its functions: %s", error);
    return NULL;
}

/* Returns whether the solution can be judged without this source, which does not compile. */
static bool can_do_without(Source *source)
{
    const char *error = first_error(source->messages), *version = NULL;
    bool is_needed = functions_in(source) > 0 || is_named_func1(source->path), has_others = false;
    for (Function function = PRINT; function < FUNCTION_COUNT; function++) {
        bool is_taken = job.functions[function] != NULL;
        has_others |= is_taken;
        if (seems_to_define(source, function)) {
            is_needed |= !is_taken || (function == FREE_TABLE && source->role == WANTED);
            version = name_of(function);
        }
    }
    if (is_needed || !has_others) {
        const char *limit = limit_met_by(source);
        return limit != NULL ? give_up(UNREAD, limit) : does_not_compile(source->messages);
    }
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

/* The sanitizer sees new and exceptions only if the driver has the C++ library from its start. */
static bool link_cpp_driver(void)
{
    const char *driver = text_of("%s/driver", job.solution->folder);
    const char *flags = text_of("%s " WHOLE_CPP, sanitizer);
    char *messages;
    /* Only clang knows this option, and needs it. */
    return link_host(in_scratch("driver"), driver, text_of("%s -fsanitize-link-c++-runtime", flags), &messages) ||
           link_host(in_scratch("driver"), driver, flags, &messages) || give_up(UNREAD, NO_CPP);
}

static bool link_sources(void)
{
    Build *build = &job.solution->build;
    const char *folder = job.solution->folder;
    char *messages;
    for EACH(source) {
        build->setup.is_cpp |= source->is_cpp && source->role != LEFT_OUT;
        if (source->is_cpp && source->role == WANTED)
            add_note(job.solution, text_of("The file %s was compiled as C++, but the assignment says C.", source->link));
    }
    if (build->setup.is_cpp && !link_cpp_driver())
        return false;
    const char *flags = text_of("%s %s", stand_ins, build->setup.is_cpp ? "-lstdc++" : "");
    flags = text_of("%s %s", find_undefined(job.sources, flags, folder, build), flags);
    return link_library(job.sources, flags, text_of("%s/solution.so", folder), &messages) || does_not_compile(messages);
}

/* The warnings come from a run of their own, after the library is made, so that they cannot change a verdict. */
static void ask_for_warnings(void)
{
    for EACH(source) {
        if (source->role == LEFT_OUT)
            continue;
        compile(source, text_of("%s -O1 -fno-sanitize=all", options_for(source, "-Wall -Wno-unknown-pragmas")), "");
        job.solution->messages = text_of("%s%s", job.solution->messages, source->messages);
    }
}

static void build_solution(int number, void *report)
{
    Solution *solution = job.solution = &marking.solutions[number];
    bool gets_full_report = marking.reports != NULL || (marking.count == 1 && !marking.is_csv);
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
    Build *build = memcpy(&solution->build, report, sizeof(Build));
    if (build->report.ending == ASLEEP) {
        build->standing = UNREAD;
        strcpy(build->cause, "The compiler never finished with it.");
    } else if (build->report.ending != FINISHED) {
        fail("the process that compiles %s failed: %s", solution->name, build->report.fault);
    }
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
    sanitizer = marking.is_sanitized ? "-fsanitize=address" : "";
    stand_ins = text_of("%s %s", compiled_once(LINKED "stand_ins.c"), sanitizer);
    for (int i = 0; i < marking.count; i++) {
        marking.solutions[i].folder = text_of("%s/%d", scratch_folder(), i);
        marking.solutions[i].messages = marking.solutions[i].notes = "";
    }
    run_jobs((Jobs){marking.count > 1 ? "Compiling" : NULL, marking.count, sizeof(Build), build_solution, note_build});
}
