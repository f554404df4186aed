/* The assignment gives no prototype for the function that frees the table. This chooses one, and how to call it. */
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

/* The letters of a way that a parameter may stand for. A type that it does not know may be the table's. */
static const char *meanings_of(const char *parameter)
{
    int stars = 0;
    for (const char *letter = parameter; *letter != '\0'; letter++)
        stars += strchr("*[&", *letter) != NULL;
    if (stars > 0)
        return stars > 2 ? "p" : "tp";
    const char *numbers = "rcn";
    if (strcasestr(parameter, "row") != NULL)
        numbers = "r";
    else if (strcasestr(parameter, "col") != NULL)
        numbers = "c";
    return has_any(text_of(" %s", parameter), INTEGERS) ? numbers : text_of("t%s", numbers);
}

static bool takes_rows_of_cards(const Definition *function)
{
    const char *parameters = function->parameters;
    return strpbrk(parameters, "*[") != strrchr(parameters, '*') && strcasestr(parameters, "fig") != NULL;
}

/* Adds each way to fill the remaining parameters that uses no value twice. */
static void add_ways(Freer *freer, const char *way, const char **meanings)
{
    if (*meanings == NULL && freer->way_count < MOST_WAYS)
        strcpy(freer->ways[freer->way_count++], way);
    for (const char *letter = *meanings; letter != NULL && *letter != '\0'; letter++)
        if (strchr(way, *letter) == NULL)
            add_ways(freer, text_of("%s%c", way, *letter), meanings + 1);
}

void list_ways(const Definition *function, Freer *freer)
{
    const char *meanings[4] = {NULL};
    char *parameters = text_of("%s", function->parameters);
    for (int i = 0; i < count_parameters(function) && i < 3; i++)
        meanings[i] = meanings_of(strsep(&parameters, ","));
    *freer = (Freer){.way_count = 0};
    snprintf(freer->name, NAME_SIZE, "%s", function->name);
    if (count_parameters(function) <= 3)
        add_ways(freer, "", meanings);
}

static bool frees(const char *code)
{
    return mentions(code, "free") || mentions(code, "delete") || mentions(code, "munmap");
}

static bool builds_or_plays(const char *code)
{
    return mentions(code, "malloc") || mentions(code, "calloc") || mentions(code, "new") ||
           mentions(code, name_of(FIND));
}

enum { NAMED = 1, TAKES_CARDS = 2, NOT_THE_MEMORYS = 4, FREES = 8, CERTAIN = 16 };

/* How much a function looks like the one that frees the table. It is 0 for one that cannot be. */
static int likeness(Sources sources, const Definition *function, const char *memorys_code)
{
    const char *name = function->name;
    Freer freer;
    if (function->body == NULL)
        return 0;
    list_ways(function, &freer);
    if (freer.way_count == 0)
        return 0;
    if (strcmp(name, marking.free_name != NULL ? marking.free_name : name_of(FREE_TABLE)) == 0)
        return CERTAIN;
    if (marking.free_name != NULL || strcmp(name, "main") == 0 || strncmp(name, "__", 2) == 0)
        return 0;
    for (Function other = PRINT; other < FUNCTION_COUNT; other++)
        if (strcmp(name, name_of(other)) == 0)
            return 0;
    const char *reach = reach_of(sources, function);
    bool is_named = has_any(name, VERBS) && (has_any(name, NOUNS) || takes_rows_of_cards(function));
    bool is_the_memorys = mentions(memorys_code, name);
    bool may_be = strpbrk(freer.ways[0], "tp") != NULL && frees(reach) && !builds_or_plays(reach) && !is_the_memorys;
    if (!is_named && !may_be)
        return 0;
    return is_named * NAMED + takes_rows_of_cards(function) * TAKES_CARDS + !is_the_memorys * NOT_THE_MEMORYS +
           frees(reach) * FREES;
}

/* A function that calls a helper and also frees something itself is the whole job, whatever the helper is called. */
static bool is_better(const Definition *function, int points, const Definition *best, int best_points)
{
    if (best == NULL || points == CERTAIN || best_points == CERTAIN)
        return points > best_points;
    if (mentions(function->body, best->name))
        return frees(function->body) || points >= best_points;
    if (mentions(best->body, function->name))
        return !frees(best->body) && points > best_points;
    return points > best_points;
}

const Definition *choose_freer(Sources sources)
{
    const char *memorys_code = reach_of_part(sources, MEMORY);
    const Definition *best = NULL;
    int best_points = 0;
    for (const Source *source = sources.items; source < end_of(sources); source++) {
        for (const Definition *function = source->definitions; function != NULL; function = function->next) {
            int points = source->role != LEFT_OUT ? likeness(sources, function, memorys_code) : 0;
            if (points > 0 && is_better(function, points, best, best_points)) {
                best = function;
                best_points = points;
            }
        }
    }
    return best;
}

const char *no_freer(void)
{
    if (marking.free_name != NULL)
        return text_of("There is no function named %s with at most three parameters.", marking.free_name);
    return "No function frees the table. If one is meant to, name it with --free NAME to see what it does wrong.";
}
