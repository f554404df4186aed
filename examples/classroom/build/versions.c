/* Lists the versions of a submission. One walk through all the choices gives one version. */
#include "steps.h"

/* Many walks can end in copies of one version. */
enum { MOST_WALKS = 10000 };

/* Whether it is a source that has had its turn, by itself or through an includer. */
static bool is_decided(const Search *search, const File *file)
{
    Sources sources = search->sources;
    const Source *source = sources.items;
    while (source < end_of(sources) && source->file != file)
        source++;
    for (const Source *whole = sources.items; whole < end_of(sources) && source < end_of(sources); whole++)
        if (source->outdone_by != NULL || (source->needs_includer && has_part(whole, source)))
            return true;
    return false;
}

/* The file that a source has read is one choice, and each file of that name with other words is another. */
static void choose_among_namesakes(Search *search, const Use *use)
{
    const File *used = use->file;
    Offer offers[MOST_OFFERS] = {offer_for(used, use)};
    int count = 1;
    for (const File *file = used->upload == NONE ? search->work->submission->loose : search->work->files;
         file != NULL && count < MOST_OFFERS; file = file->next) {
        bool is_new = may_be_meant(file, use) && (used != use->includer || !is_decided(search, file));
        for (int i = 0; i < count && is_new; i++)
            is_new = digest_of(search, file) != digest_of(search, offers[i].file);
        if (is_new && !wins_over(search, offers[0], offer_for(file, use)))
            offers[count++] = offer_for(file, use);
    }
    const File *winner = choose(search, offers, count, "").file;
    share_of(search, used)->is_settled = count > 1;
    if (winner == used)
        return;
    share_of(search, used)->replacement = winner;
    share_of(search, winner)->is_chosen = share_of(search, winner)->is_settled = search->has_replaced = true;
    show(search, used);
}

static void choose_the_extra(Search *search)
{
    const Definition *extra = search->extra = search->demands.choose_extra(search);
    Source *source = extra != NULL ? &search->sources.items[extra->source - search->sources.items] : NULL;
    if (source != NULL && source->role == SPARE)
        source->role = NEEDED;
    for (Source *part = search->sources.items; part < end_of(search->sources) && source != NULL; part++)
        if (source->role == INCLUDER && part->role == WANTED && has_part(source, part))
            require_includer(search, part);
}

static void walk(Search *search)
{
    Sources sources = search->sources;
    bool is_broken = false;
    memset(search->shares, 0, (size_t)search->share_count * sizeof(Share));
    search->depth = search->shown_count = 0;
    search->starts_over = search->has_replaced = false;
    search->extra = NULL;
    choose_providers(search);
    for (Source *source = sources.items; source < end_of(sources); source++) {
        if (search->first == NULL && source->role == SPARE) /* so that the row says which files lack the functions */
            source->role = HELPER;
        is_broken |= source->role == WANTED && source->has_failed;
    }
    if (sources.count == 1) /* the tournament does not read a single source's definitions */
        (search->first = sources.items)->role = WANTED;
    if (search->shown_count == 0)
        show(search, sources.items->file);
    if (search->demands.choose_extra != NULL && !is_broken)
        choose_the_extra(search);
    free(search->reach);
    search->reach = NULL;
    if (search->first != NULL && sources.count > 1 && !is_broken) {
        const char *extra = search->extra != NULL ? search->extra->name : "";
        search->reach = reach_of(sources, text_of("%s %s", search->roots, extra));
        choose_helpers(search);
    }
    for (const Source *source = sources.items; source < end_of(sources); source++)
        for (const Use *use = source->role <= NEEDED ? source->uses : NULL; use != NULL; use = use->next)
            if (!share_of(search, use->file)->is_settled)
                choose_among_namesakes(search, use);
}

/* Of two that are copies, the plainer one stays. */
static void add_version(Search *search, Versions *versions)
{
    Version version = describe_version(search), *same = versions->items;
    version.digest = digest_of_version(search);
    while (same < versions->items + versions->count && same->digest != version.digest &&
           strcmp(same->words, version.words) != 0)
        same++;
    if (same == versions->items + versions->count)
        versions->items[versions->count++] = version;
    else if (version.oddness < same->oddness)
        *same = version;
}

static int plainest_first(const void *first, const void *second)
{
    const Version *one = first, *other = second;
    return one->oddness != other->oddness ? one->oddness - other->oddness : strcmp(one->label, other->label);
}

static void explain_losers(const Search *search)
{
    for (Source *source = search->sources.items; source < end_of(search->sources); source++) {
        const File *winner = source->outdone_by;
        if (winner == NULL || is_linked(source) || source->role == INCLUDER)
            continue;
        if (digest_of(search, winner) == digest_of(search, source->file))
            leave_out(source, text_of("%s has the same functions.", shown_name(winner)));
        else
            leave_out(source, text_of("%s has the %s that is meant.", shown_name(winner), source->outdone_in));
    }
}

Versions find_versions(const Work *work, Sources sources, Demands demands)
{
    Versions versions = {allocate_zeros(MOST_VERSIONS + 1, sizeof(Version)), .count = 0};
    Search search = {work, sources, demands, as_words(demands.functions), .share_count = number_limit(work)};
    search.shares = allocate_zeros((size_t)search.share_count, sizeof(Share));
    search.digests = allocate_zeros((size_t)search.share_count, sizeof(uint64_t));
    find_providers(&search);
    for (int walks = 1; !versions.are_too_many; walks++) {
        walk(&search);
        if (search.starts_over) {
            search.way = (Way){{0}};
            versions.count = 0;
            continue;
        }
        add_version(&search, &versions);
        versions.are_too_many = versions.count > MOST_VERSIONS || walks >= MOST_WALKS || search.is_too_deep;
        if (!turn_back(&search))
            break;
    }
    qsort(versions.items, (size_t)versions.count, sizeof(Version), plainest_first);
    tell_labels_apart(&versions);
    if (versions.count > 1 || versions.are_too_many)
        return versions;
    search.way = versions.items->way;
    walk(&search);
    if (search.reach != NULL)
        add_other_helpers(&search);
    explain_losers(&search);
    versions.is_ready = !search.has_replaced;
    versions.extra = search.extra;
    return versions;
}
