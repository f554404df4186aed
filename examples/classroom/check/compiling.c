/* Compiles the sources of a submission, with probes for the functions of the version that is meant. */
#include "check.h"

#define EXPORTED "__attribute__((__visibility__(\"default\"))) "
#define LAST_HEADERS "-idirafter " CHECKOUT LINKED "headers -idirafter " CHECKOUT "include"

static bool read_sources(Build *build)
{
    build->work = take_in(build->submission, INTAKE, build->folder);
    build->sources = sources_of(build->work, build->picks);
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

/* The macro that Visual Studio has gives way to a function that this source can call. */
static bool needs_macro(Sources sources, const Source *source, const char *name)
{
    if (is_cpp(source->name) || !mentions(source->text, name) || definition_of(source, name) || declares(source, name))
        return false;
    for (const Source *other = sources.items; other < end_of(sources); other++) {
        const Definition *definition = is_linked(other) ? definition_of(other, name) : NULL;
        if (definition != NULL && definition->kind == FUNCTION && !definition->is_static)
            return false;
    }
    return true;
}

/* Adds what Visual Studio has in stdio.h and stdlib.h, unless the student has those names. */
const char *options_for(const Build *build, const Source *source)
{
    const char *options = debugging_options(source, marking.is_sanitized);
    if (!definition_of(source, "printf_s") && !definition_of(source, "sprintf_s") && !definition_of(source, "scanf_s"))
        options = text_of("%s -include " CHECKOUT LINKED "secure.h", options);
    if (needs_macro(build->sources, source, "min"))
        options = text_of("%s '-Dmin(a,b)=((a) < (b) ? (a) : (b))'", options);
    if (needs_macro(build->sources, source, "max"))
        options = text_of("%s '-Dmax(a,b)=((a) > (b) ? (a) : (b))'", options);
    return options;
}

/* The struct has one of two names, and not every source knows its size. Returns whether this one has told it. */
static bool compile_with_probes(Source *source, const char *options, const char *appendix, bool asks_for_the_card)
{
    static const char *const TYPES[] = {"struct Figure", "Figure"};
    for (int i = 0; i < COUNT(TYPES) && asks_for_the_card; i++) {
        const char *shape =
            text_of("__SIZE_TYPE__ cardmatch_probe_card[] = {sizeof(%s), __alignof__(%s)};\n", TYPES[i], TYPES[i]);
        if (compile(source, options, text_of("%s" EXPORTED "%s", appendix, shape)))
            return true;
        if (strstr(source->messages, APPENDIX) == NULL)
            return false;
    }
    compile(source, options, appendix);
    return false;
}

/* Compiles each linked source whose object is out of date. Returns whether that has shown more functions. */
static bool compile_the_linked(Build *build)
{
    bool has_found = build->knows_the_card = false;
    for (Source *source = build->sources.items; source < end_of(build->sources); source++) {
        if (!is_linked(source))
            continue;
        struct Recipe *recipe = &build->recipes[source - build->sources.items];
        const char *probes = probes_for(build, source), *options = text_of("-w %s", options_for(build, source));
        const char *appendix = text_of("%s%s", debugging_appendix(build->sources, source), probes);
        bool asks = probes[0] != '\0' && !build->knows_the_card;
        const char *text = text_of("%s %s %d", options, appendix, asks);
        if (recipe->text == NULL || strcmp(recipe->text, text) != 0) {
            *recipe = (struct Recipe){text, compile_with_probes(source, options, appendix, asks)};
            has_found |= source->has_failed ? guess_definitions(source, FUNCTION_NAMES) : add_missed_functions(source);
        }
        build->knows_the_card |= recipe->tells_the_card;
    }
    return has_found;
}

/* Leaves out a source that does not compile, or else gives up on the submission. */
static bool go_on_without(Build *build, Source *source)
{
    const char *error = first_error(source->messages), *excuse = excuse_for(source);
    const Definition *freer = build->functions[FREE_TABLE];
    bool has_others = false, has_the_freer = freer != NULL && freer->source == source;
    for (Function function = PRINT; function < FUNCTION_COUNT; function++)
        if (build->functions[function] != NULL && function != FREE_TABLE)
            has_others = true;
    bool is_needed = source->role == WANTED || !has_others || (has_the_freer && is_one_of_the_nine(freer->name));
    if (excuse != NULL && (is_needed || has_the_freer))
        return give_up(build->findings, UNREAD, excuse);
    if (is_needed) {
        build->messages = source->messages;
        return give_up(build->findings, BROKEN, text_of("The solution does not compile: %s", error));
    }
    if (has_the_freer)
        build->functions[FREE_TABLE] = NULL;
    if (excuse != NULL)
        build->has_unread_source = true;
    leave_out(source, text_of("it does not compile%s %s", excuse != NULL ? "." : ":", excuse != NULL ? excuse : error));
    return true;
}

static void take_functions(Build *build)
{
    for (Function function = PRINT; function < FUNCTION_COUNT; function++) {
        build->functions[function] = NULL;
        for (const Source *source = build->sources.items; source < end_of(build->sources); source++)
            if (is_linked(source) && build->functions[function] == NULL)
                build->functions[function] = function_in(source, function);
    }
}

/* The probes go where a tidy submission needs them, so that it is compiled only once. */
bool compile_sources(Build *build)
{
    if (!read_sources(build))
        return false;
    do {
        take_functions(build);
        build->functions[FREE_TABLE] = likeliest_freer(build);
    } while (compile_the_linked(build));
    return true;
}

bool compile_version(Build *build, const Definition *freer)
{
    bool goes_on = true;
    take_functions(build);
    build->functions[FREE_TABLE] = freer;
    compile_the_linked(build);
    for (Source *source = build->sources.items; source < end_of(build->sources); source++)
        if (goes_on && source->role == WANTED && source->has_failed)
            goes_on = go_on_without(build, source);
    for (Source *source = build->sources.items; source < end_of(build->sources); source++) {
        if (goes_on && source->role <= SPARE && source->has_failed)
            goes_on = go_on_without(build, source);
        bool may_be_a_classmates = build->submission->proof == BY_FOLDER && source->file->rank == 0;
        bool is_another_versions = build->picks[0] != '\0' && source->outdone_by != NULL;
        if (source->role == LEFT_OUT && source->why_left_out != NULL && !is_another_versions)
            add_note(may_be_a_classmates ? &build->asides : &build->notes,
                     text_of("The file %s was left out, because %s", source->name, source->why_left_out));
    }
    return goes_on;
}
