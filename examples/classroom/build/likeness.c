/* Tells whether two sources say the same. Layout and comments do not count. */
#include "steps.h"

#include <ctype.h>

#define KEYWORDS "char const double enum float int long short signed static struct typedef union unsigned void"

/* The text without its layout, with a newline before and after each declaration and each function. */
static char *declarations_in(const char *text)
{
    char *lines = allocate_zeros(2 * strlen(text) + 3, 1), *out = lines;
    *out++ = '\n';
    while (*(text = skip_space(text)) != '\0') {
        char first = *text, quote = '\0';
        for (const char *end = end_of_item(text); text < end; text++) {
            if (is_in_word(*text) && is_in_word(out[-1]) && isspace((unsigned char)text[-1]))
                *out++ = ' ';
            if (!isspace((unsigned char)*text) || (quote != '\0' && *text != '\n'))
                *out++ = *text;
            if (quote == '\0' ? *text == '"' || *text == '\'' : *text == quote && text[-1] != '\\')
                quote = quote == '\0' ? *text : '\0';
        }
        if (first == ';' || first == '{')
            *out++ = '\n';
    }
    return lines;
}

bool are_alike(const char *text, const char *other)
{
    return strcmp(declarations_in(text), declarations_in(other)) == 0;
}

/* Whether the declaration on this line defines a type or a constant by a name that `code` has. A field is neither. */
static bool gives_a_type_to(const char *line, const char *code)
{
    const char *brace = line + strcspn(line, "{\n"), *start = text_of("%.*s", (int)(brace - line), line);
    if (!mentions(start, "typedef") && (*brace != '{' || brace[-1] == ')' || brace[-1] == '='))
        return false;
    for (const char *end; *line != '\0' && *line != ';'; line = end) {
        end = *line == '{' && !mentions(start, "enum") ? end_of_item(line) : line + 1;
        while (is_in_word(*line) && is_in_word(*end))
            end++;
        const char *word = text_of("%.*s", (int)(end - line), line);
        if (is_in_word(*word) && !isdigit((unsigned char)*word) && !mentions(KEYWORDS, word) && mentions(code, word))
            return true;
    }
    return false;
}

bool covers(const Source *whole, const Source *part, const char *for_code)
{
    const char *all = declarations_in(whole->text), *place = all;
    for (const char *line = declarations_in(part->text), *end; (end = strchr(line + 1, '\n')) != NULL; line = end) {
        const char *wanted = text_of("%.*s", (int)(end - line) + 1, line);
        bool is_main = strncmp(wanted, "\nint main(", 10) == 0 || strncmp(wanted, "\nvoid main(", 11) == 0;
        if (is_main || (for_code != NULL && !gives_a_type_to(line + 1, for_code)))
            continue;
        if ((place = strstr(place, wanted)) == NULL && (place = strstr(all, wanted)) == NULL)
            return false;
    }
    return true;
}

static bool has_files_of(const Source *one, const Source *other)
{
    for (const Use *use = other->uses; use != NULL; use = use->next) {
        const Use *own = one->uses;
        while (own != NULL && own->file != use->file && !have_same_text(own->file, use->file))
            own = own->next;
        if (own == NULL)
            return false;
    }
    return true;
}

bool have_same_files(const Source *one, const Source *other)
{
    return one->has_failed && other->has_failed && has_files_of(one, other) && has_files_of(other, one);
}

static const char *version_of(Source *source, const Definition *definition)
{
    return text_of("(%s)%s", definition->parameters, reach_of((Sources){source, 1}, definition->name));
}

bool differ_in(Source *one, Source *other, const char *name)
{
    const Definition *own = any_definition(one, name), *others = any_definition(other, name);
    if (own == NULL || others == NULL) /* as for a member of a class */
        return !covers(one, other, NULL) || !covers(other, one, NULL);
    const char *version = version_of(one, own);
    if (!are_alike(version, version_of(other, others)))
        return true;
    return !covers(one, other, version) || !covers(other, one, version);
}
