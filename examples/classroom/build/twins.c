/* Two sources that define the same one of the functions that count. Twins are two such sources that count as one. */
#include "steps.h"

/* A source that does not compile is still a version, or else its backup would stand in for it. */
bool defines(const Source *source, const char *name)
{
    return definition_of(source, name) != NULL ||
           (source->has_failed && seems_to_define(code_in(source->file->copy), name));
}

static int count_defined(const Source *source, Names names)
{
    int count = 0;
    for (Names name = names; *name != NULL; name++)
        count += defines(source, *name);
    return count;
}

static bool has_part(const Source *whole, const Source *part)
{
    if (whole == part || whole->role == LEFT_OUT || part->role == LEFT_OUT || !reads(whole, part->file))
        return false;
    for (const Definition *own = part->definitions; own != NULL; own = own->next)
        if (own->kind != TYPE && any_definition(whole, own->name) != NULL)
            return true;
    return whole->has_failed; /* otherwise the #include is under an #if that does not hold */
}

/* A main.c that includes func1.c and does not compile is no loss, as long as func1.c compiles in some other way. */
static bool is_spare(Sources sources, const Source *whole, const Source *part, Names names)
{
    bool compiles_elsewhere = !part->has_failed;
    for (const Source *other = sources.items; other < end_of(sources); other++)
        compiles_elsewhere |= !other->has_failed && has_part(other, part);
    return compiles_elsewhere && !seems_to_define_any(code_in(whole->file->copy), names) &&
           count_defined(part, names) > 0;
}

void join_included_sources(Sources sources, Names names)
{
    for (Source *whole = sources.items; whole < end_of(sources); whole++)
        for (const Source *part = sources.items; part < end_of(sources); part++)
            if (whole->has_failed && has_part(whole, part) && is_spare(sources, whole, part, names))
                leave_out(whole, text_of("it does not compile: %s", first_error(whole->messages)));
    for (Source *part = sources.items; part < end_of(sources); part++) {
        bool is_part = false;
        for (Source *whole = sources.items; whole < end_of(sources); whole++) {
            bool is_needed = !whole->has_failed || part->has_failed || count_defined(whole, names) > 0;
            if (has_part(whole, part) && is_needed) {
                whole->rank = part->rank > whole->rank ? part->rank : whole->rank;
                is_part = true;
            }
        }
        if (is_part)
            leave_out(part, NULL);
    }
}

/* Two sources that include one file share its functions, unless what comes before it changes them. */
static bool is_from_one_file(Source *one, Source *other, const char *name)
{
    const Definition *own = definition_of(one, name), *others = definition_of(other, name);
    const char *path = own != NULL ? realpath(text_of("%s/%s", one->folder, own->file), NULL) : NULL;
    const char *others_path = others != NULL ? realpath(text_of("%s/%s", one->folder, others->file), NULL) : NULL;
    return path != NULL && others_path != NULL && strcmp(path, others_path) == 0 && !differ_in(one, other, name);
}

/* Returns a function of which each has its own, and if possible one that differs; or NULL. */
static const char *shared_name(Source *one, Source *other, Names names)
{
    const char *shared = NULL;
    if (one == other || one->role != WANTED || other->role != WANTED || one->twin != NULL || other->twin != NULL)
        return NULL;
    for (const char *name; (name = *names) != NULL; names++) {
        if (!defines(one, name) || !defines(other, name) || is_from_one_file(one, other, name))
            continue;
        const Definition *own = definition_of(one, name), *others = definition_of(other, name);
        if (own != NULL && others != NULL && !are_alike(own->body, others->body))
            return name;
        shared = shared != NULL ? shared : name;
    }
    return shared;
}

/* The highest rank goes first, since it may rule out two others that would be in doubt. */
void leave_out_the_outranked(Sources sources, Names names)
{
    int top = 0;
    for (Source *source = sources.items; source < end_of(sources); source++) {
        top = source->rank > top ? source->rank : top;
        if (source->role != LEFT_OUT)
            source->role = count_defined(source, names) > 0 ? WANTED : HELPER;
    }
    for (int rank = top; rank > 0; rank--) {
        for (Source *named = sources.items; named < end_of(sources); named++) {
            for (Source *other = sources.items; other < end_of(sources) && named->rank == rank; other++) {
                const char *name = other->rank < rank ? shared_name(named, other, names) : NULL;
                if (name != NULL)
                    leave_out(other, text_of("%s has %s too.", named->name, name));
            }
        }
    }
}

/* Whether `whole` has a helper that the functions of `part` use, and that they could get from no third source. */
static bool has_more_helpers(Sources sources, const Source *whole, Source *part, Names names)
{
    const char *counted = as_words(names), *reach = reach_of((Sources){part, 1}, counted);
    for (const Definition *own = whole->definitions; own != NULL; own = own->next) {
        if (own->kind == TYPE || mentions(counted, own->name) || !mentions(reach, own->name) ||
            !mentions(part->symbols, own->name) || any_definition(part, own->name) != NULL)
            continue;
        bool is_elsewhere = false;
        for (const Source *third = sources.items; third < end_of(sources); third++)
            is_elsewhere |= third != whole && third->role != LEFT_OUT && any_definition(third, own->name) != NULL &&
                            (!own->is_static || covers(whole, third, NULL));
        if (!is_elsewhere)
            return true;
    }
    return false;
}

/* Of two that say the same, the one with more of the functions is kept, or else the one with less beside them. */
static bool make_twins(Sources sources, Source *one, Source *other, Names names)
{
    Source *whole = other, *part = one;
    if (one->has_failed || other->has_failed) {
        if (!have_same_files(one, other))
            return false;
    } else if (!covers(other, one, NULL)) {
        whole = one;
        part = other;
    }
    if (!one->has_failed && (!covers(whole, part, NULL) || has_more_helpers(sources, whole, part, names)))
        return false;
    bool has_more = count_defined(whole, names) > count_defined(part, names);
    Source *spare = has_more ? part : whole;
    spare->twin = has_more ? whole : part;
    spare->why_left_out = text_of("%s has the same functions%s.", spare->twin->name, has_more ? ", and more" : "");
    return true;
}

Doubt find_twins(Sources sources, Names names)
{
    for (Source *one = sources.items; one < end_of(sources); one++) {
        for (Source *other = one + 1; other < end_of(sources); other++) {
            const char *name = shared_name(one, other, names);
            if (name != NULL && !make_twins(sources, one, other, names))
                return (Doubt){{one->file, other->file}, name};
        }
    }
    return NO_DOUBT;
}
