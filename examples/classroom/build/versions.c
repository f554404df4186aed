/*
 * Where a function or a variable that is needed has definitions that differ, the one in the folder of the source that
 * needs it is meant. Failing that, nothing is guessed. The objects tell what is needed, since a local name looks alike.
 */
#include "steps.h"

#include <ctype.h>

/* A name that a source uses or defines. Its symbol is the same, except in C++ and on macOS. */
typedef struct Need {
    const Source *source;
    const char *symbol, *name;
} Need;

static const Definition *any_definition(const Source *source, const char *name)
{
    const Definition *named = definition_of(source, name);
    for (const Definition *other = definitions_named(source, name); other && !named; other = other->namesake)
        if (other->source == source && other->kind == UNSET_VARIABLE)
            named = other;
    return named;
}

static bool is_unset(const Definition *definition)
{
    return definition != NULL && definition->kind == UNSET_VARIABLE;
}

/* A source that does not compile counts too, or else its backup would stand in for it. */
static bool offers(const Source *source, Need need)
{
    const Definition *definition = any_definition(source, need.name);
    const char *line = text_of(" %s\n", need.symbol);
    if (source->has_failed && definition != NULL)
        return !definition->is_static;
    if (source->has_failed)
        return seems_to_define(code_in(source->file->copy), need.name);
    for (const char *found = source->symbols; found != NULL && (found = strstr(found, line)) != NULL; found++)
        if (strchr("TDBCRGS", found[-1]) != NULL && found[-2] == ' ')
            return true;
    return false;
}

/* `int n;` yields to an `int n = 5;` beside it. In a header it is only a declaration, and yields to any. */
static int claim_of(const Source *source, Need need)
{
    const Definition *definition = any_definition(source, need.name);
    if (!offers(source, need))
        return 0;
    bool is_declaration = is_unset(definition) && is_header(definition->file);
    bool is_beside = strcmp(folder_in(source->name), folder_in(need.source->name)) == 0;
    return 1 + 8 * !is_declaration + 4 * is_beside + 2 * !is_unset(definition) + (source == need.source);
}

/* A definition, with all that it uses in its own source. */
static const char *version_of(Source *source, const Definition *definition)
{
    return text_of("(%s)%s", definition->parameters, reach_of((Sources){source, 1}, definition->name));
}

static bool differs(Source *other, Source *meant, const char *name)
{
    const Definition *others = any_definition(other, name), *own = any_definition(meant, name);
    if (others == NULL || own == NULL) /* as for a member of a class */
        return other->text == NULL || meant->text == NULL || !covers(other, meant) || !covers(meant, other);
    return (!is_unset(others) || is_unset(own)) && !are_alike(version_of(other, others), version_of(meant, own));
}

const char *doubt_between(const Source *one, const Source *other, const char *name)
{
    if (one > other)
        return doubt_between(other, one, name);
    return text_of("both %s and %s define %s", one->name, other->name, name);
}

/* *meant gets the source that meets the need, or NULL if none does. */
static const char *choose(Sources sources, Need need, Source **meant)
{
    int claims[MOST_SOURCES], best = 0;
    for (int i = 0; i < sources.count; i++) {
        claims[i] = claim_of(&sources.items[i], need);
        if (claims[i] > best && !sources.items[i].has_failed) {
            best = claims[i];
            *meant = &sources.items[i];
        }
    }
    for (int i = 0; i < sources.count && best > 0; i++) {
        Source *other = &sources.items[i];
        if (claims[i] == 0 || other == *meant || !differs(other, *meant, need.name))
            continue;
        if (claims[i] >= best)
            return doubt_between(other, *meant, need.name);
        other->outdone_by = *meant;
        other->outdone_in = need.name;
    }
    return NULL;
}

/* The last word before the parameters, if `code` has it. */
static const char *name_in(const char *symbol, const char *code)
{
    const char *end = symbol + strcspn(symbol, "(["), *start = end;
    while (start > symbol && is_in_word(start[-1]))
        start--;
    const char *name = text_of("%.*s", (int)(end - start), start);
    if (name[0] == '_' && !mentions(code, name)) /* as on macOS */
        name++;
    return mentions(code, name) && strcmp(name, "main") != 0 ? name : NULL;
}

static const char *meet_needs(Sources sources, const Source *source, const char *code)
{
    char kind, symbol[400];
    const char *doubt = NULL;
    for (char *line, *rest = text_of("%s", source->symbols); doubt == NULL && (line = strsep(&rest, "\n")) != NULL;) {
        if (sscanf(line, line[0] == ' ' ? " %c %399[^\n]" : "%*s %c %399[^\n]", &kind, symbol) != 2 || islower(kind))
            continue;
        Need need = {source, symbol, name_in(symbol, code)};
        Source *meant = NULL;
        if (need.name != NULL)
            doubt = choose(sources, need, &meant);
        if (doubt == NULL && meant != NULL && meant->role == HELPER) {
            meant->role = NEEDED;
            doubt = meet_needs(sources, meant, code);
        }
    }
    return doubt;
}

const char *choose_versions(Sources sources, const char *names)
{
    if (sources.count < 2)
        return NULL;
    const char *code = reach_of(sources, names), *doubt = NULL;
    for (Source *source = sources.items; source < end_of(sources); source++)
        source->symbols = source->role != LEFT_OUT ? symbols_of(source) : NULL;
    for (const Source *source = sources.items; source < end_of(sources) && doubt == NULL; source++)
        if (source->role == WANTED)
            doubt = meet_needs(sources, source, code);
    /* The linker takes one definition for all, so a source cannot be needed for one name and lose on another. */
    for (Source *source = sources.items; source < end_of(sources) && doubt == NULL; source++) {
        if (source->outdone_by != NULL && (source->role == WANTED || source->role == NEEDED))
            doubt = doubt_between(source, source->outdone_by, source->outdone_in);
        else if (source->outdone_by != NULL)
            source->role = LEFT_OUT;
    }
    return doubt;
}
