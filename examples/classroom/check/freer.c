/* The assignment gives no prototype for the function that frees the table. This lists the ways worth trying. */
#include "check.h"

static const char *const VERBS[] = {"free",  "destr", "del",    "releas", "dealloc", "remov",
                                    "clear", "clean", "dispos", "return", NULL};
static const char *const NOUNS[] = {"tab", "board", "grid", "deck", "game", "cards", "figures", "figs", "matrix", NULL};
static const char *const INTEGERS[] = {" int ", " size_t ", " long ", " short ", " unsigned ", NULL};

static bool has_any(const char *text, const char *const *words)
{
    while (*words != NULL && strcasestr(text, *words) == NULL)
        words++;
    return *words != NULL;
}

int count_parameters(const Definition *function)
{
    char word[6], more;
    int count = 1, words = sscanf(function->parameters, " %5s %c", word, &more);
    for (const char *letter = function->parameters; *letter != '\0'; letter++)
        count += *letter == ',';
    return words < 1 || (words == 1 && strcmp(word, "void") == 0) ? 0 : count;
}

/* The letters of FreeCall that a parameter may stand for. A type that it does not know may be the table's. */
static const char *meanings_of(const char *parameter)
{
    int stars = 0;
    for (const char *letter = parameter; *letter != '\0'; letter++)
        stars += *letter == '*' || *letter == '[';
    if (stars > 0)
        return stars > 2 ? "p" : stars == 2 && strcasestr(parameter, "fig") != NULL ? "t" : "tp";
    const char *numbers = strcasestr(parameter, "row") ? "r" : strcasestr(parameter, "col") ? "c" : "rcn";
    return has_any(text_of(" %s", parameter), INTEGERS) ? numbers : text_of("t%s", numbers);
}

/* Adds each way to fill the remaining parameters that uses no value twice. */
static void add_ways(Build *build, FreeCall call, const char **meanings)
{
    size_t filled = strlen(call.arguments);
    if (meanings[filled] == NULL && build->free_call_count < MOST_FREE_CALLS)
        build->free_calls[build->free_call_count++] = call;
    for (const char *letter = meanings[filled]; letter != NULL && *letter != '\0'; letter++) {
        call.arguments[filled] = '\0';
        if (strchr(call.arguments, *letter) == NULL)
            call.arguments[filled] = *letter, add_ways(build, call, meanings);
    }
}

int likeness_to_free(const Definition *function)
{
    const char *name = function->name;
    if (function->parameters == NULL || count_parameters(function) > 3 || strlen(name) >= NAME_SIZE)
        return UNLIKE;
    if (marking.free_name != NULL)
        return strcmp(name, marking.free_name) == 0 ? CERTAIN : UNLIKE;
    if (strcmp(name, "free_figure_table") == 0)
        return CERTAIN;
    for (Function other = PRINT; other < FREE_TABLE; other++)
        if (strcmp(name, name_of(other)) == 0 || strcmp(name, "main") == 0 || strncmp(name, "__", 2) == 0)
            return UNLIKE;
    bool has_verb = has_any(name, VERBS),
         has_stars = strchr(function->parameters, '*') != strrchr(function->parameters, '*');
    if (has_verb && (has_any(name, NOUNS) || (has_stars && strcasestr(function->parameters, "fig") != NULL)))
        return function->is_static ? LIKELY_HELPER : LIKELY;
    return count_parameters(function) > 0 && (has_verb || !function->is_static) ? POSSIBLE : UNLIKE;
}

void add_free_calls(Build *build, const Definition *function)
{
    FreeCall call = {.is_a_guess = likeness_to_free(function) == POSSIBLE};
    const char *meanings[4] = {NULL};
    char *parameters = text_of("%s", function->parameters);
    bool takes_table = false;
    for (int i = 0; i < count_parameters(function); i++)
        takes_table |= strchr("tp", *(meanings[i] = meanings_of(strsep(&parameters, ",")))) != NULL;
    strcpy(call.name, function->name);
    if (takes_table || !call.is_a_guess)
        add_ways(build, call, meanings);
}

char *describe_free_call(const FreeCall *call)
{
    static const char *const WORDS[] = {
        ['t'] = "table", ['p'] = "&table", ['r'] = "row", ['c'] = "col", ['n'] = "row * col"};
    const char *text = "";
    for (const char *letter = call->arguments; *letter != '\0'; letter++)
        text = text_of("%s%s%s", text, text[0] != '\0' ? ", " : "", WORDS[(int)*letter]);
    return text_of("%s(%s)", call->name, text);
}

const char *no_free_function(void)
{
    if (marking.free_name != NULL)
        return text_of("There is no function named %s with at most three parameters.", marking.free_name);
    return "No function frees the table. If one is meant to, name it with --free NAME to see what it does wrong.";
}
