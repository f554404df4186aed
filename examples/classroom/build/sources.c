/* The sources of one private folder. */
#include "build.h"

static const char *shown_name(const File *file)
{
    return as_plain_path(strncmp(file->name, "./", 2) == 0 ? file->name + 2 : file->name);
}

Sources sources_of(Work work)
{
    Sources sources = {allocate_zeros(MOST_SOURCES, sizeof(Source)), 0};
    const char *folder = text_of("%s" PRIVATE_FOLDER, work.folder);
    void **by_name = allocate_zeros(1, sizeof *by_name);
    for (const File *file = work.files; file != NULL; file = file->next) {
        const char *object = text_of("%s/%d.o", work.folder, file->number);
        if (file->is_compiled)
            sources.items[sources.count++] =
                (Source){shown_name(file), folder, file, file->search, object, .by_name = by_name};
    }
    return sources;
}

char *files_judged(Work work, Sources sources)
{
    char *names = text_of("%s", "");
    for (const File *file = work.files; file != NULL; file = file->next) {
        bool is_read = false;
        for (const Source *source = sources.items; source < end_of(sources); source++)
            is_read |= source->role != LEFT_OUT && file->is_read_by[source->file->number];
        if (!is_read)
            continue;
        char *before = names;
        names = text_of("%s%s%s", before, before[0] != '\0' ? "; " : "", shown_name(file));
        free(before);
    }
    return names;
}
