/* Turns each solution into a shared library that the driver can load. cardmatch itself is never part of it. */
#include "check.h"

#define EXPORTED "__attribute__((__visibility__(\"default\"))) "

#ifdef __APPLE__
#define WHOLE_CPP "-lc++"
#else
#define WHOLE_CPP "-Wl,--no-as-needed -lstdc++"
#endif

static const char NO_CPP[] =
    "It is written in C++, and this machine has no C++ compiler. Install the package g++, which clang needs too.";
static const char *stand_ins, *sanitizer;

static bool does_not_compile(const char *messages)
{
    submission.solution->messages = messages;
    if (submission.has_librarys_header)
        add_note(submission.solution, "The check found no func1.h of this solution's own, so it took the library's.");
    return give_up(BROKEN, text_of("The solution does not compile: %s", first_error(messages)));
}

/* A probe tells the driver where a function is, even a static one. The linker drops it unless it is asked for. */
static const char *probes_for(const Source *source)
{
    const char *probes = "";
    for (const Definition *definition = source->definitions; definition != NULL; definition = definition->next)
        for (Function function = PRINT; function < FUNCTION_COUNT; function++)
            if (definition == submission.functions[function])
                probes = text_of("%s#undef %s\n%s" EXPORTED "void *cardmatch_probe_%s(void) { return (void *)%s; }\n",
                                 probes, definition->name, source->is_cpp ? "extern \"C\" " : "", name_of(function),
                                 definition->name);
    return probes;
}

/* A source that defines one of Visual Studio's functions itself may give it another type. */
static const char *options_for(const Source *source, const char *warnings)
{
    bool has_own =
        definition_of(source, "printf_s") || definition_of(source, "sprintf_s") || definition_of(source, "scanf_s");
    return text_of("%s %s %s", warnings, debugging_options(submission.sources, source, marking.is_sanitized),
                   has_own ? "" : "-include " LINKED "secure.h");
}

/* The struct has one of two names, and not every source knows its size. */
static bool compile_with_probes(Source *source)
{
    static bool knows_the_card;
    static const char *const TYPES[] = {"struct Figure", "Figure"};
    const char *probes = probes_for(source), *options = options_for(source, "-w");
    source->role = probes[0] != '\0' ? WANTED : HELPER;
    for (int i = 0; i < COUNT(TYPES) && !knows_the_card && source->role == WANTED; i++) {
        const char *shape =
            text_of("__SIZE_TYPE__ cardmatch_probe_card[] = {sizeof(%s), __alignof__(%s)};\n", TYPES[i], TYPES[i]);
        knows_the_card = compile(source, options, text_of("%s" EXPORTED "%s", probes, shape));
        if (knows_the_card || strstr(source->messages, ".appendix.c") == NULL)
            return knows_the_card;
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

/* Leaves out a source that does not compile, or else gives up on the solution. */
static bool go_on_without(Source *source)
{
    const char *error = first_error(source->messages), *version = NULL;
    bool is_needed = functions_in(source) > 0 || is_named_func1(source->path), has_others = false;
    for (Function function = PRINT; function < FUNCTION_COUNT; function++) {
        bool is_taken = submission.functions[function] != NULL;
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
        submission.functions[FREE_TABLE] = NULL;
    leave_out(source, text_of("it does not compile: %s", error));
    return true;
}

static bool compile_sources(void)
{
    Setup *setup = &submission.solution->build.setup;
    for (Source *source = submission.sources.items; source < end_of(submission.sources); source++)
        if (source->role != LEFT_OUT && !compile_with_probes(source) && !go_on_without(source))
            return false;
    for (Function function = PRINT; function < FUNCTION_COUNT; function++)
        setup->parameter_counts[function] =
            submission.functions[function] != NULL ? count_parameters(submission.functions[function]) : NONE;
    if (submission.functions[FREE_TABLE] != NULL)
        list_ways(submission.functions[FREE_TABLE], &setup->freer);
    snprintf(setup->borrowed, NAME_SIZE, "%s", borrowed_name(submission.sources));
    return true;
}

/* The sanitizer sees new and exceptions only if the driver has the C++ library from its start. */
static bool link_cpp_driver(void)
{
    const char *driver = in_folder(submission.solution, "driver");
    const char *flags = text_of("%s " WHOLE_CPP, sanitizer);
    char *messages;
    /* Only clang knows this option, and needs it. */
    return link_host(in_scratch("driver"), driver, text_of("%s -fsanitize-link-c++-runtime", flags), &messages) ||
           link_host(in_scratch("driver"), driver, flags, &messages) || give_up(UNREAD, NO_CPP);
}

static bool link_sources(void)
{
    Build *build = &submission.solution->build;
    char *messages;
    for (Source *source = submission.sources.items; source < end_of(submission.sources); source++) {
        build->setup.is_cpp |= source->is_cpp && source->role != LEFT_OUT;
        if (source->is_cpp && source->role == WANTED)
            add_note(submission.solution,
                     text_of("The file %s was compiled as C++, but the assignment says C.", source->link));
    }
    if (build->setup.is_cpp && !link_cpp_driver())
        return false;
    const char *flags = text_of("%s %s", stand_ins, build->setup.is_cpp ? "-lstdc++" : "");
    const char *library = in_folder(submission.solution, "solution.so");
    const char *objects = objects_of(submission.sources, library);
    flags = text_of("%s %s", stub_undefined_names(objects, flags), flags);
    return link_library(objects, flags, library, &messages) || does_not_compile(messages);
}

/* The warnings come from a run of their own, after the library is made, so that they cannot change a verdict. */
static void ask_for_warnings(void)
{
    for (Source *source = submission.sources.items; source < end_of(submission.sources); source++) {
        if (source->role == LEFT_OUT)
            continue;
        compile(source, text_of("%s -O1 -fno-sanitize=all", options_for(source, "-Wall -Wno-unknown-pragmas")), "");
        submission.solution->messages = text_of("%s%s", submission.solution->messages, source->messages);
    }
}

static void build_solution(int number, void *report)
{
    Solution *solution = &marking.solutions[number];
    bool gets_full_report = marking.reports != NULL || (marking.count == 1 && !marking.is_csv);
    if (read_submission(solution) && compile_sources() && link_sources() && gets_full_report)
        ask_for_warnings();
    solution->build.report = *(Report *)report;
    *(Build *)report = solution->build;
    write_file(in_folder(solution, "messages"), with_real_names(solution->messages));
    write_file(in_folder(solution, "notes"), with_real_names(solution->notes));
}

static bool note_build(int number, void *report)
{
    Solution *solution = &marking.solutions[number];
    Build *build = memcpy(&solution->build, report, sizeof(Build));
    if (build->report.ending == EXITED)
        fail("the process that compiles %s failed: %s", solution->name, build->report.fault);
    if (build->report.ending != FINISHED) {
        build->standing = UNREAD;
        strcpy(build->cause, "The check or the compiler crashed on its files, or never finished reading them.");
    }
    if (build->standing != JUDGED)
        require_disk_space();
    solution->messages = read_file(in_folder(solution, "messages"));
    solution->notes = read_file(in_folder(solution, "notes"));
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
