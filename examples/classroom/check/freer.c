/* The assignment gives no prototype for the function that frees the table. This chooses one, and how to call it. */
#include "check.h"

#include <ctype.h>

static const char *const VERBS[] = {"free",  "destr", "del",    "releas", "dealloc", "remov",
                                    "clear", "clean", "dispos", "return", NULL};
static const char *const NOUNS[] = {"tab", "board", "grid", "deck", "game", "cards", "figures", "figs", "matrix", NULL};
static const char *const INTEGERS[] = {" int ", " long ", " short ", " unsigned ", "_t ", NULL};
static const char *const DOWN[] = {"row", "height", NULL}, *const ACROSS[] = {"col", "width", NULL};
static const char *const LENGTHS[] = {"len", NULL};

static int stars_in(const char *parameter)
{
    int stars = 0;
    for (const char *sign = parameter; (sign = strpbrk(sign, "*[&")) != NULL; sign++)
        stars++;
    return stars;
}

static const char *name_in(const char *parameter)
{
    size_t end = strcspn(parameter, "=");
    while (end > 0 && isspace((unsigned char)parameter[end - 1]))
        end--;
    size_t start = end;
    while (start > 0 && (isalnum((unsigned char)parameter[start - 1]) || parameter[start - 1] == '_'))
        start--;
    return text_of("%.*s", (int)(end - start), parameter + start);
}

static void split_parameters(const Definition *function, const char *parameters[3])
{
    char *rest = text_of("%s", function->parameters);
    for (int i = 0; i < 3; i++)
        parameters[i] = i < count_parameters(function) ? text_of(" %s", strsep(&rest, ",")) : NULL;
}

/* It is the pointer, or else one whose type is not known to be a number, as in an old-style definition. */
static int table_among(const char *parameters[3])
{
    int table = NONE;
    for (int i = 0; i < 3 && parameters[i] != NULL; i++) {
        if (stars_in(parameters[i]) > 0)
            return i;
        if (!has_any(parameters[i], INTEGERS) && (table == NONE || has_any(parameters[i], NOUNS)))
            table = i;
    }
    return table;
}

/* Two sizes come in create_figure_table's order, unless their names say otherwise. */
static const char *orders_of(const Build *build, const char *first, const char *second)
{
    const char *dealt[3] = {NULL};
    if (build->functions[CREATE] != NULL)
        split_parameters(build->functions[CREATE], dealt);
    if (dealt[1] != NULL && strcmp(first, name_in(dealt[0])) == 0 && strcmp(second, name_in(dealt[1])) == 0)
        return "rc";
    if (dealt[1] != NULL && strcmp(first, name_in(dealt[1])) == 0 && strcmp(second, name_in(dealt[0])) == 0)
        return "cr";
    bool says_swapped = has_any(first, ACROSS) || has_any(second, DOWN);
    if (has_any(first, LENGTHS) || has_any(second, LENGTHS)) /* a row's length is the number of columns, or is not */
        return says_swapped || has_any(first, DOWN) ? "rc cr" : "rc";
    return says_swapped ? "cr" : "rc";
}

void list_ways(const Build *build, const Definition *function, Freer *freer)
{
    const char *parameters[3], *sizes[3] = {NULL}, *orders = "-", *tables = "t";
    int count = count_parameters(function), size_count = 0;
    *freer = (Freer){.way_count = 0};
    snprintf(freer->name, NAME_SIZE, "%s", function->name);
    split_parameters(function, parameters);
    int table = table_among(parameters);
    for (int i = 0; i < count && i < 3; i++) {
        if (i != table && stars_in(parameters[i]) > 0)
            return;
        if (i != table)
            sizes[size_count++] = name_in(parameters[i]);
    }
    if (count > 3 || size_count > 2)
        return;
    if (size_count > 0)
        orders = size_count == 1 ? "r c n" : orders_of(build, sizes[0], sizes[1]);
    if (table != NONE && stars_in(parameters[table]) > 0) /* a typedef may hide more stars */
        tables = stars_in(parameters[table]) > 2 ? "p" : "tp";
    for (; *tables != '\0'; tables++) {
        for (char *order, *rest = text_of("%s", orders); (order = strsep(&rest, " ")) != NULL; freer->way_count++)
            for (int i = 0; i < count; i++)
                freer->ways[freer->way_count][i] = i == table ? *tables : *order++;
    }
}

static bool takes_rows_of_cards(const Definition *function)
{
    return stars_in(function->parameters) >= 2 && strcasestr(function->parameters, "fig") != NULL;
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
static int likeness(const Build *build, const Definition *function, const char *memorys_code)
{
    const char *name = function->name;
    Freer freer;
    list_ways(build, function, &freer);
    if (freer.way_count == 0)
        return 0;
    if (strcmp(name, build->free_name != NULL ? build->free_name : name_of(FREE_TABLE)) == 0)
        return CERTAIN;
    if (build->free_name != NULL || strcmp(name, "main") == 0 || is_one_of_the_nine(name))
        return 0;
    int points = 0;
    if (has_any(name, VERBS) && (has_any(name, NOUNS) || takes_rows_of_cards(function)))
        points += NAMED;
    if (points == 0 && strpbrk(freer.ways[0], "tp") == NULL)
        return 0;
    char *reach = reach_of(build->sources, function->body);
    bool does_more = builds_or_plays(reach);
    if (frees(reach))
        points += FREES;
    free(reach);
    if (!mentions(memorys_code, name))
        points += NOT_THE_MEMORYS;
    if (!(points & NAMED) && (points != FREES + NOT_THE_MEMORYS || does_more))
        return 0;
    if (takes_rows_of_cards(function))
        points += TAKES_CARDS;
    return points;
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

/* What an includer has from a WANTED source is that source's. */
static bool is_a_candidate(Sources sources, const Definition *function)
{
    for (const Source *other = sources.items; other < end_of(sources) && function->kind == FUNCTION; other++)
        if (other->role == WANTED && function->source->role != WANTED && reads(other, function->origin))
            return false;
    return function->kind == FUNCTION;
}

/* The best in that source, or in all if it is NULL. */
static const Definition *best_in(const Build *build, const Source *source, const char *memorys_code, int *best_points)
{
    Sources sources = source != NULL ? (Sources){(Source *)source, 1} : build->sources;
    const Definition *best = NULL;
    *best_points = 0;
    for (const Definition *function = NULL; (function = next_definition(sources, function)) != NULL;) {
        int points = is_a_candidate(build->sources, function) ? likeness(build, function, memorys_code) : 0;
        if (points > 0 && is_better(function, points, best, *best_points)) {
            best = function;
            *best_points = points;
        }
    }
    return best;
}

const Definition *likeliest_freer(const Build *build)
{
    char *memorys_code = reach_of_part(build->sources, MEMORY);
    const Definition *best = best_in(build, NULL, memorys_code, &(int){0});
    free(memorys_code);
    return best;
}

/* 2 for a source that has some of the nine functions, 1 for one beside such a source, and otherwise 0. */
static int closeness_of(Sources sources, const Source *source)
{
    for (const Source *other = sources.items; other < end_of(sources) && source->role != WANTED; other++)
        if (other->role == WANTED && lie_together(other->file, source->file))
            return 1;
    return source->role == WANTED ? 2 : 0;
}

/* A less likely function may be the student's own, if it does the whole job and the likeliest may be a leftover's. */
static bool may_be_meant_too(Sources sources, const Definition *function, int points, const Definition *best)
{
    if (strcmp(function->name, best->name) == 0)
        return function->origin != best->origin || function == best;
    if (!(points & NOT_THE_MEMORYS) || (!(points & FREES) && strcasestr(function->name, "free") == NULL) ||
        mentions(best->body, function->name) || mentions(function->body, best->name))
        return false;
    int lead = closeness_of(sources, function->source) - closeness_of(sources, best->source);
    return lead > 0 || (lead == 0 && best->source->role != WANTED && (points & TAKES_CARDS));
}

const Definition *choose_freer(Search *search)
{
    const Build *build = search->demands.context;
    Sources sources = build->sources;
    char *memorys_code = reach_of_part(sources, MEMORY);
    int count = 0, points;
    const Definition *best = best_in(build, NULL, memorys_code, &points), *functions[MOST_SOURCES];
    Offer offers[MOST_OFFERS];
    for (int i = 0; i < sources.count && best != NULL; i++) {
        Source *source = &sources.items[i];
        functions[i] = source == best->source ? best : best_in(build, source, memorys_code, &points);
        if (functions[i] == NULL || source->role == INCLUDER ||
            (functions[i] != best && !may_be_meant_too(sources, functions[i], points, best)))
            continue;
        offers[count] = offer_of(search, source, source->role != WANTED);
        offers[count++].nearness = closeness_of(sources, source) > 0;
    }
    free(memorys_code);
    /* Where a function lies decides only between two of one name. */
    for (int i = 0; i < count; i++)
        if (strcmp(functions[offers[i].source - sources.items]->name, best->name) != 0)
            for (int other = 0; other < count; other++)
                offers[other].nearness = 0;
    return count > 0 ? functions[choose(search, offers, count, "freeing function").source - sources.items] : best;
}
