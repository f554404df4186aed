/* Tells which file an #include means. */
#include "steps.h"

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

File *header_for(File *files, const File *includer, const char *wanted, const File **rival)
{
    File *best = NULL;
    int best_points = 0;
    for (File *file = files; file != NULL; file = file->next) {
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

bool is_the_assignments(const char *wanted, Intake intake)
{
    return intake.stem != NULL && strcasecmp(last_part(wanted), text_of("%s.h", intake.stem)) == 0;
}

/* A helper's header does not, and nor does one that is included under its own name. */
File *header_by_stem(File *files, const File *includer, Intake intake)
{
    const char *name = text_of("%s.h", without_ending(includer->name)), *code = code_in(includer->copy);
    bool is_helper = true;
    for (const char *const *function = intake.functions; *function != NULL; function++)
        is_helper &= !seems_to_define(code, *function);
    for (File *file = files; file != NULL && !is_helper && !strcasestr(code, last_part(name)); file = file->next)
        if (strcasecmp(file->name, name) == 0)
            return file;
    return NULL;
}
