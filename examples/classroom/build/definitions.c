/* Reads, from the preprocessor's output, which functions, variables and types a file defines. */
#include "steps.h"

#include <ctype.h>
#include <search.h>

/* A file's name comes as a C string. clang, unlike gcc, writes each byte that is not ASCII as in \354. */
static void unquote(char *name)
{
    for (const char *next = name; *next != '"' && *next != '\0'; next++) {
        unsigned byte = (unsigned char)*next;
        if (byte == '\\' && strspn(next + 1, "01234567") >= 3 && sscanf(next + 1, "%3o", &byte) == 1)
            next += 3;
        else if (byte == '\\' && next[1] != '\0')
            byte = (unsigned char)*++next;
        *name++ = (char)byte;
    }
    *name = '\0';
}

/* Keeps the lines of the student's own files. Where the file changes, it leaves a line with # and the name. */
static const char *own_text(char *preprocessed)
{
    char *text, name[4096], file[4096] = "";
    size_t size;
    bool is_own = false;
    FILE *out = open_memstream(&text, &size);
    for (char *line; out != NULL && (line = strsep(&preprocessed, "\n")) != NULL;) {
        if (line[0] != '#' && is_own)
            fprintf(out, "%s\n", line);
        if (line[0] != '#' || sscanf(line, "# %*d \"%4095[^\n]", name) != 1)
            continue;
        unquote(name);
        is_own = name[0] != '/' && name[0] != '<' && strncmp(name, CHECKOUT, strlen(CHECKOUT)) != 0;
        if (is_own && strcmp(name, file) != 0)
            fprintf(out, "#%s\n", strcpy(file, name));
    }
    if (out == NULL || fclose(out) != 0)
        fail("out of memory");
    return text;
}

static const char *skip_space(const char *text)
{
    while (isspace((unsigned char)*text) || *text == '#')
        text += *text == '#' ? strcspn(text, "\n") : 1;
    return text;
}

const char *end_of_item(const char *text)
{
    int depth = 0;
    do {
        const char *start = text++;
        depth += (strchr("([{", *start) != NULL) - (strchr(")]}", *start) != NULL);
        while (is_in_word(*start) && is_in_word(*text))
            text++;
        if (*start == '"' || *start == '\'')
            text = after_quotation(start);
    } while (depth > 0 && *(text = skip_space(text)) != '\0');
    return text;
}

static int by_name(const void *one, const void *other)
{
    return strcmp(((const Definition *)one)->name, ((const Definition *)other)->name);
}

void add_definition(Source *source, Definition definition)
{
    Definition *added = memcpy(allocate_zeros(1, sizeof definition), &definition, sizeof definition);
    Definition **first = tsearch(added, source->by_name, by_name);
    if (first == NULL)
        fail("out of memory");
    const Definition *last = source->last_definition;
    added->origin = last != NULL && last->file == added->file
                        ? last->origin
                        : file_at(source->work->files, text_of("%s/%s", source->folder, added->file));
    added->origin = added->origin != NULL ? added->origin : source->file;
    added->source = source;
    added->namesake = *first != added ? *first : NULL;
    *first = added;
    *(source->definitions != NULL ? &source->last_definition->next : &source->definitions) = added;
    source->last_definition = added;
}

Definition *definitions_named(const Source *source, const char *name)
{
    Definition **first = tfind(&(Definition){.name = name}, source->by_name, by_name);
    return first != NULL ? *first : NULL;
}

const Definition *next_definition(Sources sources, const Definition *last)
{
    if (last != NULL && last->next != NULL)
        return last->next;
    for (const Source *source = last != NULL ? last->source + 1 : sources.items; source < end_of(sources); source++)
        if (source->role != LEFT_OUT && source->definitions != NULL)
            return source->definitions;
    return NULL;
}

/* What is known of the declaration that is being read. */
typedef struct Declaration {
    const char *word, *word_before;
    const char *name_at;   /* the last word before its value, in the source's text */
    const char *type_body; /* of a struct in it, or NULL */
    bool is_static, is_typedef, defines_nothing, has_parameters, has_value;
} Declaration;

typedef struct Reader {
    Source *source;
    const char *file;
    char before; /* how the item before this one starts */
    Declaration now;
    Definition function; /* the last name that had parameters */
} Reader;

static const Declaration FRESH = {.word = "", .word_before = ""};
static const char KINDS_OF_TYPE[] = "struct union enum class";

static void define(Reader *reader, int kind, const char *body)
{
    add_definition(reader->source,
                   (Definition){kind, reader->now.word, reader->file, "", body, .is_static = reader->now.is_static});
}

static void read_word(Declaration *now, const char *word, const char *place)
{
    if (!now->has_value)
        now->name_at = place;
    now->word_before = now->word;
    now->word = word;
    now->is_static |= strcmp(word, "static") == 0;
    now->is_typedef |= strcmp(word, "typedef") == 0;
    now->defines_nothing |= mentions("typedef extern using", word);
}

static void read_brackets(Reader *reader, const char *item, char next)
{
    char inner[256];
    if (next == '(' && sscanf(item + strspn(item, "(* "), "%255[A-Za-z0-9_]", inner) == 1) {
        reader->now.word = text_of("%s", inner); /* as in (*pick)(...) and (get_figure)(...) */
        return;
    }
    const char *parameters = text_of("%.*s", (int)strlen(item) - 2, item + 1);
    reader->function =
        (Definition){FUNCTION, reader->now.word, reader->file, parameters, .is_static = reader->now.is_static};
    reader->now.has_parameters = true;
}

static void read_braces(Reader *reader, const char *item)
{
    Declaration *now = &reader->now;
    if (now->has_value) {
        if (reader->before == '(') /* it was no value, but the body of an operator== */
            *now = FRESH;
    } else if (now->has_parameters || reader->before == ';') { /* a semicolon comes before an old-style body */
        reader->function.body = item;
        add_definition(reader->source, reader->function);
        *now = FRESH;
    } else if (mentions(KINDS_OF_TYPE, now->word_before)) {
        define(reader, TYPE, now->type_body = item);
    } else if (mentions(KINDS_OF_TYPE, now->word)) {
        now->type_body = item;
        now->word = ""; /* or the next word would be taken for its tag */
    } else {
        define(reader, VARIABLE, "");
        now->has_value = true;
    }
}

static void read_comma_or_semicolon(Reader *reader, const char *sign)
{
    Declaration *now = &reader->now;
    bool has_name = !now->has_value && !now->has_parameters && (is_in_word(reader->before) || reader->before == '[');
    if (has_name && now->is_typedef && now->type_body != NULL)
        define(reader, TYPE, now->type_body);
    else if (has_name && !now->defines_nothing && !mentions(KINDS_OF_TYPE, now->word_before))
        define(reader, UNSET_VARIABLE, "");
    Definition *last = reader->source->last_definition;
    if (last != NULL && last->body[0] == '\0' && now->name_at != NULL)
        last->body = text_of("%.*s", (int)(sign - now->name_at), now->name_at);
    if (!now->has_value && !now->is_typedef && now->has_parameters)
        add_definition(reader->source, (Definition){DECLARATION, reader->function.name, reader->file, "", .body = ";"});
    else if (has_name && !now->is_typedef && now->defines_nothing)
        define(reader, DECLARATION, ";");
    now->has_value = now->has_parameters = false;
    if (*sign == ';')
        *now = FRESH;
}

void read_preprocessed(Source *source, char *preprocessed)
{
    Reader reader = {source, source->name, ';', FRESH, {FUNCTION, "", source->name, .parameters = ""}};
    Declaration *now = &reader.now;
    source->text = own_text(preprocessed);
    for (const char *text, *end = source->text; *(text = skip_space(end)) != '\0';) {
        for (; (end = memchr(end, '#', (size_t)(text - end))) != NULL; end += strcspn(end, "\n"))
            reader.file = text_of("%.*s", (int)strcspn(end + 1, "\n"), end + 1);
        /* C++ has definitions inside extern "C" { } and namespace { }. */
        bool is_namespace = mentions("namespace", now->word) || mentions("namespace", now->word_before);
        bool is_open = is_namespace || reader.before == '"';
        end = *text == '{' && is_open ? text + 1 : end_of_item(text);
        const char *item = text_of("%.*s", (int)(end - text), text), *next = skip_space(end);
        if (*next == '(' && mentions("__attribute__ __attribute noexcept throw decltype", item) && is_in_word(*text)) {
            end = end_of_item(next);
            continue;
        }
        if (*text == '{' && is_open) {
            *now = FRESH;
        } else if (*text == '{') {
            read_braces(&reader, item);
        } else if (is_in_word(*text)) {
            read_word(now, reader.before == ':' ? text_of("::%s", item) : item, text);
        } else if (*text == ';' || *text == ',') {
            read_comma_or_semicolon(&reader, text);
        } else if (*text == '(' && !now->has_value) {
            read_brackets(&reader, item, *next);
        } else if (*text == '=' && !now->has_value) {
            define(&reader, VARIABLE, "");
            now->has_value = true;
        }
        reader.before = *text;
    }
}

/* `kinds` has a bit for each kind that counts. */
static const Definition *earliest(const Source *source, const char *name, unsigned kinds)
{
    const Definition *found = NULL;
    for (const Definition *named = definitions_named(source, name); named != NULL; named = named->namesake)
        if (named->source == source && (kinds >> named->kind & 1))
            found = named;
    return found;
}

const Definition *definition_of(const Source *source, const char *name)
{
    return earliest(source, name, 1 << FUNCTION | 1 << VARIABLE);
}

const Definition *any_definition(const Source *source, const char *name)
{
    const Definition *named = definition_of(source, name);
    return named != NULL ? named : earliest(source, name, 1 << UNSET_VARIABLE);
}

bool declares(const Source *source, const char *name)
{
    return earliest(source, name, 1 << DECLARATION) != NULL;
}

bool guess_definitions(Source *source, Names functions)
{
    const Definition *last = source->last_definition;
    char *code = code_in(source->file->copy);
    for (; *functions != NULL; functions++)
        if (definition_of(source, *functions) == NULL && seems_to_define(code, *functions))
            add_definition(source, (Definition){FUNCTION, *functions, source->name, "", .body = ""});
    free(code);
    return source->last_definition != last;
}

bool has_part(const Source *whole, const Source *part)
{
    if (whole == part || !reads(whole, part->file))
        return false;
    for (const Definition *definition = whole->definitions; definition != NULL; definition = definition->next)
        if (definition->origin == part->file)
            return true;
    return whole->has_failed;
}
