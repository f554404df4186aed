/* Finds the C files and the headers of one student. */
#include "common.h"

#include <dirent.h>
#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <strings.h>
#include <sys/stat.h>

static char *folder_of(const char *path)
{
    return text_of("%s", dirname(text_of("%s", path)));
}

/* Equal for two names of one thing. A link with a name of its own counts as a copy. */
static char *identity(const char *name)
{
    char *last = text_of("%s", basename(text_of("%s", name)));
    bool is_dots = strcmp(last, ".") == 0 || strcmp(last, "..") == 0;
    char *real = realpath(is_dots ? name : folder_of(name), NULL);
    return real == NULL ? text_of("%s", name) : is_dots ? real : text_of("%s/%s", real, last);
}

static int by_name(const void *one, const void *other)
{
    return strcmp(*(char *const *)one, *(char *const *)other);
}

int keep_distinct(char **names, int count)
{
    char **identities = allocate_zeros((size_t)count + 1, sizeof *identities);
    int kept = 0;
    for (int i = 0; i < count; i++) {
        for (size_t length = strlen(names[i]); length > 1 && names[i][length - 1] == '/'; length--)
            names[i] = text_of("%.*s", (int)length - 1, names[i]);
        names[i] = names[i][0] != '\0' ? as_plain_path(names[i]) : names[i];
    }
    qsort(names, (size_t)count, sizeof *names, by_name);
    for (int i = 0; i < count; i++) {
        int same = 0;
        identities[kept] = identity(names[i]);
        while (strcmp(identities[same], identities[kept]) != 0)
            same++;
        if (same == kept)
            names[kept++] = names[i];
        else if (strlen(names[i]) < strlen(names[same]))
            names[same] = names[i];
    }
    qsort(names, (size_t)kept, sizeof *names, by_name);
    return kept;
}

static void add(Sources *list, const char *path, int depth)
{
    list->items = realloc(list->items, ((size_t)list->count + 1) * sizeof(Source));
    if (list->items == NULL)
        fail("out of memory");
    int place = list->count++;
    for (; place > 0 && list->items[place - 1].depth > depth; place--)
        list->items[place] = list->items[place - 1];
    list->items[place] = (Source){.path = path, .depth = depth};
}

/* Hidden names are skipped, since macOS adds a ._func1.c that is no C. Returns the path that cannot be read, if any. */
static const char *collect(const char *folder, int depth, bool descends, Sources *sources, Sources *headers)
{
    struct dirent **names;
    int count = scandir(folder, &names, NULL, alphasort);
    const char *unreadable = count < 0 ? folder : NULL;
    for (int i = 0; i < count && unreadable == NULL; i++) {
        const char *name = names[i]->d_name, *ending = strrchr(name, '.'), *path = text_of("%s/%s", folder, name);
        Sources *list = !ending                     ? NULL
                        : !strcasecmp(ending, ".c") ? sources
                        : !strcasecmp(ending, ".h") ? headers
                                                    : NULL;
        struct stat status;
        if (name[0] == '.' || lstat(path, &status) != 0)
            continue;
        if (S_ISDIR(status.st_mode) && descends)
            unreadable = collect(path, depth + 1, true, sources, headers);
        else if (list != NULL && stat(path, &status) == 0 && S_ISREG(status.st_mode))
            add(list, path, depth), unreadable = list == sources && access(path, R_OK) != 0 ? path : NULL;
    }
    return unreadable;
}

/* On Windows and macOS, #include "Func1.h" finds func1.h. A link in `work` makes it do so everywhere. */
static void link_other_spellings(const Source *file, Sources headers, const char *work)
{
    for (const char *text = read_file(file->path); (text = strstr(text, "include")) != NULL;) {
        char wanted[256];
        const Source *match = NULL;
        if (sscanf(text++, "include \"%255[^\"/\n]", wanted) != 1)
            continue;
        for (const Source *header = headers.items; header < headers.items + headers.count; header++) {
            const char *name = strrchr(header->path, '/') + 1;
            if (strcmp(name, wanted) == 0 || (match == NULL && strcasecmp(name, wanted) == 0))
                match = header;
        }
        if (match != NULL && strcmp(strrchr(match->path, '/') + 1, wanted) != 0)
            make_link(match->path, text_of("%s/%s", work, wanted));
    }
}

const char *find_sources(Sources *sources, const char *name, bool with_neighbours, const char *work)
{
    char here[PATH_MAX];
    const char *path = name[0] == '/' || !getcwd(here, sizeof here) ? name : text_of("%s/%s", here, name);
    const char *unreadable = NULL;
    struct stat status;
    Sources headers = {0}, ignored = {0};
    make_folder(work);
    if (stat(name, &status) != 0 || access(name, R_OK) != 0)
        return strerror(errno);
    *sources = (Sources){.is_folder = S_ISDIR(status.st_mode)};
    if (sources->is_folder)
        unreadable = collect(path, 0, true, sources, &headers);
    else if (!S_ISREG(status.st_mode))
        return "it is neither an ordinary file nor a folder";
    else if (with_neighbours)
        unreadable = collect(folder_of(path), 0, false, sources, &headers);
    else
        add(sources, path, 0), collect(folder_of(path), 0, false, &ignored, &headers);
    if (unreadable != NULL)
        return with_real_names(text_of("%s: %s", unreadable, strerror(errno)));

    /* These links serve #include <func1.h>. The system's headers come first, so a student's time.h hides none. */
    const char *links = text_of("%s/headers", work), *search = text_of(" -idirafter %s ", as_shell_word(links));
    make_folder(links);
    for (int i = 0; i < headers.count; i++) {
        const char *header = headers.items[i].path, *option = text_of(" -iquote %s ", as_shell_word(folder_of(header)));
        search = strstr(search, option) != NULL ? search : text_of("%s%s", search, option);
        make_link(header, text_of("%s%s", links, strrchr(header, '/')));
        link_other_spellings(&headers.items[i], headers, work);
    }
    for (int i = 0; i < sources->count; i++) {
        Source *source = &sources->items[i];
        const char *real = realpath(source->path, NULL);
        source->link = text_of("%s/%d.c", work, i);
        source->object = text_of("%s/%d.o", work, i);
        source->search =
            text_of("-iquote %s -iquote %s %s -iquote %s", as_shell_word(folder_of(source->path)),
                    as_shell_word(folder_of(real != NULL ? real : source->path)), search, as_shell_word(work));
        make_link(source->path, source->link);
        link_other_spellings(source, headers, work);
    }
    return NULL;
}
