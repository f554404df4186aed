/* The sources of one private folder, and the files that each reads. */
#include "steps.h"

const char *shown_name(const File *file)
{
    return as_plain_path(strncmp(file->name, "./", 2) == 0 ? file->name + 2 : file->name);
}

void add_use(Use **list, Use use)
{
    use.next = *list;
    *list = memcpy(allocate_zeros(1, sizeof use), &use, sizeof use);
}

bool reads(const Source *source, const File *file)
{
    for (const Use *use = source->uses; use != NULL; use = use->next)
        if (use->file == file)
            return true;
    return false;
}

void leave_out(Source *source, const char *why)
{
    source->role = LEFT_OUT;
    source->why_left_out = why;
}

const Source *original_of(const Source *source)
{
    return source->twin != NULL ? original_of(source->twin) : source;
}

char *files_judged(const Work *work, Sources sources)
{
    char *names = text_of("%s", "");
    for (const File *file = work->files; file != NULL; file = file->next) {
        bool is_read = false;
        for (const Source *source = sources.items; source < end_of(sources); source++)
            is_read |= source->role != LEFT_OUT && reads(source, file);
        if (!is_read)
            continue;
        char *before = names;
        names = text_of("%s%s%s", before, before[0] != '\0' ? "; " : "", shown_name(file));
        free(before);
    }
    return names;
}
