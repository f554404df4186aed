/* A quick look at C text, without the preprocessor. */
#include "base.h"

#include <ctype.h>

#define SPACE " \t\r\n"

bool is_in_word(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_' || byte == '$' || byte == '\\' || (byte & 0x80);
}

const char *after_word(const char *text, const char *from, const char *word)
{
    size_t length = strlen(word);
    for (const char *found = from; length > 0 && (found = strstr(found, word)) != NULL; found++)
        if ((found == text || !is_in_word(found[-1])) && !is_in_word(found[length]))
            return found + length;
    return NULL;
}

bool mentions(const char *text, const char *word)
{
    return after_word(text, text, word) != NULL;
}

/* read_file gives a ? for each zero byte of UTF-16. */
const char *rough_text_of(const char *path)
{
    char *text = read_file(path), *kept = text;
    for (const char *byte = text; *byte != '\0'; byte++)
        if (*byte != '?')
            *kept++ = *byte;
    *kept = '\0';
    return text;
}

/* If a list of parameters comes next, this returns what stands in it, and *after gets what follows it. */
const char *parameters_at(const char *text, const char **after)
{
    text += strspn(text, SPACE);
    size_t length = strcspn(text, ");{}");
    if (text[0] != '(' || text[length] != ')')
        return NULL;
    *after = text + length + 1 + strspn(text + length + 1, SPACE);
    return text_of("%.*s", (int)length - 1, text + 1);
}

bool seems_to_define(const char *text, const char *function)
{
    for (const char *after, *end = text; (end = after_word(text, end, function)) != NULL;)
        if (parameters_at(end, &after) != NULL && (*after == '{' || *after == '/' || isalpha((unsigned char)*after)))
            return true;
    return false;
}
