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

/* Returns a function that both sources define, and of which only one version can be tried, or NULL. */
static const Definition *shared_function(const Build *build, const Source *one, const Source *other)
{
    for (const Definition *own = one->definitions; own != NULL; own = own->next) {
        const Definition *twin = own->kind == FUNCTION ? definition_of(other, own->name) : NULL;
        /* Two sources that include one header share its functions. */
        if (twin == NULL || (is_header(own->file) && strcmp(own->file, twin->file) == 0))
            continue;
        if (is_judged(build, own->name))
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

static bool stop_at(Build *build, const char *doubt, const char *advice)
{
    return give_up(build->findings, UNREAD,
                   text_of("It has two versions that differ: %s. %s%s.", doubt, advice, build->submission->if_a_class));
}

static bool keep_one(Build *build, Source *one, Source *other, const Definition *shared)
{
    if (one->file->is_named != other->file->is_named) {
        Source *named = one->file->is_named ? one : other;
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
        return stop_at(build, doubt_between(one, other, name_to_show(one, other, shared)),
                       "To check one, name only its file or its folder on the command line. If it is in an archive, "
                       "unpack that first");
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
        if (source->file->is_named && (named == NULL || functions_in(source) > 0))
            named = source;
        if (!source->file->is_named && functions_in(source) > 0)
            neighbour = source;
    }
    if (build->submission->proof != BY_FOLDER || named == NULL || functions_in(named) > 0 || neighbour == NULL)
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
    /* The named sources go first, since they may rule out two others that would be in doubt. */
    for (int named = 1; named >= 0; named--) {
        for (Source *one = sources.items; one < end_of(sources); one++) {
            for (Source *other = sources.items; other < end_of(sources) && one->file->is_named == named; other++) {
                if (one == other || one->role == LEFT_OUT || other->role == LEFT_OUT)
                    continue;
                const Definition *shared = shared_function(build, one, other);
                if (shared != NULL && !keep_one(build, one, other, shared))
                    return false;
            }
        }
    }
    take_functions(build);
    return true;
}

bool choose_helpers(Build *build)
{
    const char *doubt = choose_versions(build->sources, judged_names(build));
    if (doubt != NULL)
        return stop_at(build, doubt, "Take away the one that is not meant");
    for (Source *source = build->sources.items; source < end_of(build->sources); source++)
        if (source->outdone_by != NULL && !source->has_failed)
            leave_out(build, source,
                      text_of("%s has the %s that is meant.", source->outdone_by->name, source->outdone_in));
    return true;
}
