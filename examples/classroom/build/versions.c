/* The one rule on versions, which docs/files.md states. A version is a source with all that it reaches. */
#include "steps.h"

/* A twin has been compared with all that it reads. */
static bool is_read_by_a_twin(Sources sources, const Source *source, const File *file)
{
    for (const Source *other = sources.items; other < end_of(sources); other++)
        if (original_of(other) == original_of(source) && reads(other, file))
            return true;
    return false;
}

static Doubt find_rival(const Work *work, Sources sources)
{
    for (const Source *source = sources.items; source < end_of(sources); source++) {
        bool is_used = source->role == WANTED || source->role == NEEDED;
        for (const Use *use = is_used ? source->uses : NULL; use != NULL; use = use->next) {
            const File *file = use->file->upload == NONE ? work->submission->loose : work->files;
            for (; file != NULL; file = file->next)
                if (is_rival(file, use) && !is_read_by_a_twin(sources, source, file))
                    return (Doubt){{use->file, file}, NULL};
        }
    }
    return NO_DOUBT;
}

/* Each function then comes from the first source that has it. */
static void leave_out_twins(Sources sources, Names names)
{
    for (Source *source = sources.items; source < end_of(sources); source++)
        source->role = source->role == LEFT_OUT || source->twin != NULL ? LEFT_OUT : HELPER;
    for (Names name = names; *name != NULL; name++) {
        Source *source = sources.items;
        while (source < end_of(sources) && (source->role == LEFT_OUT || !defines(source, *name)))
            source++;
        if (source < end_of(sources))
            source->role = WANTED;
    }
}

Doubt choose_versions(const Work *work, Sources sources, Names names)
{
    if (sources.count < 2)
        return find_rival(work, sources);
    for (Source *source = sources.items; source < end_of(sources); source++)
        source->symbols = source->role != LEFT_OUT && !source->has_failed ? symbols_of(source) : "";
    join_included_sources(sources, names);
    leave_out_the_outranked(sources, names);
    Doubt doubt = find_twins(sources, names);
    /* Twins are one version only if their helpers and headers agree too, so each first looks for its own. */
    if (!is_doubt(doubt))
        doubt = find_helpers(sources, names);
    if (!is_doubt(doubt))
        doubt = find_rival(work, sources);
    if (is_doubt(doubt))
        return doubt;
    leave_out_twins(sources, names);
    doubt = find_helpers(sources, names);
    for (Source *source = sources.items; source < end_of(sources); source++)
        if (source->role == HELPER && source->outdone_by != NULL)
            leave_out(source, text_of("%s has the %s that is meant.", source->outdone_by->name, source->outdone_in));
    return doubt;
}
