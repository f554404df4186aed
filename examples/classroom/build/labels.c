/* Puts a version into words: a label for people, and the names that make it the only one. */
#include "steps.h"

enum { ODDEST = 1000000 };

/* A student's one folder or zip goes without saying. */
static const char *short_name(const Search *search, const File *file)
{
    bool is_in_the_only_holder = file->holder != NULL && search->work->submission->files->next == NULL;
    return is_in_the_only_holder ? file->name + strlen(file->holder->name) + 1 : shown_name(file);
}

/* The student's present work is likeliest to lie high up, and to have the name that the assignment asks for. */
static int oddness_of(const Search *search, const File *file)
{
    const char *stem = search->work->intake.stem;
    int oddness = stem != NULL && strcmp(without_ending(last_part(file->name)), stem) == 0 ? 0 : MOST_OFFERS;
    for (const char *slash = file->name; (slash = strchr(slash, '/')) != NULL; slash++)
        oddness += 2 * MOST_OFFERS;
    return oddness;
}

static void write_label(const Search *search, Version *version)
{
    const File *shown[MOST_OFFERS];
    bool is_lone = search->work->submission->proof == BY_FOLDER;
    int count = 0;
    for (int place = 1; place <= search->shown_count && count < MOST_OFFERS; place++) {
        const Share *share = search->shares;
        while (share->place_in_label != place)
            share++;
        const File *file = shown[count] = share->replacement != NULL ? share->replacement : share->file;
        int earlier = 0;
        while (shown[earlier] != file)
            earlier++;
        if (earlier < count)
            continue;
        const char *joint = count == 0 ? "" : count == 1 ? " with " : " and ";
        version->label = text_of("%s%s%s", version->label, joint, short_name(search, file));
        version->may_name_a_classmates_file |=
            file->upload == NONE || file->ending == NULL || (is_lone && file->rank == 0);
        version->oddness += count++ == 0 ? oddness_of(search, file) : 1;
    }
}

/* Naming a file drops its namesakes, so a file that is used and has one is named too. */
static bool is_named(const Search *search, const Share *share)
{
    if (share->replacement != NULL || share->is_chosen)
        return share->replacement == NULL;
    bool is_used = false;
    for (const Source *source = search->sources.items; source < end_of(search->sources); source++)
        is_used |= is_linked(source) && !source->goes_last && reads(source, share->file);
    for (const File *file = search->work->files; file != NULL && is_used; file = file->next)
        if (file != share->file && are_namesakes(file, share->file))
            return true;
    return false;
}

/* One file of a platform's, or with a mark, brings the others. A second source beside a lone one needs their folder. */
static const char *start_of_command(const Search *search, bool names_an_own_file, bool names_a_provider)
{
    const Submission *submission = search->work->submission;
    bool is_brought = names_an_own_file && (submission->proof == BY_PLATFORM || submission->proof == BY_MARK);
    for (const File *file = search->work->files; file != NULL; file = file->next)
        is_brought &= file->holder == NULL;
    const char *words = names_of(submission, is_brought);
    if (submission->proof == BY_FOLDER && names_a_provider)
        return text_of(" %s%s", as_typed_word(folder_in(submission->name)), words);
    return words;
}

static void write_names(const Search *search, Version *version)
{
    bool names_an_own_file = false, names_a_provider = false;
    for (const Share *share = search->shares; share < search->shares + search->share_count; share++) {
        const File *file = share->file;
        if (file == NULL || !is_named(search, share))
            continue;
        bool is_twice = share->must_outrank != NULL && share_of(search, share->must_outrank)->is_chosen;
        for (int i = 0; i < 1 + is_twice; i++) {
            version->picks = text_of("%s %d", version->picks, file->number);
            version->words = text_of("%s %s", version->words, as_typed_word(file->given));
        }
        names_an_own_file |= file->upload > 0 || file->is_compiled;
        names_a_provider |= file->is_compiled && file->rank == 0 &&
                            seems_to_define_any(code_in(file->copy), search->work->intake.functions);
    }
    version->start = start_of_command(search, names_an_own_file, names_a_provider);
}

Version describe_version(Search *search)
{
    Version version = {"", "", "", "", .oddness = search->has_replaced ? ODDEST : 0, .way = search->way};
    write_label(search, &version);
    write_names(search, &version);
    for (const Source *source = search->sources.items; source < end_of(search->sources); source++)
        if (source->role == INCLUDER && search->first->has_failed) /* the errors that its author sees come with that */
            version.oddness += ODDEST;
    return version;
}

void tell_labels_apart(Versions *versions)
{
    for (Version *one = versions->items; one < versions->items + versions->count; one++) {
        const char *start = text_of("%s with ", one->label), *alone = text_of("%s alone", one->label);
        for (const Version *other = versions->items; other < versions->items + versions->count; other++)
            if (strncmp(other->label, start, strlen(start)) == 0)
                one->label = alone;
    }
}

const char *how_to_judge(const char *label, const char *target, const char *words)
{
    return text_of("To judge %s: %s\n", label, as_make_command(target, words + strspn(words, " ")));
}
