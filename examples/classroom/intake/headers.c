/* Lets a source find its headers as it did on its author's computer. */
#include "steps.h"

#include <regex.h>

const char *next_include(const char *text, char wanted[256])
{
    char line[300];
    while ((text = strstr(text, "include")) != NULL) {
        snprintf(line, sizeof line, "%.*s", (int)sizeof line - 1, text++);
        if (sscanf(line, "include %1[<\"]", wanted) == 1 &&
            sscanf(strchr(line, *wanted) + 1, "%254[^>\"\n]", wanted + 1) == 1)
            return text;
    }
    return NULL;
}

/* Canvas calls a second upload func1-1.h, and adds a UUID from the eighth on. A browser makes "func1 (1).h". */
static bool is_uploads_ending(const char *ending)
{
    static regex_t pattern;
    static bool is_compiled;
    if (!is_compiled && regcomp(&pattern, "^(-[0-9]+|-[-0-9a-f]{36}| ?[(][0-9]+[)])*$", REG_EXTENDED | REG_NOSUB) != 0)
        fail("out of memory");
    is_compiled = true;
    return regexec(&pattern, ending, 0, NULL, 0) == 0;
}

/* Whether `header` is `wanted` with an upload's ending, or with the mark of the file that includes it. */
static bool is_renamed(const char *header, const char *wanted, const char *includer)
{
    const char *dot = strrchr(wanted, '.'), *headers_dot = strrchr(header, '.');
    if (dot == NULL || headers_dot == NULL || strcasecmp(dot, headers_dot) != 0)
        return false;
    for (const char *middle = header; middle + (dot - wanted) <= headers_dot; middle++) {
        bool starts_alike = strncmp(header, includer, (size_t)(middle - header)) == 0;
        if (!starts_alike || strncasecmp(middle, wanted, (size_t)(dot - wanted)) != 0)
            continue;
        const char *rest = middle + (dot - wanted), *ending = text_of("%.*s", (int)(headers_dot - rest), rest);
        if (is_uploads_ending(ending) || strstr(includer, text_of("%s.", ending)) != NULL)
            return true;
    }
    return false;
}

/* Nearness counts most, so that each of two versions gets its own header. It is 0 for a file that is not meant. */
static int likelihood(const File *file, const File *includer, const char *wanted)
{
    const char *name = last_part(file->name), *own = last_part(includer->name);
    size_t length = strlen(file->name), wanted_length = strlen(wanted);
    int points = 0;
    if (strcasecmp(name, last_part(wanted)) == 0)
        points = 2 + (strcmp(name, last_part(wanted)) == 0);
    else if (is_header(name) && is_renamed(name, last_part(wanted), own))
        points = 1;
    if (points == 0 || file == includer)
        return 0;
    if (length >= wanted_length && strcasecmp(file->name + length - wanted_length, wanted) == 0)
        points += 4;
    size_t same = 0;
    for (; file->name[same] == includer->name[same] && file->name + same < name; same++)
        points += file->name[same] == '/' ? 16 : 0;
    bool is_beside = file->name + same == name && includer->name + same == own;
    return points + (is_beside && wanted == last_part(wanted) ? 8 : 0);
}

const File *header_for(const File *files, const File *includer, const char *wanted, const File **rival)
{
    const File *best = NULL;
    int best_points = 0;
    wanted = with_slashes(wanted);
    for (const File *file = files; file != NULL; file = file->next) {
        int points = likelihood(file, includer, wanted);
        if (points > 0 && points == best_points)
            *rival = file;
        if (points > best_points) {
            best = file;
            best_points = points;
            *rival = NULL;
        }
    }
    return best;
}

static void make_link(const char *folder, const File *header, const char *name)
{
    const char *path = text_of("%s/%s", folder, name);
    make_way_for(path);
    if (symlink(text_of("%s/%s", folder, header->name), path) != 0)
        require_disk_space(); /* otherwise the name is taken, and the first link stays */
}

/* On Windows and macOS, <Stdio.h> finds stdio.h. */
static void forward_to_lower_case(const char *folder, const char *wanted)
{
    const char *lower = in_lower_case(with_slashes(wanted));
    if (strcmp(lower, wanted) != 0 && stays_inside(wanted) && strchr(wanted, '/') == NULL)
        write_file(text_of("%s/../lower/%s", folder, wanted), text_of("#line 1 \"%s\"\n#include <%s>\n", lower, lower));
}

/* A name in <> is served last, so that a student's time.h hides none of the system's. */
static const char *serve(const File *files, File *includer, const char *folder, const char *wanted, bool is_quoted)
{
    const char *beside = text_of("%s/%s", folder_in(includer->name), wanted);
    if (is_quoted && access(text_of("%s/%s", folder, beside), F_OK) == 0)
        return NULL;
    const File *rival = NULL, *header = header_for(files, includer, wanted, &rival);
    if (header == NULL)
        forward_to_lower_case(folder, wanted);
    else if (header->problem != NULL)
        return text_of("cannot be read: %s: %s", header->name, header->problem);
    else if (rival != NULL && strcmp(read_file(header->path), rival->problem ? "" : read_file(rival->path)) != 0)
        return text_of("has two versions of %s, which are %s and %s", wanted, header->name, rival->name);
    else if (!is_quoted && stays_inside(wanted))
        make_link(folder, header, text_of("../own/%s", wanted));
    else if (strcmp(wanted, last_part(header->name)) != 0 && stays_inside(beside) && wanted[0] != '/')
        make_link(folder, header, beside);
    if (header != NULL && is_quoted) {
        const char *its_folder = as_plain_path(folder_in(header->name));
        includer->search = text_of("%s -iquote %s", includer->search, as_shell_word(its_folder));
    }
    return NULL;
}

const char *serve_headers(File *files, const char *folder)
{
    const char *problem = NULL, *headers_search = "";
    char wanted[256];
    for (File *file = files; file != NULL && problem == NULL; file = file->next) {
        const char *text = file->problem == NULL ? read_file(file->path) : "";
        file->search = "";
        while (problem == NULL && (text = next_include(text, wanted)) != NULL)
            if ((*tally("served %s/%s/%s", folder, file->name, wanted))++ == 0)
                problem = serve(files, file, folder, wanted + 1, *wanted == '"');
        if (!file->is_compiled && strstr(headers_search, file->search) == NULL)
            headers_search = text_of("%s%s", headers_search, file->search);
    }
    for (File *file = files; file != NULL && problem == NULL; file = file->next)
        if (file->is_compiled)
            file->search = text_of("%s%s -idirafter ../own", file->search, headers_search);
    return problem;
}
