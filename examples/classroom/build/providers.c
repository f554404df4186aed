/* Which sources provide the functions that count. A version takes as many as it can that are no rivals. */
#include "steps.h"

/* It forgets what an earlier choice has said about it. */
static void give_role(Source *source, Role role)
{
    source->role = role;
    source->outdone_by = NULL;
    source->has_lost = source->goes_last = false;
}

static bool has_functions(const Source *source)
{
    for (int i = 0; i < MOST_FUNCTIONS; i++)
        if (source->origins[i] != NULL)
            return true;
    return false;
}

static bool has_its_own(const Source *source)
{
    for (int i = 0; i < MOST_FUNCTIONS; i++)
        if (source->origins[i] == source->file)
            return true;
    return false;
}

static bool has_only_a_headers(const Source *source)
{
    for (int i = 0; i < MOST_FUNCTIONS; i++)
        if (source->origins[i] != NULL && !is_header(source->origins[i]->name))
            return false;
    return true;
}

/* Two sources may have a function from one file, as long as neither is merely a way to compile that file. */
static bool may_share(const Source *one, const Source *other, const File *origin)
{
    if (is_header(origin->name))
        return !has_only_a_headers(one) && !has_only_a_headers(other);
    return origin != one->file && origin != other->file && has_its_own(one) && has_its_own(other);
}

/* The number of a function that makes them rivals, if possible one of which each has its own; or NONE. */
static int contested_by(const Source *one, const Source *other)
{
    int contested = NONE;
    for (int i = 0; i < MOST_FUNCTIONS; i++) {
        if (one == other || one->origins[i] == NULL || other->origins[i] == NULL)
            continue;
        if (one->origins[i] != other->origins[i])
            return i;
        if (contested == NONE && !may_share(one, other, one->origins[i]))
            contested = i;
    }
    return contested;
}

/* An open comment or a missing header can hide what a source has, so its namesakes and its parts speak for it. */
static void guess_origins(Source *failed, const Source *other)
{
    bool is_part = has_part(failed, other), is_namesake = !is_part && are_namesakes(failed->file, other->file);
    for (int i = 0; i < MOST_FUNCTIONS; i++)
        if (failed->origins[i] == NULL && other->origins[i] == other->file && (is_part || is_namesake))
            failed->origins[i] = is_part ? other->file : failed->file;
}

/* Whether an includer gives no other version of that function than `other` does. */
static bool adds_nothing_to(const Source *includer, const Source *other, int function)
{
    if (other == includer || other->origins[function] != includer->origins[function])
        return false;
    if (!has_its_own(other))
        return includer->has_failed && !other->has_failed;
    return has_only_a_headers(includer) ||
           (includer->has_failed && (!other->has_failed || have_same_error(includer, other)));
}

static bool is_idle(const Search *search, const Source *includer)
{
    for (int i = 0; i < MOST_FUNCTIONS; i++) {
        const Source *other = search->sources.items;
        while (other < end_of(search->sources) && !adds_nothing_to(includer, other, i))
            other++;
        if (includer->origins[i] != NULL && other == end_of(search->sources))
            return false;
    }
    return true;
}

/* func1-1.c has an includer in a main.c that includes func1.c, once the walk has put the one for the other. */
static bool may_include(const Search *search, const Source *whole, const Source *part)
{
    for (const Use *use = whole->uses; use != NULL; use = use->next)
        if (use->file != use->includer && use->file != part->file && may_be_meant(part->file, use) &&
            !wins_over(search, offer_for(use->file, use), offer_for(part->file, use)))
            return true;
    return has_part(whole, part);
}

void find_providers(Search *search)
{
    Sources sources = search->sources;
    for (Source *source = sources.items; source < end_of(sources); source++) {
        for (int i = 0; search->demands.functions[i] != NULL; i++) {
            const Definition *definition = definition_of(source, search->demands.functions[i]);
            source->origins[i] = definition != NULL ? definition->origin : NULL;
        }
    }
    for (Source *source = sources.items; source < end_of(sources); source++)
        for (const Source *other = sources.items; other < end_of(sources) && source->has_failed; other++)
            guess_origins(source, other);
    for (Source *source = sources.items; source < end_of(sources); source++)
        if (is_idle(search, source))
            memset(source->origins, 0, sizeof source->origins);
    for (Source *part = sources.items; part < end_of(sources); part++)
        for (const Source *whole = sources.items; whole < end_of(sources) && part->has_failed; whole++)
            if (!whole->has_failed || (search->demands.spares_mains && has_functions(whole)))
                part->needs_includer |= may_include(search, whole, part);
}

void require_includer(Search *search, Source *part)
{
    part->needs_includer = search->starts_over = true;
}

/* A source has the rank of a source that it includes, except against another way to compile that one. */
static Offer offer_against(const Search *search, Source *source, const Source *other, int function)
{
    const File *origin = source->origins[function];
    if (origin == other->origins[function])
        return offer_of(search, source, origin != source->file);
    Offer offer = offer_of(search, source, false);
    if (!is_header(origin->name) && origin->rank > source->file->rank)
        offer.rank = 2 * origin->rank;
    return offer;
}

static bool outranks(const Search *search, Source *one, Source *other, int function)
{
    if (one->origins[function] == other->origins[function] && is_spare_main(search, other, one))
        return true;
    return wins_over(search, offer_against(search, one, other, function), offer_against(search, other, one, function));
}

static bool is_open(const Source *source)
{
    return source->role == SPARE && has_functions(source);
}

static void rule_out(const Search *search, Source *loser, const Source *winner, int function)
{
    loser->role = LEFT_OUT;
    loser->outdone_by = winner->file;
    loser->outdone_in = search->demands.functions[function];
}

/* The highest rank goes first, since it may rule out one that would rule out a third. */
static void rule_out_the_outranked(const Search *search)
{
    Sources sources = search->sources;
    int top = 0, function;
    for (const File *file = search->work->files; file != NULL; file = file->next)
        top = file->rank > top ? file->rank : top;
    for (int rank = top; rank >= 0; rank--)
        for (Source *one = sources.items; one < end_of(sources); one++)
            for (Source *other = sources.items; other < end_of(sources) && one->file->rank == rank; other++)
                if (one->role == SPARE && other->role == SPARE &&
                    (function = contested_by(one, other)) != NONE && outranks(search, one, other, function))
                    rule_out(search, other, one, function);
}

/* Lists an open source and its open rivals, and returns how many those are. */
static int list_rivals(const Search *search, const Source *source, Offer *offers)
{
    int count = 0;
    for (Source *other = search->sources.items; other < end_of(search->sources); other++)
        if (other == source || (other->role == SPARE && contested_by(source, other) != NONE))
            offers[count++] = (Offer){other->file, .source = other,
                                      .nearness = search->first && lie_together(other->file, search->first->file)};
    return count;
}

static void take(Search *search, Source *source)
{
    Offer rivals[MOST_OFFERS];
    int count = list_rivals(search, source, rivals);
    for (int i = 0; i < MOST_FUNCTIONS && (count > 1 || source == search->first); i++)
        if (source->origins[i] != NULL && !is_header(source->origins[i]->name))
            show(search, source->origins[i]);
    if (count > 1 || search->shown_count == 0)
        show(search, source->file);
    share_of(search, source->file)->is_chosen |= count > 1;
    for (Offer *rival = rivals; rival < rivals + count; rival++)
        if (rival->source != source)
            rule_out(search, rival->source, source, contested_by(source, rival->source));
    give_role(source, WANTED);
}

/* Unless one is named, each source that has a rival starts a version, so that no folder decides alone. */
static Source *first_provider(Search *search)
{
    Offer rivals[MOST_OFFERS];
    Source *firsts[MOST_OFFERS], *top = NULL;
    int count = 0;
    for (Source *source = search->sources.items; source < end_of(search->sources); source++)
        if (is_open(source) && (top == NULL || source->file->rank > top->file->rank))
            top = source;
    for (Source *source = search->sources.items; source < end_of(search->sources); source++)
        if (is_open(source) && source->file->rank == top->file->rank && list_rivals(search, source, rivals) > 1)
            firsts[count++] = source;
    return count > 0 ? firsts[take_turn(search, count)] : top;
}

static bool adds_a_function(const Search *search, const Source *includer)
{
    for (int i = 0; i < MOST_FUNCTIONS; i++) {
        const Source *source = search->sources.items;
        while (source < end_of(search->sources) && (source->role != WANTED || source->origins[i] == NULL))
            source++;
        if (includer->origins[i] != NULL && source == end_of(search->sources))
            return true;
    }
    return false;
}

static void look_at_includers(Search *search, Source *part)
{
    for (Source *other = search->sources.items; other < end_of(search->sources); other++) {
        if (other->role == WANTED || other->needs_includer)
            continue;
        if (has_part(part, other))
            give_role(other, LEFT_OUT);
        if (!has_part(other, part) || !has_functions(other))
            continue;
        other->role = INCLUDER;
        if (adds_a_function(search, other))
            require_includer(search, part);
    }
}

void choose_providers(Search *search)
{
    Sources sources = search->sources;
    Offer offers[MOST_OFFERS];
    for (Source *source = sources.items; source < end_of(sources); source++)
        give_role(source, source->needs_includer ? LEFT_OUT : SPARE);
    search->first = NULL;
    rule_out_the_outranked(search);
    if ((search->first = first_provider(search)) != NULL)
        take(search, search->first);
    for (Source *source = sources.items; source < end_of(sources); source++)
        while (is_open(source))
            take(search, choose(search, offers, list_rivals(search, source, offers), "").source);
    for (Source *source = sources.items; source < end_of(sources); source++)
        if (source->role == WANTED)
            look_at_includers(search, source);
}
