/* Compiles the sources of a submission, with probes for the functions of the version that is meant. */
#include "check.h"

#define EXPORTED "__attribute__((__visibility__(\"default\"))) "
#define LAST_HEADERS "-idirafter " CHECKOUT LINKED "headers -idirafter " CHECKOUT "include"

static bool read_sources(Build *build)
{
    build->work = take_in(build->submission, INTAKE, build->folder);
    build->sources = sources_of(build->work);
    if (build->work->problem != NULL)
        return give_up(build->findings, UNREAD, text_of("It %s.", build->work->problem));
    for (Source *source = build->sources.items; source < end_of(build->sources); source++) {
        source->search = text_of("%s " LAST_HEADERS, source->search);
        read_definitions(source, "");
    }
    return true;
}

/* A probe tells the driver where a function is, even a static one. The linker drops it unless it is asked for. */
static const char *probes_for(const Build *build, const Source *source)
{
    const char *probes = "", *linkage = is_cpp(source->name) ? "extern \"C\" " : "";
    for (const Definition *definition = source->definitions; definition != NULL; definition = definition->next)
        for (Function function = PRINT; function < FUNCTION_COUNT; function++)
            if (definition == build->functions[function])
                probes = text_of("%s#undef %s\n%s" EXPORTED "void *cardmatch_probe_%s(void) { return (void *)%s; }\n",
                                 probes, definition->name, linkage, name_of(function), definition->name);
    return probes;
}

static bool is_defined_anywhere(Sources sources, const char *name)
{
    for (const Source *source = sources.items; source < end_of(sources); source++)
        if (source->role != LEFT_OUT && definition_of(source, name) != NULL)
            return true;
    return false;
}

/* Adds what Visual Studio has in stdio.h and stdlib.h, unless the student has those names. */
const char *options_for(const Build *build, const Source *source)
{
    const char *options = debugging_options(source, marking.is_sanitized);
    if (!definition_of(source, "printf_s") && !definition_of(source, "sprintf_s") && !definition_of(source, "scanf_s"))
        options = text_of("%s -include " CHECKOUT LINKED "secure.h", options);
    if (!is_cpp(source->name) && mentions(source->text, "min") && !is_defined_anywhere(build->sources, "min"))
        options = text_of("%s '-Dmin(a,b)=((a) < (b) ? (a) : (b))'", options);
    if (!is_cpp(source->name) && mentions(source->text, "max") && !is_defined_anywhere(build->sources, "max"))
        options = text_of("%s '-Dmax(a,b)=((a) > (b) ? (a) : (b))'", options);
    return options;
}

/* The struct has one of two names, and not every source knows its size. */
static bool compile_with_probes(Build *build, Source *source)
{
    static const char *const TYPES[] = {"struct Figure", "Figure"};
    const char *probes = probes_for(build, source), *options = text_of("-w %s", options_for(build, source));
    const char *appendix = text_of("%s%s", debugging_appendix(build->sources, source), probes);
    source->role = probes[0] != '\0' ? WANTED : HELPER;
    for (int i = 0; i < COUNT(TYPES) && !build->knows_the_card && source->role == WANTED; i++) {
        const char *shape =
            text_of("__SIZE_TYPE__ cardmatch_probe_card[] = {sizeof(%s), __alignof__(%s)};\n", TYPES[i], TYPES[i]);
        if (compile(source, options, text_of("%s" EXPORTED "%s", appendix, shape))) {
            build->knows_the_card = true;
            return true;
        }
        if (strstr(source->messages, APPENDIX) == NULL)
            return false;
    }
    return compile(source, options, appendix);
}

/* Leaves out a source that does not compile, or else gives up on the submission. */
static bool go_on_without(Build *build, Source *source)
{
    const char *error = first_error(source->messages), *excuse = excuse_for(source);
    bool has_others = false;
    for (Function function = PRINT; function < FUNCTION_COUNT; function++)
        if (build->functions[function] != NULL && function != FREE_TABLE)
            has_others = true;
    bool is_needed = functions_in(source) > 0 || !has_others;
    if (excuse != NULL && (is_needed || source->role == WANTED))
        return give_up(build->findings, UNREAD, excuse);
    if (is_needed) {
        build->messages = source->messages;
        return give_up(build->findings, BROKEN, text_of("The solution does not compile: %s", error));
    }
    if (source->role == WANTED)
        build->functions[FREE_TABLE] = NULL;
    if (excuse != NULL)
        build->has_unread_source = true;
    leave_out(source, text_of("it does not compile: %s", error));
    return true;
}

static void take_functions(Build *build)
{
    for (Function function = PRINT; function < FUNCTION_COUNT; function++) {
        build->functions[function] = NULL;
        for (const Source *source = build->sources.items; source < end_of(build->sources); source++)
            if (source->role != LEFT_OUT && build->functions[function] == NULL)
                build->functions[function] = function_in(source, function);
    }
    build->functions[FREE_TABLE] = choose_freer(build);
}

static int count_left_out(Sources sources)
{
    int count = 0;
    for (const Source *source = sources.items; source < end_of(sources); source++)
        count += source->role == LEFT_OUT;
    return count;
}

static bool stop_at(Build *build, Doubt doubt)
{
    const char *words = text_of("It has two versions that differ: %s.", doubt_in_words(doubt));
    if (doubt.files[0]->is_borrowed) {
        add_note(&build->asides, words);
        words = "It includes a header that lies loose beside it, where any may be a classmate's.";
    }
    build->is_in_doubt = true;
    if (build->submission->if_a_class[0] != '\0')
        add_note(&build->asides, text_of("%s.", build->submission->if_a_class + strlen(". ")));
    build->asides = text_of("%s%s", build->asides, how_to_settle(build->work, doubt, PROGRAM_NAME));
    return give_up(build->findings, UNREAD, words);
}

/* If the compiler finds more functions, or a version is left out, the probes belong elsewhere. */
static bool compile_what_is_meant(Build *build)
{
    Sources sources = build->sources;
    for (bool has_changed = true; has_changed;) {
        has_changed = build->knows_the_card = false;
        take_functions(build);
        for (Source *source = sources.items; source < end_of(sources); source++)
            if (source->role != LEFT_OUT)
                has_changed |= compile_with_probes(build, source) ? add_missed_functions(source)
                                                                  : guess_definitions(source);
        if (has_changed)
            continue;
        int before = count_left_out(sources);
        Doubt doubt = choose_versions(build->work, sources, judged_names(build));
        if (is_doubt(doubt))
            return stop_at(build, doubt);
        has_changed = count_left_out(sources) > before;
    }
    return true;
}

bool compile_sources(Build *build)
{
    bool goes_on = read_sources(build) && compile_what_is_meant(build);
    for (Source *source = build->sources.items; source < end_of(build->sources); source++) {
        if (goes_on && source->role != LEFT_OUT && source->has_failed)
            goes_on = go_on_without(build, source);
        bool may_be_a_classmates = build->submission->proof == BY_FOLDER && source->rank == 0;
        if (source->role == LEFT_OUT && source->why_left_out != NULL)
            add_note(may_be_a_classmates ? &build->asides : &build->notes,
                     text_of("The file %s was left out, because %s", source->name, source->why_left_out));
    }
    return goes_on;
}
