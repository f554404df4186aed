/* Puts AddressSanitizer's reports into a beginner's words. */
#include "steps.h"

#define VARIABLE "the variable '%s'"

static const struct {
    const char *sign;
    Ending ending;
    const char *meaning;
} KINDS[] = {
    {"heap-buffer-overflow", BAD_ACCESS, "went outside a block from malloc"},
    {"heap-use-after-free", BAD_ACCESS, "used a block after it was freed"},
    {"stack-use-after", BAD_ACCESS, "used a local variable that no longer exists"},
    {"-buffer-", BAD_ACCESS, OVERRUN},
    {"-param-overlap", BAD_ACCESS, "copied between places that overlap, which only memmove may do"},
    {"double-free", CRASHED, "freed a block twice"},
    {"bad-free", CRASHED, "freed something that is not a block from malloc"},
    {"dealloc-mismatch", CRASHED, "freed a block the wrong way (new needs delete, new[] delete[], and malloc free)"},
    {"allocation-size-too-big", CRASHED, "asked new for more memory than there is"},
    {"out-of-memory", CRASHED, "asked new for more memory than there is"},
    {"stack-overflow", CRASHED, "crashed because the stack was full"},
    {"the zero page", CRASHED, "crashed by following a NULL pointer"},
    {"SEGV", CRASHED, "crashed by following a bad pointer"},
    {"FPE", CRASHED, "crashed by dividing by zero"},
    {"ABRT", CRASHED, "crashed (Aborted)"},
    {"ILL", CRASHED, "crashed (Illegal instruction)"},
    {"BUS", CRASHED, "crashed (Bus error)"},
    {"", BAD_ACCESS, "made a bad access to memory"},
};

char *without_sanitizers_line(char *output)
{
    char *line = strstr(output, "AddressSanitizer:DEADLYSIGNAL");
    if (line != NULL)
        *line = '\0';
    return output;
}

/* Returns the name that the student gave a frame's file, or NULL if it is not in the private folder. */
static const char *students_name(const char *file, const char *folder)
{
    if (strchr(file, '/') == NULL) /* on macOS a frame has only the file's name */
        return is_source(file) || strcmp(file + strcspn(file, "."), ".h") == 0 ? file : NULL;
    const char *real = realpath(file[0] == '/' ? file : text_of("%s%s", folder, file), NULL);
    if (real == NULL || strncmp(real, folder, strlen(folder)) != 0)
        return NULL;
    return as_plain_path(real + strlen(folder));
}

static void quote_line(const char *path, int number, char *quote)
{
    enum { LONGEST_QUOTE = 100 };
    char *text = read_file(path), *line = text;
    for (int i = 1; i < number && *(line += strcspn(line, "\r\n")) != '\0'; i++)
        line += strncmp(line, "\r\n", 2) == 0 ? 2 : 1;
    line += strspn(line, " \t");
    int length = (int)strcspn(line, "\r\n"), shown = whole_letters(line, (size_t)length, LONGEST_QUOTE);
    if (length > 0)
        snprintf(quote, TEXT_SIZE, "%5d | %.*s%s", number, shown, line, shown < length ? " ..." : "");
    free(text);
}

/* Returns the student's own frame in the first stack after `sign`, or an empty text. `quote` may be NULL. */
static const char *place_after(const char *text, const char *sign, const char *folder, char *quote)
{
    char file[4096], function[100];
    int line;
    if ((text = strstr(text, sign)) == NULL)
        return "";
    for (text = strstr(text, "\nframe\t"); text != NULL && text[1] == 'f'; text = strchr(text + 1, '\n')) {
        bool has_line = sscanf(text + 1, "frame\t%4095[^\t]\t%d\t%99[^(\n]", file, &line, function) == 3 && line > 0;
        const char *name = has_line ? students_name(file, folder) : NULL;
        if (name != NULL && quote != NULL)
            quote_line(text_of("%s%s", folder, name), line, quote);
        if (name != NULL)
            return text_of("%s:%d, in %s", name, line, function);
    }
    return "";
}

static const char *bytes(long count)
{
    return text_of("%ld byte%s", count, count != 1 ? "s" : "");
}

/* Where an access began, counted from the edge of `what`. A distance below 0 is before its start. */
static const char *beyond(long distance, const char *what)
{
    if (distance < 0)
        return text_of("%s before the start of %s", bytes(-distance), what);
    return text_of("%s after the end of %s", distance == 0 ? "right" : bytes(distance), what);
}

/* Between two global variables, the sanitizer names both. The nearer one is the likelier. */
static const char *overrun_in(const char *text)
{
    const char *where = NULL, *mark = strstr(text, "<== Memory access at offset");
    char side[8], name[100];
    long nearest = 0, distance, start, end;
    for (const char *line = text; (line = strstr(line + 1, " is located ")) != NULL;) {
        if (sscanf(line, " is located %ld bytes to the %7s", &distance, side) != 2 &&
            sscanf(line, " is located %ld bytes %7s", &distance, side) != 2)
            continue;
        const char *quote = line + strcspn(line, "'\n");
        bool has_name = sscanf(quote, "'%99[^'*]", name) == 1, is_before = side[0] == 'l' || side[0] == 'b';
        if (strcmp(side, "inside") == 0 || (where != NULL && distance >= nearest))
            continue;
        const char *what = has_name ? text_of(VARIABLE, name) : *quote == '\n' ? "the block" : "a string";
        nearest = distance;
        where = beyond(is_before ? -distance : distance, what);
    }
    if (mark == NULL)
        return where;
    const char *line = mark;
    while (line > text && line[-1] != '\n')
        line--;
    if (sscanf(line, " [%ld, %ld) '%99[^':]", &start, &end, name) != 3 ||
        sscanf(mark, "<== Memory access at offset %ld", &distance) != 1)
        return NULL;
    return beyond(distance < start ? distance - start : distance > end ? distance - end : 0, text_of(VARIABLE, name));
}

static const char *details_in(const char *text, bool is_overrun, const char *origin, const char *freeing)
{
    const char *details = "", *size = strstr(text, "-byte region");
    const char *where = is_overrun ? overrun_in(text) : NULL;
    if (where != NULL)
        details = text_of(" It %s %s.", strstr(text, "\nWRITE of size") != NULL ? "wrote" : "read", where);
    if (size != NULL && origin[0] != '\0') {
        while (size > text && size[-1] != ' ')
            size--;
        details = text_of("%s The block has %s, and was allocated at %s.", details, bytes(atol(size)), origin);
    }
    return freeing[0] != '\0' ? text_of("%s It was freed at %s.", details, freeing) : details;
}

void explain_sanitizer(const char *text, const char *private_folder, Report *report)
{
    const char *summary = strstr(text, "SUMMARY: AddressSanitizer: ");
    const char *folder = text_of("%s/", private_folder);
    char kind[100];
    snprintf(report->origin, TEXT_SIZE, "%s", place_after(text, "allocated by", folder, NULL));
    if (summary == NULL || sscanf(summary, "SUMMARY: AddressSanitizer: %99s", kind) != 1)
        return;
    const char *signs = text_of("%s %s", kind, strstr(text, "the zero page") != NULL ? "the zero page" : "");
    int known = 0;
    while (strstr(signs, KINDS[known].sign) == NULL)
        known++;
    report->ending = KINDS[known].ending;
    snprintf(report->fault, TEXT_SIZE, "%s", KINDS[known].meaning);
    snprintf(report->place, TEXT_SIZE, "%s", place_after(text, "ERROR: AddressSanitizer", folder, report->quote));
    snprintf(report->detail, sizeof report->detail, "%s",
             details_in(text, strstr(kind, "-buffer-"), report->origin, place_after(text, "freed by", folder, NULL)));
}
