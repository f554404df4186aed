/* What the text of a solution tells, without running it. */
#include "check.h"

const Definition *function_in(const Source *source, Function function)
{
    const Definition *definition = definition_of(source, name_of(function));
    return definition != NULL && definition->body != NULL ? definition : NULL;
}

/* Returns the end of the first whole `word` at or after `from`, or NULL. */
static const char *after_word(const char *text, const char *from, const char *word)
{
    size_t length = strlen(word);
    for (const char *found = from; (found = strstr(found, word)) != NULL; found++)
        if ((found == text || !is_in_word(found[-1])) && !is_in_word(found[length]))
            return found + length;
    return NULL;
}

bool mentions(const char *text, const char *word)
{
    return after_word(text, text, word) != NULL;
}

bool seems_to_define(const Source *source, Function function)
{
    char *text = read_file(source->path), *kept = text, next;
    for (const char *byte = text; (*kept = *byte) != '\0'; byte++)
        kept += *byte != '?'; /* read_file gives this for the zero bytes of UTF-16 */
    for (const char *end = text; (end = after_word(text, end, name_of(function))) != NULL;)
        if (sscanf(end, " (%*[^;{})]) %c", &next) == 1 && (next == '{' || next == '/'))
            return true;
    return false;
}

int count_parameters(const Definition *function)
{
    char word[6], more;
    int count = 1, words = sscanf(function->parameters, " %5s %c", word, &more);
    for (const char *letter = function->parameters; *letter != '\0'; letter++)
        count += *letter == ',';
    return words < 1 || (words == 1 && strcmp(word, "void") == 0) ? 0 : count;
}

static const char *with_all_it_names(Sources sources, const char *reach, const char *body)
{
    if (strstr(reach, body) != NULL)
        return reach;
    reach = text_of("%s%s", reach, body);
    for (const Source *source = sources.items; source < end_of(sources); source++)
        for (const Definition *named = source->definitions; named != NULL; named = named->next)
            if (named->body != NULL && source->role != LEFT_OUT && mentions(body, named->name))
                reach = with_all_it_names(sources, reach, named->body);
    return reach;
}

const char *reach_of(Sources sources, const Definition *function)
{
    return with_all_it_names(sources, "", function->body);
}

const char *reach_of_part(Sources sources, Part part)
{
    const char *names = "";
    for (Function function = PRINT; function < FUNCTION_COUNT; function++)
        if (part_of_function(function) == part && function != FREE_TABLE)
            names = text_of("%s %s", names, name_of(function));
    return with_all_it_names(sources, "", names);
}

/* Whether the text after a name gives it a value that a card or a global of zeros would lack. */
static bool sets_a_value(const char *text)
{
    while (*(text += strspn(text, " \t\n")) == '[')
        text += strcspn(text, "]") + (strchr(text, ']') != NULL);
    if (text[0] != '=' || text[1] == '=')
        return false;
    const char *value = text_of("%.*s", (int)strcspn(text + 1, ";,"), text + 1);
    bool is_zero = strchr(value, '0') != NULL && value[strspn(value, " \t\n()*void0")] == '\0';
    return !is_zero && !mentions(value, "__null") && !mentions(value, "nullptr") && !mentions(value, "false");
}

static bool sets(const char *code, const char *name)
{
    for (const char *end = code; (end = after_word(code, end, name)) != NULL;)
        if (sets_a_value(end))
            return true;
    return false;
}

static bool is_global(Sources sources, const char *name)
{
    for (const Source *source = sources.items; source < end_of(sources); source++)
        for (const Definition *definition = source->definitions; definition != NULL; definition = definition->next)
            if (definition->body == NULL && strcmp(definition->name, name) == 0)
                return true;
    return false;
}

const char *borrowed_name(Sources sources)
{
    const char *card = reach_of_part(sources, CARD), *table = reach_of_part(sources, TABLE);
    const char *memory = reach_of_part(sources, MEMORY);
    for (const char *start = table, *end = table; *start != '\0'; start = end + (end == start)) {
        for (end = start; is_in_word(*end);)
            end++;
        if (end == start || !sets_a_value(end))
            continue;
        const char *name = text_of("%.*s", (int)(end - start), start);
        bool is_field = start[-1] == '.' || start[-1] == '>';
        bool is_the_tables = is_field ? !mentions(card, name) : is_global(sources, name) && !sets(memory, name);
        if (is_the_tables && mentions(memory, name))
            return name;
    }
    return "";
}
