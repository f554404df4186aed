/* Follows the names in a text to their definitions. */
#include "steps.h"

static void add_reach(FILE *out, Sources sources, const char *text, int search)
{
    char word[100];
    fprintf(out, "%s\n", text);
    for (size_t length; *text != '\0'; text += length > 0 ? length : 1) {
        for (length = 0; is_in_word(text[length]);)
            length++;
        if (length == 0 || length >= sizeof word)
            continue;
        snprintf(word, sizeof word, "%.*s", (int)length, text);
        for (Definition *named = definitions_named(sources.items, word); named != NULL; named = named->namesake) {
            bool is_among_them = named->source >= sources.items && named->source < end_of(sources);
            if (named->kind < TYPE && named->search != search && is_among_them && named->source->role != LEFT_OUT) {
                named->search = search;
                add_reach(out, sources, named->body, search);
            }
        }
    }
}

char *reach_of(Sources sources, const char *text)
{
    static int searches;
    char *reach;
    size_t size;
    FILE *out = open_memstream(&reach, &size);
    if (out != NULL)
        add_reach(out, sources, text, ++searches);
    if (out == NULL || fclose(out) != 0)
        fail("out of memory");
    return reach;
}
