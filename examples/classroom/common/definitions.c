/* Reads, from the preprocessor's output, which functions and variables a file defines. */
#include "common.h"

#include <ctype.h>

bool is_in_word(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_' || byte == '$' || byte == '\\' || (byte & 0x80);
}

static const char *skip_space(const char *text)
{
    while (isspace((unsigned char)*text) || *text == '#')
        text += *text == '#' ? strcspn(text, "\n") : 1;
    return text;
}

/* The end of a word, a quotation, a pair of brackets with all between them, or else of one character. */
static const char *end_of_item(const char *text)
{
    const char *start = text++;
    if (is_in_word(*start)) {
        while (is_in_word(*text))
            text++;
    } else if (*start == '"' || *start == '\'') {
        while (*text != '\0' && *text != *start && *text != '\n')
            text += text[0] == '\\' && text[1] != '\0' ? 2 : 1;
        text += *text != '\0';
    } else if (strchr("([{", *start) != NULL) {
        while (*(text = skip_space(text)) != '\0' && strchr(")]}", *text) == NULL)
            text = end_of_item(text);
        text += *text != '\0';
    }
    return text;
}

Definition *definitions_in(const char *text)
{
    Definition *first = NULL, **last = &first, function = {0};
    const char *word = "", *end;
    char before = ';'; /* how the item before this one starts */
    bool is_static = false, is_value = false;
    for (; *(text = skip_space(text)) != '\0'; text = end) {
        Definition found = {0};
        end = end_of_item(text);
        if (strncmp(text, "__attribute", 11) == 0 && *skip_space(end) == '(') {
            end = end_of_item(skip_space(end));
            continue;
        }
        if (*text == '{' && (before == '"' || strcmp(word, "namespace") == 0)) {
            end = text + 1; /* C++ has definitions inside extern "C" { } and namespace { } */
            word = "";
        } else if (is_in_word(*text)) {
            bool is_member = before == ':';
            word = text_of("%s%.*s", is_member ? "::" : "", (int)(end - text), text);
            is_static |= strcmp(word, "static") == 0;
        } else if (*text == '(' && !is_value) {
            char inner[256];
            /* In (*pick)(...) and (get_figure)(...), the first brackets hold the name. */
            if (*skip_space(end) == '(' && sscanf(text + 1 + strspn(text + 1, "* "), "%255[A-Za-z0-9_]", inner) == 1)
                word = text_of("%s", inner);
            else
                function = (Definition){word, text_of("%.*s", (int)(end - text) - 2, text + 1), .is_static = is_static};
        } else if (*text == '{' && !is_value && (before == '(' || before == ';')) {
            found = function; /* a semicolon comes before the body of an old-style definition */
            found.body = text_of("%.*s", (int)(end - text), text);
            is_static = false;
        } else if (*text == '=' && !is_value) {
            found = (Definition){word, .is_static = is_static};
            is_value = true;
        } else if (*text == ';' || *text == ',') {
            if (!is_value && (is_in_word(before) || before == '['))
                found = (Definition){word, .is_only_declared = true};
            is_static &= *text == ',';
            is_value = false;
        }
        if (found.name != NULL) {
            *last = memcpy(allocate_zeros(1, sizeof found), &found, sizeof found);
            last = &(*last)->next;
        }
        is_value &= *text != '{'; /* as after the body of operator== */
        before = *text;
    }
    return first;
}

const Definition *definition_of(const Source *source, const char *name)
{
    const Definition *definition = source->definitions;
    while (definition != NULL && (definition->is_only_declared || strcmp(definition->name, name) != 0))
        definition = definition->next;
    return definition;
}
