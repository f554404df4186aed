/* Reads what nm says of a source's object. */
#include "steps.h"

static int by_text(const void *one, const void *other)
{
    return strcmp(((const Symbol *)one)->text, ((const Symbol *)other)->text);
}

static Symbol symbol_from(char kind, const char *text)
{
#ifdef __APPLE__
    text += text[0] == '_';
#endif
    const char *end = text + strcspn(text, "(["), *start = end;
    while (start > text && is_in_word(start[-1]))
        start--;
    return (Symbol){kind, text, text_of("%.*s", (int)(end - start), start)};
}

Symbols symbols_of(Source *source)
{
    if (source->symbols.items != NULL || source->has_failed)
        return source->symbols;
    const char *list = text_of("%s.nm", source->object);
    char *messages, kind;
    if (!run_command(text_of("${NM:-nm} -C %s >%s", as_shell_word(source->object), as_shell_word(list)), &messages))
        fail("cannot run nm: %s", first_error(messages));
    char *rest = read_file(list);
    Symbols symbols = {allocate_zeros(strlen(rest) / strlen("00000000 T f\n") + 1, sizeof(Symbol)), 0};
    int start;
    for (const char *line; (line = strsep(&rest, "\n")) != NULL;)
        if (sscanf(line, line[0] == ' ' ? " %c %n" : "%*s %c %n", &kind, &start) == 1 && !strstr(line, "__odr_asan"))
            symbols.items[symbols.count++] = symbol_from(kind, line + start);
    qsort(symbols.items, (size_t)symbols.count, sizeof(Symbol), by_text);
    return source->symbols = symbols;
}

const Symbol *symbol_in(Source *source, const char *text)
{
    Symbols symbols = symbols_of(source);
    return bsearch(&(Symbol){.text = text}, symbols.items, (size_t)symbols.count, sizeof(Symbol), by_text);
}
