/* What the parts of a submission share through global variables, as far as its text tells. */
#include "check.h"

static const Definition *next_global(Sources sources, const Definition *last)
{
    do
        last = next_definition(sources, last);
    while (last != NULL && last->kind != VARIABLE && last->kind != UNSET_VARIABLE);
    return last;
}

static bool is_used_outside(Sources sources, const char *code, const char *name)
{
    for (const Definition *function = NULL; (function = next_definition(sources, function)) != NULL;)
        if (function->kind == FUNCTION && mentions(function->body, name) && strcmp(function->name, "main") != 0 &&
            !mentions(code, function->name))
            return true;
    return false;
}

bool may_lean_on_the_table(Sources sources)
{
    const char *memory = reach_of_part(sources, MEMORY), *table = reach_of_part(sources, TABLE);
    const Definition *card = card_struct(sources);
    int fields = 0;
    for (const char *sign = card != NULL ? card->body : ""; (sign = strpbrk(sign, ",;")) != NULL; sign++)
        fields++;
    for (const Definition *global = NULL; (global = next_global(sources, global)) != NULL;)
        if (mentions(memory, global->name) &&
            (mentions(table, global->name) || is_used_outside(sources, memory, global->name)))
            return true;
    return fields > FIELD_COUNT;
}

enum { READS = 1, SETS = 2, MAY_SET = 4 };

static const char *sign_before(const char *body, const char *place, const char *skipped)
{
    do
        place--;
    while (place > body && strchr(skipped, *place) != NULL);
    return place;
}

/* Whether the name that starts there is being declared, as in `int a = f(1, 2), *name`. */
static bool is_declared_at(const char *body, const char *name)
{
    const char *before = sign_before(body, name, SPACE "*"), *start = before;
    int depth = 0;
    for (; start > body && *start != ';' && (depth > 0 || !strchr("({", *start)); start--) {
        if (*start == '}' && depth == 0 && start[1 + strspn(start + 1, SPACE)] != ',')
            break;
        depth += (strchr(")}", *start) != NULL) - (strchr("({", *start) != NULL);
    }
    char first[NAME_SIZE], second[2];
    bool is_statement = *start != '(' || strncmp(sign_before(body, start, SPACE) - 2, "for", 3) == 0;
    return is_statement && (is_in_word(*before) || *before == ',') &&
           sscanf(start + 1, " %99[A-Za-z0-9_]%*[ \t\n*]%1[A-Za-z_]", first, second) == 2 &&
           !mentions("return else do goto case sizeof extern delete", first);
}

static const char *end_of_block(const char *text)
{
    for (int depth = 0; *text != '\0' && (depth += (*text == '{') - (*text == '}')) >= 0;)
        text++;
    return text;
}

/* What a function does with a global at one place. */
static int use_at(const char *body, bool is_in_cpp, const Definition *global, const char *start, const char *end)
{
    const char *before = sign_before(body, start, SPACE "("), *next = end, *sign = global->body;
    int brackets = 0; /* those that it lacks here to be a single value */
    for (; *sign != '\0' && *sign != '='; sign++)
        brackets += *sign == '[';
    bool has_field = false;
    while (strspn(next, SPACE ".[") > 0 || strncmp(next, "->", 2) == 0 || (has_field && is_in_word(*next))) {
        has_field |= *next == '.' || *next == '-';
        brackets -= *next == '[';
        for (int depth = *next == '['; depth > 0 && next[1] != '\0';)
            depth += (*++next == '[') ? 1 : -(*next == ']');
        next += *next == '-' ? 2 : 1;
    }
    bool is_argument = strchr("(,", *sign_before(body, start, SPACE)) != NULL && strspn(next, ",)") > 0;
    next += strspn(next, SPACE ")");
    size_t operator = strspn(next, "+-*/%&|^<>");
    bool is_assigned = next[operator] == '=' && next[operator + 1] != '=' && !(operator == 1 && strchr("<>", *next));
    bool is_stepped = !strncmp(next, "++", 2) || !strncmp(next, "--", 2) || strspn(before - 1, "+-") == 2;
    if (is_assigned || is_stepped || (*before == '&' && before[-1] != '&' && !is_in_word(before[-1])))
        return SETS;
    bool is_by_reference = is_in_cpp && (is_argument || strncmp(before - 1, ">>", 2) == 0);
    return brackets > 0 || (has_field && is_argument) || is_by_reference ? MAY_SET : READS;
}

/* A field, a parameter or a local variable of the same name does not count, and nor does another file's static one. */
static int uses_in(const Definition *function, const Definition *global)
{
    const char *body = text_of("  %s", function->body) + 2, *name = global->name; /* with room to look back */
    const Definition *own = any_definition(function->source, name);
    if (mentions(function->parameters, name) ||
        (function->source != global->source && (global->is_static || (own != NULL && own->is_static))))
        return 0;
    int uses = 0;
    for (const char *end = body; (end = after_word(body, end, name)) != NULL;) {
        const char *start = end - strlen(name), *before = start > body ? sign_before(body, start, SPACE) : body;
        if (start == body || *before == '.' || (before > body && strncmp(before - 1, "->", 2) == 0))
            continue;
        if (is_declared_at(body, start))
            end = end_of_block(end);
        else
            uses |= use_at(body, is_cpp(function->source->name), global, start, end);
    }
    return uses;
}

/* How the functions that `code` names use a variable. */
static int uses_by(Sources sources, const char *code, const Definition *global)
{
    int uses = 0;
    for (const Definition *function = NULL; (function = next_definition(sources, function)) != NULL;)
        if (function->kind == FUNCTION && mentions(function->body, global->name) && mentions(code, function->name))
            uses |= uses_in(function, global);
    return uses;
}

const char *set_only_in_main(const Build *build, Part part)
{
    Sources sources = build->sources;
    const Definition *freer = part == TABLE ? build->functions[FREE_TABLE] : NULL;
    const char *own = reach_of(sources, text_of("%s %s", reach_of_part(sources, part), freer ? freer->name : ""));
    const char *judged = reach_of(sources, as_words(judged_names(build))), *mains = reach_of(sources, "main");
    const char *names = "", *last = NULL;
    for (const Definition *global = NULL; (global = next_global(sources, global)) != NULL;) {
        const char *name = text_of("'%s'", global->name);
        if (!mentions(own, global->name) || strstr(names, name) != NULL || (last != NULL && !strcmp(last, name)) ||
            uses_by(sources, own, global) != READS || uses_by(sources, judged, global) != READS ||
            !(uses_by(sources, mains, global) & SETS))
            continue;
        names = last != NULL ? text_of("%s%s%s", names, names[0] != '\0' ? ", " : "", last) : "";
        last = name;
    }
    if (last == NULL)
        return "";
    const char *them = names[0] != '\0' ? "them" : "it";
    return text_of("This part reads the global %s %s, but only main sets %s, and main is not run. Set %s in one of the "
                   "nine functions instead.", names[0] != '\0' ? text_of("variables %s and", names) : "variable", last,
                   them, them);
}

bool frees_the_table_with_the_memory(Sources sources)
{
    const char *freeing = reach_of(sources, name_of(FREE_MEMORY)), *dealing = reach_of(sources, name_of(CREATE));
    for (const Definition *global = NULL; (global = next_global(sources, global)) != NULL;) {
        const char *name = global->name, *assignment = text_of("%s = %s", name, name_of(CREATE));
        if (mentions(freeing, text_of("free(%s", name)) &&
            (mentions(dealing, name) || mentions(global->source->text, assignment)))
            return true;
    }
    return false;
}
