/* Joins the files that no platform has named: by a mark, by a stem, or because they lie beside a lone func1.c. */
#include "steps.h"

#include <ctype.h>

#define DIVIDERS "_-. "

typedef struct Mark {
    const char *start, *end; /* before and after the assignment's stem */
    bool takes_code, takes_the_rest;
} Mark;

static bool is_loose(const Item *item)
{
    return item->proof == ALONE && !item->file.is_folder && !is_archive(item->name);
}

static bool is_letter(char byte)
{
    return isalnum((unsigned char)byte) || (byte & 0x80);
}

/* A browser counts each name by itself, so "func1 (1).c" and "func1 (1).h" may be different people's. */
static const char *without_browsers_number(const char *stem)
{
    const char *number = strchr(uploads_ending(stem), '(');
    return number != NULL ? trimmed(text_of("%.*s", (int)(number - stem), stem), " ") : stem;
}

/* It has no start unless the item is code that has the assignment's stem in its name. */
static Mark own_mark(const Item *item, const char *stem)
{
    const char *middle = stem != NULL && is_loose(item) && is_code(item) ? strcasestr(item->stem, stem) : NULL;
    const char *end = middle != NULL ? middle + strlen(stem) : NULL;
    if (middle == NULL || (middle == item->stem && (is_header(item->name) ? uploads_ending(end) == end : !*end)))
        return (Mark){.start = NULL};
    return (Mark){text_of("%.*s", (int)(middle - item->stem), item->stem), end, true, true};
}

/* The mark s1 is not that of s17_main.c. */
static bool has_mark(const char *name, const Mark *mark, const char *stem)
{
    size_t length = strlen(name), start = strlen(mark->start), end = strlen(mark->end);
    if (start + end >= length || strncmp(name, mark->start, start) != 0 || strcmp(name + length - end, mark->end) != 0)
        return false;
    bool is_whole_word = (start == 0 || !is_letter(name[start - 1])) && (end == 0 || !is_letter(name[length - end]));
    return is_whole_word || (length - start - end == strlen(stem) && !strncasecmp(name + start, stem, strlen(stem)));
}

/* A start such as hw3_ is no mark if other work has it too. If that has a longer mark, only code is still joined. */
static void weaken_a_shared_start(Mark *mark, const Mark *marks, Items folder, const char *stem)
{
    unsigned defined = 0;
    for (const Item *item = folder.first; item < folder.end && mark->end[0] == '\0'; item++) {
        const char *own_start = marks[item - folder.first].start;
        if (item->proof == BY_PLATFORM || !has_mark(item->stem, mark, stem))
            continue;
        if (own_start != NULL && strlen(own_start) > strlen(mark->start))
            mark->takes_the_rest &= item->functions == 0;
        else if (is_code(item) ? (defined & item->functions) != 0 : is_work(item))
            mark->takes_code = mark->takes_the_rest = false;
        else
            defined |= item->functions;
    }
}

/* The longer start comes first, then a start that needs no end, and then the longer end. */
static bool fits_better(const Mark *mark, const Mark *other)
{
    if (strlen(mark->start) != strlen(other->start))
        return strlen(mark->start) > strlen(other->start);
    return other->end[0] != '\0' && (mark->end[0] == '\0' || strlen(mark->end) > strlen(other->end));
}

static void propose_marks(Items folder, const char *stem)
{
    Mark *marks = allocate_zeros((size_t)(folder.end - folder.first), sizeof *marks);
    Mark *end = marks + (folder.end - folder.first);
    for (const Item *item = folder.first; item < folder.end; item++)
        marks[item - folder.first] = own_mark(item, stem);
    for (Mark *mark = marks, *last = NULL; mark < end; mark++) {
        if (mark->start == NULL)
            continue;
        if (last != NULL && strcmp(mark->start, last->start) == 0 && strcmp(mark->end, last->end) == 0)
            *mark = *last; /* a whole class may have this one, and weakening walks through folders */
        else
            weaken_a_shared_start(mark, marks, folder, stem);
        last = mark;
    }
    for (Item *item = folder.first; item < folder.end; item++) {
        const Mark *best = NULL;
        bool is_free = is_loose(item), is_its_code = is_code(item);
        for (const Mark *mark = marks; mark < end && is_free; mark++)
            if ((is_its_code ? mark->takes_code : mark->takes_the_rest) && has_mark(item->stem, mark, stem) &&
                (best == NULL || fits_better(mark, best)))
                best = mark;
        if (best == NULL)
            continue;
        item->owner = text_of("mark %s/%s", best->start, best->end);
        item->student = text_of("%s%s", trimmed(best->start, DIVIDERS), best->end);
        item->student += strspn(item->student, DIVIDERS);
    }
}

/* The header of a helper, or of a version that was not named, stays free for the sources beside it. */
static void settle(Items group, Proof proof)
{
    unsigned functions = 0;
    bool is_named = false, has_rivals = false, has_number = false;
    for (const Item *item = group.first; item < group.end; item++) {
        has_rivals |= (functions & item->functions) != 0;
        functions |= item->functions;
        is_named |= item->is_named;
        has_number |= is_code(item) && strcmp(item->stem, without_ending(item->name)) != 0;
    }
    bool is_joined = !has_rivals && (proof == BY_MARK || (functions != 0 && is_named && !has_number));
    for (Item *item = group.first; item < group.end; item++) {
        if (is_joined) {
            item->proof = proof;
            item->functions = functions;
        } else {
            item->owner = item->student = NULL;
        }
    }
}

static void settle_all(Items folder, Proof proof)
{
    sort_items(folder, by_owner);
    for (Items group = {.end = folder.first}; group.end < folder.end;) {
        group = run_at(group.end, folder, by_owner);
        if (is_loose(group.first) && group.first->owner != NULL)
            settle(group, proof);
    }
}

static bool may_be_a_classmates(const Item *item)
{
    if (!is_code(item))
        return is_work(item);
    return !is_unmarked(item->proof) || (is_source(item->name) && (item->functions != 0 || !item->has_code));
}

/* Returns the named source that is called just what the assignment says, unless a classmate's work is named too. */
static const Item *lone_source_in(Items folder, const char *stem)
{
    const Item *lone = NULL;
    for (const Item *item = folder.first; item < folder.end; item++) {
        if (!item->is_named)
            continue;
        if (!lone && is_code(item) && is_source(item->name) && strcasecmp(without_ending(item->name), stem) == 0)
            lone = item;
        else if (may_be_a_classmates(item))
            return NULL;
    }
    return lone;
}

/* Only a solution with another mark stays apart. Among the rest, the named source wins over other versions. */
static void join_by_folder(Items folder, const char *stem)
{
    const Item *lone = lone_source_in(folder, stem);
    for (Item *item = folder.first; item < folder.end && lone != NULL; item++) {
        bool is_anothers = item->proof == BY_PLATFORM || (item->proof == BY_MARK && item->functions & lone->functions);
        if (is_code(item) && !is_anothers) {
            item->owner = "folder";
            item->student = NULL;
            item->proof = BY_FOLDER;
        }
    }
}

void join_loose_files(Items folder, Intake intake)
{
    for (Item *item = folder.first; item < folder.end; item++) {
        item->stem = without_browsers_number(without_ending(item->name));
        if (is_loose(item))
            read_functions(item, intake);
    }
    propose_marks(folder, intake.stem);
    settle_all(folder, BY_MARK);
    for (Item *item = folder.first; item < folder.end; item++)
        if (is_loose(item))
            item->owner = text_of("stem %s", item->stem);
    settle_all(folder, BY_STEM);
    if (intake.stem != NULL)
        join_by_folder(folder, intake.stem);
}

/* Two marks are two students. */
const char *other_half_of(const Item *item, Items folder)
{
    bool is_free = is_unmarked(item->proof);
    for (const Item *other = folder.first; other < folder.end && (is_free || item->proof == BY_MARK); other++)
        if (item->functions != 0 && other->functions != 0 && !(other->functions & item->functions) &&
            is_source(other->name) && (is_unmarked(other->proof) || (is_free && other->proof == BY_MARK)))
            return other->name;
    return NULL;
}
