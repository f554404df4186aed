/* Which source a needed function or variable comes from. The objects tell the needs, as a local name looks alike. */
#include "steps.h"

#include <dlfcn.h>

/* A symbol that a linked source uses, or a variable that it leaves without a value. */
typedef struct Need {
    Source *source;
    const Symbol *symbol;
    const char *name;
} Need;

/* The needs are met in this order, since a source that is linked for one name brings its other names with it. */
typedef enum Stage { OWN_NAMES, LIBRARYS_NAMES, NAMES_OUT_OF_REACH } Stage;

static bool is_unset(const Source *source, const char *name)
{
    const Definition *definition = any_definition(source, name);
    return definition != NULL && definition->kind == UNSET_VARIABLE;
}

static bool has_code_for(Source *source, Need need, const char *kinds)
{
    const Symbol *symbol = !source->has_failed ? symbol_in(source, need.symbol->text) : NULL;
    return symbol != NULL && strchr(kinds, symbol->kind) != NULL;
}

static bool defines(Source *source, Need need)
{
    if (!source->has_failed)
        return has_code_for(source, need, "TDBCRGSWV");
    const Definition *definition = any_definition(source, need.name);
    return definition != NULL ? !definition->is_static && !is_header(definition->origin->name)
                              : seems_to_define(source->text, need.name);
}

static bool is_the_librarys(const Search *search, const char *name)
{
    static void *mathematics;
    if (mathematics == NULL)
        mathematics = dlopen("libm.so.6", RTLD_LAZY | RTLD_GLOBAL); /* only glibc keeps it apart */
    const char *after = after_word(search->demands.stand_ins, search->demands.stand_ins, name);
    return dlsym(RTLD_DEFAULT, name) != NULL || (after != NULL && *after == '(');
}

/* A call that the system's header has refused, as random(n) is, does not mean the library's function either. */
static bool may_mean_the_librarys(const Search *search, Need need)
{
    const char *complaints = need.source->complaints;
    return need.symbol->kind == 'U' && is_the_librarys(search, need.symbol->text) &&
           !declares(need.source, need.name) && !mentions(search->demands.replaceable, need.name) &&
           (complaints == NULL || strstr(complaints, text_of("'%s'", need.name)) == NULL);
}

/* Two sources that include one file have one definition of what stands there. */
static bool have_one_origin(const Source *one, const Source *other, const char *name)
{
    const Definition *own = any_definition(one, name), *others = any_definition(other, name);
    return own != NULL && others != NULL && own->origin == others->origin;
}

/* An exercise may have a variable of the same name by chance. */
static bool is_another_program(const Search *search, const Source *source)
{
    return !is_linked(source) && definition_of(source, "main") != NULL &&
           !has_any(source->text, search->demands.functions);
}

/* `int n;` yields to `int n = 5;`, unless it alone stands in a source beside the one that needs it. */
static bool yields(const Search *search, Offer one, Offer other, const char *name)
{
    const Definition *own = any_definition(one.source, name);
    if (is_unset(one.source, name) && !is_unset(other.source, name))
        return !is_another_program(search, other.source) &&
               (is_header(own->origin->name) || one.nearness <= other.nearness);
    if (one.source->has_lost != other.source->has_lost)
        return one.source->has_lost &&
               (is_unset(one.source, name) == is_unset(other.source, name) || is_another_program(search, one.source));
    if (is_unset(one.source, name) && is_linked(one.source) != is_linked(other.source))
        return is_linked(other.source);
    if (!have_one_origin(one.source, other.source, name))
        return false;
    if (is_header(own->origin->name) || is_linked(one.source) || is_linked(other.source))
        return is_linked(one.source) == is_linked(other.source) ? one.source > other.source : is_linked(other.source);
    return own->origin != one.file && is_spare_main(search, one.source, other.source);
}

/* An open comment can hide what a source has, so its namesake speaks for it. */
static bool may_define(const Search *search, Source *source, Need need)
{
    if (source->role > SPARE || has_part(source, need.source))
        return false;
    for (Source *other = search->sources.items; other < end_of(search->sources) && source->has_failed; other++)
        if (other->role <= SPARE && has_code_for(other, need, "T") && are_namesakes(source->file, other->file))
            return true;
    return defines(source, need);
}

static int list_offers(const Search *search, Need need, Offer *offers)
{
    Offer all[MOST_OFFERS];
    int count = 0, kept = 0;
    for (Source *source = search->sources.items; source < end_of(search->sources); source++) {
        if (!may_define(search, source, need))
            continue;
        const Definition *definition = any_definition(source, need.name);
        bool is_included = definition != NULL && definition->origin != source->file;
        all[count] = offer_of(search, source, is_included || (need.symbol->kind != 'U' && source != need.source));
        all[count++].nearness = lie_together(source->file, need.source->file);
    }
    for (int i = 0; i < count; i++) {
        int other = 0;
        while (other < count && (other == i || !yields(search, all[i], all[other], need.name)))
            other++;
        if (all[i].source->role == WANTED && !is_unset(all[i].source, need.name))
            return offers[0] = all[i], 1;
        if (other == count)
            offers[kept++] = all[i];
    }
    return kept;
}

/* The library's function is one choice, and each function of that name that can be built is another. */
static Source *choose_against_the_library(Search *search, Need need)
{
    Offer offers[MOST_OFFERS] = {{need.source->file, 2 * need.source->file->rank, .is_nothing = true}};
    int count = 1;
    for (Source *source = search->sources.items; source < end_of(search->sources); source++) {
        if (source->role > SPARE || has_part(source, need.source) || !has_code_for(source, need, "T"))
            continue;
        if (is_linked(source))
            return source;
        offers[count++] = offer_of(search, source, true);
    }
    Source *winner = choose(search, offers, count, need.name).source;
    for (int i = 1; i < count; i++)
        if (offers[i].source != winner)
            offers[i].source->role = LEFT_OUT;
    return winner;
}

/* A source that needs what only an includer has, perhaps as a macro, cannot be built without it. */
static void look_for_an_includer(Search *search, Need need)
{
    for (Source *whole = search->sources.items; whole < end_of(search->sources); whole++)
        if (!whole->has_failed && has_part(whole, need.source) && !has_code_for(whole, need, "U") &&
            !is_the_librarys(search, need.symbol->text) && strstr(need.symbol->text, "std::") == NULL)
            require_includer(search, need.source);
}

/* The text does not name a constructor or an operator that it calls. */
static bool is_in_reach(const Search *search, const Symbol *symbol)
{
    return strstr(symbol->text, "::") != NULL || strncmp(symbol->text, "operator", strlen("operator")) == 0 ||
           mentions(search->reach, symbol->name);
}

/* No function that counts can tell these offers apart, so the first of the best will do. */
static Source *any_of_the_best(const Search *search, const Offer *offers, int count)
{
    const Offer *best = offers;
    for (const Offer *offer = offers; offer < offers + count; offer++) {
        if (is_linked(offer->source))
            return offer->source;
        best = wins_over(search, *offer, *best) ? offer : best;
    }
    return best->source->outdone_by == NULL ? best->source : NULL;
}

/* Returns the source that meets the need at this stage, or NULL. */
static Source *meet(Search *search, Need need, Stage stage)
{
    Offer offers[MOST_OFFERS];
    bool is_reached = is_in_reach(search, need.symbol);
    if (may_mean_the_librarys(search, need))
        return stage == LIBRARYS_NAMES && is_reached ? choose_against_the_library(search, need) : NULL;
    if (stage != (is_reached ? OWN_NAMES : NAMES_OUT_OF_REACH))
        return NULL;
    int count = list_offers(search, need, offers);
    if (count > 0)
        return is_reached ? choose(search, offers, count, need.name).source : any_of_the_best(search, offers, count);
    if (is_reached)
        look_for_an_includer(search, need);
    return NULL;
}

/* Returns whether one more source is linked. */
static bool meet_needs(Search *search, Stage stage)
{
    bool has_grown = false;
    for (Source *source = search->sources.items; source < end_of(search->sources); source++) {
        Symbols symbols = is_linked(source) ? symbols_of(source) : (Symbols){NULL, 0};
        for (int i = 0; i < symbols.count; i++) {
            Need need = {source, &symbols.items[i], symbols.items[i].name};
            char kind = need.symbol->kind;
            bool is_open = kind == 'U' || (strchr("BC", kind) != NULL && is_unset(source, need.name));
            Source *meant = is_open && strcmp(need.name, "main") != 0 ? meet(search, need, stage) : NULL;
            if (meant != NULL && meant->role == SPARE) {
                meant->role = stage == NAMES_OUT_OF_REACH ? HELPER : NEEDED;
                has_grown = true;
            }
        }
    }
    return has_grown;
}

/* The linker takes one definition for all, so of two linked sources with one name, either may come first. */
static void choose_the_order(Search *search, Source *one, Source *other)
{
    Symbols symbols = symbols_of(one);
    for (const Symbol *symbol = symbols.items; symbol < symbols.items + symbols.count; symbol++) {
        const char *name = symbol->name;
        if (strchr("TDBRGS", symbol->kind) == NULL || !has_code_for(other, (Need){one, symbol, name}, "TDBRGS") ||
            is_unset(one, name) || is_unset(other, name) || have_one_origin(one, other, name) ||
            strcmp(name, "main") == 0 || !is_in_reach(search, symbol))
            continue;
        Source *winner = one->has_lost ? other : one;
        if (one->has_lost == other->has_lost) {
            Offer offers[] = {offer_of(search, one, false), offer_of(search, other, false)};
            winner = choose(search, offers, COUNT(offers), name).source;
            share_of(search, winner->file)->must_outrank = winner == one ? other->file : one->file;
        }
        (winner == one ? other : one)->goes_last = true;
        return;
    }
}

void choose_helpers(Search *search)
{
    while (meet_needs(search, OWN_NAMES) || meet_needs(search, LIBRARYS_NAMES))
        continue;
    for (Source *one = search->sources.items; one < end_of(search->sources); one++)
        for (Source *other = one + 1; other < end_of(search->sources) && is_linked(one); other++)
            if (is_linked(other))
                choose_the_order(search, one, other);
}

void add_other_helpers(Search *search)
{
    while (meet_needs(search, NAMES_OUT_OF_REACH))
        continue;
}
