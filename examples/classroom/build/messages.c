/* Reads a compiler's messages. */
#include "build.h"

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
