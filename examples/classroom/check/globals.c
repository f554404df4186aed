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

enum { READS = 1, SETS = 2 };

/* A field, a parameter or a local variable of the same name does not count. */
static int uses_in(const Definition *function, const char *name)
{
    const char *body = function->body;
    int uses = 0;
    if (mentions(function->parameters, name) || (mentions(body, text_of("int %s", name)) && !mentions(body, "extern")))
        return 0;
    for (const char *end = body; (end = after_word(body, end, name)) != NULL;) {
        const char *start = end - strlen(name), *next = end;
        if (start < body + 2 || start[-1] == '.' || strncmp(start - 2, "->", 2) == 0)
            continue;
        while (*next == ' ' || *next == '.' || *next == '[' || (next > end && is_in_word(*next)))
            next += *next == '[' ? strcspn(next, "]") + (strchr(next, ']') != NULL) : 1;
        bool is_assigned = *next == '=' ? next[1] != '=' : strspn(next, "+-*/") == 1 && next[1] == '=';
        bool is_stepped = !strncmp(next, "++", 2) || !strncmp(next, "--", 2) || strspn(start - 2, "+-") == 2;
        uses |= is_assigned || is_stepped || (start[-1] == '&' && start[-2] != '&') ? SETS : READS;
    }
    return uses;
}

/* How the functions that `code` names use a variable. */
static int uses_by(Sources sources, const char *code, const char *name)
{
    int uses = 0;
    for (const Definition *function = NULL; (function = next_definition(sources, function)) != NULL;)
        if (function->kind == FUNCTION && mentions(function->body, name) && mentions(code, function->name))
            uses |= uses_in(function, name);
    return uses;
}

const char *set_only_in_main(const Build *build, Part part)
{
    Sources sources = build->sources;
    const Definition *freer = part == TABLE ? build->functions[FREE_TABLE] : NULL;
    const char *own = reach_of(sources, text_of("%s %s", reach_of_part(sources, part), freer ? freer->name : ""));
    const char *judged = reach_of(sources, judged_names(build)), *mains = reach_of(sources, "main");
    for (const Definition *global = NULL; (global = next_global(sources, global)) != NULL;)
        if (mentions(own, global->name) && uses_by(sources, own, global->name) == READS &&
            !(uses_by(sources, judged, global->name) & SETS) && (uses_by(sources, mains, global->name) & SETS))
            return global->name;
    return "";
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
