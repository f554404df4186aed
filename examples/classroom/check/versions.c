/* Chooses the nine functions among a submission's sources. Between two versions that differ, it does not guess. */
#include "check.h"

void leave_out(Build *build, Source *source, const char *why)
{
    source->role = LEFT_OUT;
    add_note(&build->notes, text_of("The file %s was left out, because %s", source->name, why));
}

static bool is_judged(const Build *build, const char *name)
{
    const Definition *freer = build->functions[FREE_TABLE];
    return is_one_of_the_nine(name) || (freer != NULL && strcmp(name, freer->name) == 0);
}

static int judged_in(const Build *build, const Source *source)
{
    int count = 0;
    for (const Definition *function = source->definitions; function != NULL; function = function->next)
        count += function->kind == FUNCTION && is_judged(build, function->name);
    return count;
}

/* `code` is all that the judged functions reach. A source that has some of those uses its own helpers. */
static bool is_helper_in_doubt(const Definition *one, const Definition *other, const char *code)
{
    for (const Definition *named = definitions_named(one->source, one->name); named != NULL; named = named->namesake)
        if (functions_in(named->source) > 0)
            return false;
    return !one->is_static && !other->is_static && mentions(code, one->name) && strcmp(one->body, other->body) != 0;
}

/* Returns a function that both sources define, and of which only one version can be tried, or NULL. */
static const Definition *shared_function(const Build *build, const Source *one, const Source *other, const char *code)
{
    for (const Definition *own = one->definitions; own != NULL; own = own->next) {
        const Definition *twin = own->kind == FUNCTION ? definition_of(other, own->name) : NULL;
        /* Two sources that include one header share its functions. */
        if (twin == NULL || (is_header(own->file) && strcmp(own->file, twin->file) == 0))
            continue;
        if (is_judged(build, own->name) || is_helper_in_doubt(own, twin, code))
            return own;
    }
    return NULL;
}

static const char *name_to_show(const Source *one, const Source *other, const Definition *shared)
{
    for (Function function = PRINT; function < FUNCTION_COUNT; function++) {
        const Definition *own = function_in(one, function), *twin = function_in(other, function);
        if (own != NULL && twin != NULL && strcmp(own->body, twin->body) != 0)
            return own->name;
    }
    return shared->name;
}

static bool keep_one(Build *build, Source *one, Source *other, const Definition *shared)
{
    if (one->is_named != other->is_named) {
        Source *named = one->is_named ? one : other;
        leave_out(build, named == one ? other : one, text_of("%s has %s too.", named->name, shared->name));
        return true;
    }
    bool other_covers = covers(other, one), one_covers = covers(one, other);
    int others_lead = judged_in(build, other) - judged_in(build, one);
    if (other_covers && others_lead <= 0) {
        leave_out(build, other, text_of("%s has the same functions.", one->name));
    } else if (one_covers && others_lead >= 0) {
        leave_out(build, one, text_of("%s has the same functions.", other->name));
    } else if (other_covers) {
        leave_out(build, one, text_of("%s has the same functions, and more.", other->name));
    } else if (one_covers) {
        leave_out(build, other, text_of("%s has the same functions, and more.", one->name));
    } else {
        return give_up(build->findings, UNREAD,
                       text_of("It has two versions that differ: both %s and %s define %s. To check one, name only "
                               "its file or its folder on the command line. If it is in an archive, unpack that first.",
                               one->name, other->name, name_to_show(one, other, shared)));
    }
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

/* Files that are merely beside an empty func1.c may be a classmate's. */
static bool has_work_of_its_own(Build *build)
{
    const Source *named = NULL, *neighbour = NULL;
    for (const Source *source = build->sources.items; source < end_of(build->sources); source++) {
        if (source->is_named && (named == NULL || functions_in(source) > 0))
            named = source;
        if (!source->is_named && functions_in(source) > 0)
            neighbour = source;
    }
    if (!build->submission->has_neighbours || named == NULL || functions_in(named) > 0 || neighbour == NULL)
        return true;
    return give_up(build->findings, UNREAD,
                   text_of("%s has none of the functions, but %s beside it has. If that is the same student's file, "
                           "name their folder on the command line.", named->name, neighbour->name));
}

bool choose_functions(Build *build)
{
    Sources sources = build->sources;
    if (!has_work_of_its_own(build))
        return false;
    take_functions(build);
    const char *names = build->functions[FREE_TABLE] != NULL ? build->functions[FREE_TABLE]->name : "";
    for (Function function = PRINT; function < FUNCTION_COUNT; function++)
        names = text_of("%s %s", names, name_of(function));
    const char *code = reach_of(sources, names);
    /* The named sources go first, since they may rule out two others that would be in doubt. */
    for (int named = 1; named >= 0; named--) {
        for (Source *one = sources.items; one < end_of(sources); one++) {
            for (Source *other = sources.items; other < end_of(sources) && one->is_named == named; other++) {
                if (one == other || one->role == LEFT_OUT || other->role == LEFT_OUT)
                    continue;
                const Definition *shared = shared_function(build, one, other, code);
                if (shared != NULL && !keep_one(build, one, other, shared))
                    return false;
            }
        }
    }
    take_functions(build);
    return true;
}
