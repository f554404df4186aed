/* Finds the sources and the headers of one student. */
#include "common.h"

#include <dirent.h>
#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <strings.h>
#include <sys/stat.h>

char *folder_in(const char *path)
{
    return text_of("%s", dirname(text_of("%s", path)));
}

const char *last_part(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

static bool ends_in(const char *path, const char *ending)
{
    const char *dot = strrchr(path, '.');
    return dot != NULL && strcasecmp(dot, ending) == 0;
}

bool is_c(const char *path)
{
    return ends_in(path, ".c");
}

bool is_cpp(const char *path)
{
    return ends_in(path, ".cpp") || ends_in(path, ".cc") || ends_in(path, ".cxx");
}

/* Equal for two names of one thing. A link with a name of its own counts as a copy. */
static char *identity(const char *name)
{
    char *last = text_of("%s", basename(text_of("%s", name)));
    bool is_dots = strcmp(last, ".") == 0 || strcmp(last, "..") == 0;
    char *real = realpath(is_dots ? name : folder_in(name), NULL);
    if (real == NULL)
        return text_of("%s", name);
    return is_dots ? real : text_of("%s/%s", real, last);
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
    list->items[place] = (Source){.path = path, .name = last_part(path), .is_cpp = is_cpp(path), .depth = depth};
}

/* Returns NULL for an ordinary file or a folder that may be read. A compiler would wait for ever on a FIFO. */
static const char *why_unreadable(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 && errno == ENOENT && lstat(path, &status) == 0)
        return "it is a link to something that does not exist";
    if (stat(path, &status) != 0 || access(path, S_ISDIR(status.st_mode) ? R_OK | X_OK : R_OK) != 0)
        return strerror(errno);
    return S_ISREG(status.st_mode) || S_ISDIR(status.st_mode) ? NULL : "it is neither an ordinary file nor a folder";
}

bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static const char *complaint_about(const char *path)
{
    return with_real_names(text_of("%s: %s", path, why_unreadable(path)));
}

typedef struct Finds {
    Sources sources, headers, unreadable;
    const char *problem;
} Finds;

static void collect_file(const char *path, int depth, bool takes_cpp, Finds *finds)
{
    bool is_source = is_c(path) || (takes_cpp && is_cpp(path));
    bool is_header = ends_in(path, ".h") || ends_in(path, ".hpp");
    struct stat status;
    if (why_unreadable(path) != NULL) {
        add(&finds->unreadable, path, depth);
        if (is_source || is_header)
            finds->sources.unreadable_code = complaint_about(path);
        if (is_source && stat(path, &status) == 0 && S_ISREG(status.st_mode))
            finds->problem = complaint_about(path);
    } else if (is_source || is_header) {
        add(is_source ? &finds->sources : &finds->headers, path, depth);
    } else if (finds->sources.other_file == NULL) {
        finds->sources.other_file = last_part(path);
    }
}

/* Hidden names are skipped, since macOS adds a ._func1.c that is no C. */
static void collect(const char *folder, int depth, bool descends, bool takes_cpp, Finds *finds)
{
    struct dirent **names;
    int count = why_unreadable(folder) == NULL ? scandir(folder, &names, NULL, alphasort) : NONE;
    if (count < 0)
        finds->problem = complaint_about(folder);
    for (int i = 0; i < count; i++) {
        const char *path = text_of("%s/%s", folder, names[i]->d_name);
        struct stat status;
        if (names[i]->d_name[0] == '.' || lstat(path, &status) != 0)
            continue;
        if (!S_ISDIR(status.st_mode))
            collect_file(path, depth, takes_cpp, finds);
        else if (descends)
            collect(path, depth + 1, true, takes_cpp, finds);
    }
}

const char *find_sources(Sources *sources, const char *name, Looking looking, const char *work)
{
    char here[PATH_MAX];
    if (getcwd(here, sizeof here) == NULL)
        fail("cannot name the files: %s", strerror(errno));
    const char *path = name[0] == '/' ? name : text_of("%s/%s", here, name);
    Finds finds = {0}, stand_ins = {0};
    make_folder(work);
    if (why_unreadable(name) != NULL)
        return why_unreadable(name);
    bool is_file = !is_folder(name), may_be_shared = is_file && !looking.with_neighbours;
    collect(is_file ? folder_in(path) : path, 0, !is_file, looking.takes_cpp, &finds);
    if (may_be_shared) { /* the other sources may be classmates' */
        finds = (Finds){.headers = finds.headers, .unreadable = finds.unreadable};
        add(&finds.sources, path, 0);
        finds.sources.items->is_cpp &= looking.takes_cpp;
    }
    if (looking.own_mark && (may_be_shared || !header_called(finds.headers, text_of("%s.h", looking.own_mark)))) {
        for (const Source *source = finds.sources.items; source < end_of(finds.sources); source++) {
            restore_names(finds.headers, source->name, looking.own_mark);
            restore_names(finds.unreadable, source->name, looking.own_mark);
        }
    }
    for (const Source *file = finds.unreadable.items; file < end_of(finds.unreadable); file++)
        if (includes(finds.sources, file) || includes(finds.headers, file))
            return complaint_about(file->path);
    if (looking.stand_ins != NULL)
        collect(text_of("%s/%s", here, looking.stand_ins), 0, false, false, &stand_ins);
    *sources = finds.sources;
    sources->is_folder = !is_file;
    for (int i = 0; i < sources->count; i++) {
        sources->items[i].link = text_of("%s/%d.c", work, i);
        sources->items[i].object = text_of("%s/%d.o", work, i);
        make_link(sources->items[i].path, sources->items[i].link);
    }
    serve_headers(*sources, finds.headers, stand_ins.headers, work);
    return finds.problem;
}
