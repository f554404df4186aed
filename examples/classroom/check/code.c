/* What the text of a submission tells, without running it. */
#include "check.h"

#include <ctype.h>

const Intake INTAKE = {FUNCTION_NAMES, .takes_cpp = true, .stem = "func1", .report_start = FIRST_LINE};

const Definition *function_in(const Source *source, Function function)
{
    const Definition *definition = definition_of(source, name_of(function));
    if (definition == NULL || definition->kind != FUNCTION)
        return NULL;
    return definition;
}

int functions_in(const Source *source)
{
    int count = 0;
    for (Function function = PRINT; function < FUNCTION_COUNT; function++)
        if (function_in(source, function) != NULL)
            count++;
    return count;
}

static bool has_code_for(Source *source, const char *name)
{
    Symbols symbols = symbols_of(source);
    for (int i = 0; i < symbols.count; i++)
        if (strchr("TtW", symbols.items[i].kind) != NULL && strcmp(symbols.items[i].name, name) == 0 &&
            strncmp(symbols.items[i].text, name, strlen(name)) == 0)
            return true;
    return false;
}

bool add_missed_functions(Source *source)
{
    bool has_added = false;
    for (Function function = PRINT; function < FUNCTION_COUNT; function++) {
        const char *name = name_of(function), *end = after_word(source->text, source->text, name), *after;
        if (end == NULL || definition_of(source, name) != NULL || !has_code_for(source, name))
            continue;
        const char *parameters = NULL;
        for (; end != NULL && parameters == NULL; end = after_word(source->text, end, name))
            parameters = parameters_at(end + strspn(end, ")"), &after);
        if (parameters == NULL)
            continue;
        add_definition(source, (Definition){FUNCTION, name, source->name, parameters, .body = source->text});
        has_added = true;
    }
    return has_added;
}

int count_parameters(const Definition *function)
{
    char word[6], more;
    int count = 1, words = sscanf(function->parameters, " %5s %c", word, &more);
    if (words < 1 || (words == 1 && strcmp(word, "void") == 0))
        return 0;
    for (const char *comma = function->parameters; (comma = strchr(comma, ',')) != NULL; comma++)
        count++;
    return count;
}

Names judged_names(const Build *build)
{
    const Definition *freer = build->functions[FREE_TABLE];
    const char **names = allocate_zeros(FUNCTION_COUNT + 2, sizeof *names);
    memcpy(names, FUNCTION_NAMES, sizeof FUNCTION_NAMES);
    names[FUNCTION_COUNT] = freer != NULL && !is_one_of_the_nine(freer->name) ? freer->name : NULL;
    return names;
}

char *reach_of_part(Sources sources, Part part)
{
    const char *names = "";
    for (Function function = PRINT; function < FUNCTION_COUNT; function++)
        if (part_of_function(function) == part && function != FREE_TABLE)
            names = text_of("%s %s", names, name_of(function));
    return reach_of(sources, names);
}

const Definition *card_struct(Sources sources)
{
    for (const Definition *type = NULL; (type = next_definition(sources, type)) != NULL;)
        if (type->source->role == WANTED && type->kind == TYPE && strcmp(type->name, "Figure") == 0)
            return type;
    return NULL;
}

/* How many letters must be added, dropped or changed to make one name of the other. Capitals make no difference. */
static int distance(const char *one, const char *other, int most)
{
    while (*one != '\0' && tolower((unsigned char)*one) == tolower((unsigned char)*other)) {
        one++;
        other++;
    }
    if (*one == '\0' || *other == '\0')
        return (int)(strlen(one) + strlen(other));
    int least = most + 1;
    for (int way = 1; way <= 3 && most > 0; way++) {
        int rest = distance(one + (way & 1), other + (way >> 1), most - 1);
        if (rest + 1 < least)
            least = rest + 1;
    }
    return least;
}

const char *near_name(Sources sources, Function function)
{
    const char *nearest = NULL;
    int most = 3;
    for (const Definition *other = NULL; (other = next_definition(sources, other)) != NULL;) {
        if (other->kind != FUNCTION || is_one_of_the_nine(other->name))
            continue;
        int letters = distance(other->name, name_of(function), most);
        if (letters <= most) {
            nearest = other->name;
            most = letters;
        }
    }
    return nearest;
}
