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

const File *file_at(const File *files, const char *path)
{
    char *real = realpath(path, NULL);
    const File *file = real != NULL ? files : NULL;
    while (file != NULL && (file->copy == NULL || strcmp(file->copy, real) != 0))
        file = file->next;
    free(real);
    return file;
}

void leave_out(Source *source, const char *why)
{
    source->role = LEFT_OUT;
    source->why_left_out = why;
}

bool lie_together(const File *one, const File *other)
{
    size_t length = (size_t)(last_part(one->name) - one->name);
    return last_part(other->name) == other->name + length && strncmp(one->name, other->name, length) == 0;
}

char *files_judged(const Work *work, Sources sources)
{
    char *names = text_of("%s", "");
    for (const File *file = work->files; file != NULL; file = file->next) {
        bool is_read = false;
        for (const Source *source = sources.items; source < end_of(sources); source++)
            is_read |= is_linked(source) && reads(source, file);
        if (!is_read)
            continue;
        char *before = names;
        names = text_of("%s%s%s", before, before[0] != '\0' ? "; " : "", shown_name(file));
        free(before);
    }
    return names;
}
