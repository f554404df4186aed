/* Which source a needed function or variable comes from. The objects tell the needs, as a local name looks alike. */
#include "steps.h"

#include <ctype.h>

/* A name that a source uses or defines. Its symbol is the same, except in C++ and on macOS. */
typedef struct Need {
    const Source *source;
    const char *symbol, *name;
} Need;

static bool is_unset(const Definition *definition)
{
    return definition != NULL && definition->kind == UNSET_VARIABLE;
}

static bool is_declaration(const Definition *definition)
{
    return is_unset(definition) && is_header(definition->file);
}

static bool offers(const Source *source, Need need)
{
    const Definition *definition = any_definition(source, need.name);
    const char *line = text_of(" %s\n", need.symbol);
    if (source->role == LEFT_OUT)
        return false;
    if (source->has_failed)
        return definition != NULL ? !definition->is_static && !is_declaration(definition) : defines(source, need.name);
    for (const char *found = source->symbols; (found = strstr(found, line)) != NULL; found++)
        if (strchr("TDBCRGS", found[-1]) != NULL && found[-2] == ' ')
            return true;
    return false;
}

static bool is_beside(const Source *source, Need need)
{
    return strcmp(folder_in(source->name), folder_in(need.source->name)) == 0;
}

/* The first step that tells two offers apart decides. `int n;` in a header yields to any, and elsewhere to a value. */
static bool goes_before(const Source *one, const Source *other, Need need)
{
    const Definition *own = any_definition(one, need.name), *others = any_definition(other, need.name);
    if (is_declaration(own) != is_declaration(others))
        return is_declaration(others);
    if ((one == need.source && !is_unset(own)) || (other == need.source && !is_unset(others)))
        return one == need.source;
    if (one->rank != other->rank && is_unset(own) == is_unset(others))
        return one->rank > other->rank;
    if (one->file->upload == other->file->upload && is_beside(one, need) != is_beside(other, need))
        return is_beside(one, need);
    if (is_unset(own) != is_unset(others))
        return is_unset(others);
    return one == need.source;
}

static bool differs(Source *other, Source *meant, const char *name)
{
    if (original_of(other) == original_of(meant))
        return false;
    if (other->has_failed || meant->has_failed)
        return !have_same_files(other, meant);
    bool only_yields = is_unset(any_definition(other, name)) && !is_unset(any_definition(meant, name));
    return !only_yields && differ_in(other, meant, name);
}

/* *meant gets the source that meets the need, or NULL if none does. */
static Doubt choose(Sources sources, Need need, Source **meant)
{
    for (Source *source = sources.items; source < end_of(sources); source++)
        if (offers(source, need) && (*meant == NULL || goes_before(source, *meant, need)))
            *meant = source;
    for (Source *other = sources.items; other < end_of(sources); other++) {
        if (!offers(other, need) || !differs(other, *meant, need.name))
            continue;
        /* A file that does not compile may be a leftover, wherever it lies. */
        bool may_be_a_leftover = (*meant)->has_failed && (*meant)->rank <= other->rank;
        if (may_be_a_leftover || !goes_before(*meant, other, need))
            return (Doubt){{other->file, (*meant)->file}, need.name};
        other->outdone_by = *meant;
        other->outdone_in = need.name;
    }
    return NO_DOUBT;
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

static Doubt meet_needs(Sources sources, const Source *source, const char *code)
{
    char kind, symbol[400], *rest = text_of("%s", source->symbols);
    Doubt doubt = NO_DOUBT;
    for (const char *line; !is_doubt(doubt) && (line = strsep(&rest, "\n")) != NULL;) {
        if (sscanf(line, line[0] == ' ' ? " %c %399[^\n]" : "%*s %c %399[^\n]", &kind, symbol) != 2 || islower(kind))
            continue;
        Need need = {source, symbol, name_in(symbol, code)};
        Source *meant = NULL;
        if (need.name != NULL)
            doubt = choose(sources, need, &meant);
        if (!is_doubt(doubt) && meant != NULL && meant->role == HELPER) {
            meant->role = NEEDED;
            doubt = meet_needs(sources, meant, code);
        }
    }
    return doubt;
}

Doubt find_helpers(Sources sources, Names names)
{
    const char *code = reach_of(sources, as_words(names));
    Doubt doubt = NO_DOUBT;
    for (Source *source = sources.items; source < end_of(sources); source++)
        source->outdone_by = NULL;
    for (const Source *source = sources.items; source < end_of(sources) && !is_doubt(doubt); source++)
        if (source->role == WANTED)
            doubt = meet_needs(sources, source, code);
    /* The linker takes one definition for all, so a source cannot be needed for one name and lose on another. */
    for (const Source *source = sources.items; source < end_of(sources) && !is_doubt(doubt); source++)
        if (source->outdone_by != NULL && source->role != HELPER)
            doubt = (Doubt){{source->file, source->outdone_by->file}, source->outdone_in};
    return doubt;
}
