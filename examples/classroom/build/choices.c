/* What wins over what. Where nothing does, a walk takes one way, and later walks take the others. */
#include "steps.h"

static bool is_better(Offer one, Offer other)
{
    return one.rank != other.rank ? one.rank > other.rank : one.nearness > other.nearness;
}

const File *nearest_of(const File *files, const Use *use)
{
    const File *best = NULL;
    for (const File *file = files; file != NULL; file = file->next)
        if (may_be_meant(file, use) && (best == NULL || is_better(offer_for(file, use), offer_for(best, use))))
            best = file;
    return best;
}

/* Otherwise the compiler would take the header that lies beside its source. */
void drop_outranked_files(Work *work)
{
    for (File **place = &work->files, *file; (file = *place) != NULL;) {
        const File *other = work->files;
        while (other != NULL && (other->rank <= file->rank || !are_namesakes(file, other)))
            other = other->next;
        if (other == NULL) {
            place = &file->next;
            continue;
        }
        if (file->copy != NULL)
            remove(file->copy);
        *place = file->next;
        file->next = work->outranked;
        work->outranked = file;
    }
}

static bool came_together(const File *one, const File *other)
{
    return one->ending != NULL && lie_together(one, other) && strcmp(one->ending, other->ending) == 0;
}

/* As an earlier attempt's header does, if that attempt has a source too. */
static bool came_with_a_namesake_of(const File *first, const File *file, const File *files)
{
    for (const File *other = files; other != NULL; other = other->next)
        if (other != file && came_together(file, other) && are_namesakes(other, first))
            return true;
    return false;
}

/* Between separate uploads, nearness tells nothing. A file that does not compile may be a leftover wherever it lies. */
bool wins_over(const Search *search, Offer one, Offer other)
{
    if (one.rank != other.rank)
        return is_better(one, other);
    if (one.nearness != other.nearness && one.file->upload == other.file->upload)
        return is_better(one, other) && (one.source == NULL || !one.source->has_failed);
    const File *first = search->first != NULL ? search->first->file : NULL;
    return first != NULL && came_together(one.file, first) && !came_together(other.file, first) &&
           (came_with_a_namesake_of(first, other.file, search->work->files) ||
            came_with_a_namesake_of(first, other.file, search->work->outranked));
}

Offer offer_of(const Search *search, Source *source, bool is_an_addition)
{
    int rank = source->file->rank;
    return (Offer){source->file, 2 * rank + (is_an_addition && rank > search->work->plain_rank), .source = source};
}

bool is_spare_main(const Search *search, const Source *includer, const Source *other)
{
    return search->demands.spares_mains && definition_of(includer, "main") != NULL &&
           (has_part(includer, other) || definition_of(other, "main") == NULL) &&
           offer_of(search, (Source *)includer, true).rank <= 2 * other->file->rank;
}

Share *share_of(const Search *search, const File *file)
{
    search->shares[file->number].file = file;
    return &search->shares[file->number];
}

void show(Search *search, const File *file)
{
    if (share_of(search, file)->place_in_label == 0)
        share_of(search, file)->place_in_label = ++search->shown_count;
}

int take_turn(Search *search, int count)
{
    search->is_too_deep |= search->depth == MOST_TURNS;
    if (count < 2 || search->is_too_deep)
        return 0;
    search->widths[search->depth] = count;
    return search->way.turns[search->depth++];
}

bool turn_back(Search *search)
{
    int *turns = search->way.turns;
    while (search->depth > 0 && ++turns[search->depth - 1] == search->widths[search->depth - 1])
        turns[--search->depth] = 0;
    return search->depth > 0;
}

Offer choose(Search *search, const Offer *offers, int count, const char *name)
{
    int open[MOST_OFFERS] = {0}, open_count = 0;
    bool is_beaten[MOST_OFFERS] = {false};
    for (int i = 0; i < count; i++) {
        for (int other = 0; other < count && !is_beaten[i]; other++)
            is_beaten[i] = other != i && wins_over(search, offers[other], offers[i]);
        if (!is_beaten[i])
            open[open_count++] = i;
    }
    Offer winner = offers[open[take_turn(search, open_count)]];
    if (open_count > 1) {
        share_of(search, winner.file)->is_chosen = true;
        if (!winner.is_nothing)
            show(search, winner.file);
    }
    for (int i = 0; i < count; i++) {
        Source *loser = offers[i].source;
        if (loser == NULL || offers[i].file == winner.file || winner.is_nothing)
            continue;
        loser->outdone_by = winner.file;
        loser->outdone_in = name;
        loser->has_lost |= !is_beaten[i] || offers[i].rank < winner.rank;
    }
    return winner;
}
