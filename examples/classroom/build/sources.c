/* The sources of one private folder. */
#include "build.h"

Sources sources_of(const File *files, const char *work)
{
    Sources sources = {allocate_zeros(MOST_SOURCES, sizeof(Source)), 0};
    void **by_name = allocate_zeros(1, sizeof *by_name);
    for (const File *file = files; file != NULL; file = file->next) {
        const char *name = strncmp(file->name, "./", 2) == 0 ? file->name + 2 : file->name;
        const char *folder = text_of("%s" PRIVATE_FOLDER, work), *object = text_of("%s/%d.o", work, sources.count);
        if (file->is_compiled)
            sources.items[sources.count++] =
                (Source){as_plain_path(name), folder, file->is_named, file->search, object, .by_name = by_name};
    }
    return sources;
}
