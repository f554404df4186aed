/* A quick look at C text, without the preprocessor. */
#include "base.h"

#include <ctype.h>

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

bool has_any(const char *text, const char *const *signs)
{
    while (*signs != NULL && strcasestr(text, *signs) == NULL)
        signs++;
    return *signs != NULL;
}

const char *after_quotation(const char *start)
{
    const char *text = start + 1;
    while (*text != '\0' && *text != *start && *text != '\n')
        text += text[0] == '\\' && text[1] != '\0' ? 2 : 1;
    return text + (*text == *start);
}

/* The end of a comment or a quotation, or else of one character. */
static const char *end_of_piece(const char *text)
{
    const char *end = strncmp(text, "/*", 2) == 0 ? strstr(text + 2, "*/") : NULL;
    if (strncmp(text, "/*", 2) == 0)
        return end != NULL ? end + 2 : text + strlen(text);
    if (strncmp(text, "//", 2) == 0)
        return text + strcspn(text, "\r\n");
    return *text == '"' || *text == '\'' ? after_quotation(text) : text + 1;
}

char *code_in(const char *path)
{
    char *code = read_file(path), *kept = code;
    bool is_directive = false;
    for (const char *byte = code; *byte != '\0'; byte++)
        if (*byte != '?') /* read_file gives that for each zero byte of UTF-16 */
            *kept++ = *byte;
    *kept = '\0';
    for (size_t i = 0, length; code[i] != '\0'; i += length) {
        const char *text = code + i, *end = end_of_piece(text);
        is_directive = *text == '#' || (is_directive && *text != '\n' && *text != '\r');
        if ((length = (size_t)(end - text)) > 1 && (*text == '/' || !is_directive))
            for (char *byte = code + i; byte < end; byte++)
                *byte = *byte == '\n' ? '\n' : ' ';
    }
    return code;
}

const char *after_byte_order_mark(const char *text)
{
    return text + (strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0);
}

/* A space stays between two words, in "i + ++j" and within a directive. So does the line's end after a directive. */
char *words_in(const char *path)
{
    char *words = read_file(path), *out = words, gap = '\0';
    bool is_directive = false;
    for (const char *text = after_byte_order_mark(words), *end; *text != '\0'; text = end) {
        end = end_of_piece(text);
        if (isspace((unsigned char)*text) || (*text == '/' && end > text + 1)) {
            gap = gap == '\n' || (is_directive && *text == '\n' && out[-1] != '\\') ? '\n' : ' ';
            continue;
        }
        bool would_join = out > words && (is_in_word(out[-1]) ? is_in_word(*text) || is_directive
                                                              : out[-1] == *text && strchr("+-", *text) != NULL);
        if (gap == '\n' || (gap == ' ' && would_join))
            *out++ = gap;
        is_directive = *text == '#' || (is_directive && gap != '\n');
        gap = '\0';
        out = (char *)memmove(out, text, (size_t)(end - text)) + (end - text);
    }
    *out = '\0';
    return words;
}

const char *parameters_at(const char *text, const char **after)
{
    text += strspn(text, SPACE);
    size_t length = text[0] == '(' ? 1 + strcspn(text + 1, "();{}") : 0;
    if (length == 0 || text[length] != ')')
        return NULL;
    *after = text + length + 1 + strspn(text + length + 1, SPACE);
    return text_of("%.*s", (int)length - 1, text + 1);
}

bool seems_to_define(const char *code, const char *function)
{
    for (const char *after, *end = code; (end = after_word(code, end, function)) != NULL;)
        if (parameters_at(end, &after) != NULL && (*after == '{' || isalpha((unsigned char)*after)))
            return true;
    return false;
}

bool seems_to_define_any(const char *code, Names functions)
{
    while (*functions != NULL && !seems_to_define(code, *functions))
        functions++;
    return *functions != NULL;
}

const char *as_words(Names names)
{
    return *names != NULL ? text_of("%s %s", *names, as_words(names + 1)) : "";
}

const char *on_one_line(const char *lines)
{
    char *text = text_of("%s", lines);
    for (char *end = text; (end = strchr(end, '\n')) != NULL;)
        *end = end[1] != '\0' ? ' ' : '\0';
    return text;
}
