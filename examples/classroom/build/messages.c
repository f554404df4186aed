/* Reads a compiler's messages. */
#include "steps.h"

#include <wchar.h>
#include <wctype.h>

enum { MOST_LINES = 60, LONGEST_LINE = 300 };

char *first_error(const char *messages)
{
    char *last = "the compiler gave no reason";
    for (char *line = strtok(text_of("%s", messages), "\n"); line != NULL; line = strtok(NULL, "\n")) {
        /* An indented line quotes the source. The line that says that the linker failed has no cause. */
        if (line[0] == ' ' || strstr(line, "ld returned") != NULL || strstr(line, "linker command failed") != NULL)
            continue;
        if (strstr(line, "error: ") || strstr(line, "duplicate symbol") || strstr(line, "out of memory"))
            return text_of("%.*s", 2 * LONGEST_LINE, line);
        last = line;
    }
    return last;
}

const char *first_cause(const char *messages)
{
    const char *cause = first_error(messages);
    for (const char *next; (next = strstr(cause, ": ")) != NULL && (strchr(cause, '/') || cause[0] == '(');)
        cause = next + strlen(": ");
    return strncmp(cause, "error: ", 7) == 0 ? cause + 7 : cause;
}

const char *line_of(const char *error)
{
    const char *words = strstr(error, "error: ");
    for (const char *colon = error; words != NULL && (colon = strchr(colon + 1, ':')) != NULL && colon < words;)
        if (colon[1] >= '1' && colon[1] <= '9')
            return colon + 1;
    return NULL;
}

/* A letter in UTF-8 may stand in a name. Nothing else outside ASCII may, and compilers have many words for that. */
static bool has_an_odd_byte(const File *file, int number)
{
    const char *line = after_byte_order_mark(code_in(file->copy));
    for (; number > 1 && *line != '\0'; line++)
        number -= *line == '\n' || (*line == '\r' && line[1] != '\n');
    line = text_of("%.*s", (int)strcspn(line, "\r\n"), line);
    if (!is_utf_8(line))
        return true;
    for (wchar_t letter; *line != '\0';) {
        line += mbtowc(&letter, line, strlen(line));
        if (letter > 127 && !iswalnum((wint_t)letter))
            return true;
    }
    return false;
}

const char *odd_byte_in(const Source *source)
{
    static const char *const IN_QUOTES[] = {"character too large", "illegal character encoding", NULL}; /* clang's */
    const char *error = first_error(source->messages), *line = line_of(error);
    const char *path = line != NULL ? text_of("%s/%.*s", source->folder, (int)(line - error) - 1, error) : "";
    const File *file = file_at(source->work->files, path);
    if (file == NULL || (!has_any(error, IN_QUOTES) && !has_an_odd_byte(file, atoi(line))))
        return NULL;
    return text_of("Line %d of %s has a character that the compiler cannot read, such as a no-break space. Retype the "
                   "character, or save the file as UTF-8", atoi(line), shown_name(file));
}

/* The place is left out, since it has the path of the #include. */
bool have_same_error(const Source *one, const Source *other)
{
    const char *own = strstr(first_error(one->messages), "error: ");
    const char *others = strstr(first_error(other->messages), "error: ");
    return own != NULL && others != NULL && strcmp(own, others) == 0;
}

const char *first_messages(const char *messages)
{
    const char *kept = "";
    for (int lines = 0; *messages != '\0' && lines < MOST_LINES; lines++) {
        size_t length = strcspn(messages, "\n");
        kept = text_of("%s%.*s\n", kept, whole_letters(messages, length, LONGEST_LINE), messages);
        messages += length + (messages[length] == '\n');
    }
    return *messages != '\0' ? text_of("%sThe later messages are left out.\n", kept) : kept;
}
