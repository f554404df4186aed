/* Joins the files that no platform has named: by a mark, by a stem, or because they lie beside a lone func1.c. */
#include "steps.h"

#include <ctype.h>

#define DIVIDERS "_-. "

/* What stands before and after the assignment's stem in a name such as s17_func1.c or func1_s17.c. */
typedef struct Mark {
    const char *start, *end;
} Mark;

/* A way that would join two solutions is not taken, and those files go on to the next. */
typedef enum Way { BY_START, BY_START_AND_END, BY_WHOLE_STEM, WAY_COUNT } Way;

static bool is_loose(const Item *item)
{
    return item->proof == ALONE && !item->file.is_folder && !is_archive(item->name);
}

static bool is_letter(char byte)
{
    return isalnum((unsigned char)byte) || (byte & 0x80);
}

/* The list ends with a mark that has no start. */
static Mark *marks_in(Items folder, const char *stem)
{
    Mark *marks = allocate_zeros((size_t)(folder.end - folder.first) + 1, sizeof *marks), *next = marks;
    for (const Item *item = folder.first; item < folder.end && stem != NULL; item++) {
        const char *name = without_ending(item->name), *middle = strcasestr(name, stem);
        if (middle == NULL || !is_loose(item) || !is_code(item))
            continue;
        Mark mark = {text_of("%.*s", (int)(middle - name), name), middle + strlen(stem)};
        if (mark.start[0] != '\0' || (is_header(item->name) ? !is_uploads_ending(mark.end) : mark.end[0] != '\0'))
            *next++ = mark;
    }
    return marks;
}

/* The mark s1 is not that of s17_main.c. */
static bool has_mark(const char *name, Mark mark, const char *stem)
{
    size_t length = strlen(name), start = strlen(mark.start), end = strlen(mark.end);
    if (start + end >= length || strncmp(name, mark.start, start) != 0 || strcmp(name + length - end, mark.end) != 0)
        return false;
    bool is_whole_word = (start == 0 || !is_letter(name[start - 1])) && (end == 0 || !is_letter(name[length - end]));
    return is_whole_word || (length - start - end == strlen(stem) && !strncasecmp(name + start, stem, strlen(stem)));
}

/* The longest start counts most. */
static size_t weight_of(Mark mark, Way way)
{
    enum { LONGEST_NAME = 1000 };
    return 2 * LONGEST_NAME * strlen(mark.start) + (way == BY_START && !*mark.end ? LONGEST_NAME : strlen(mark.end));
}

static void propose_key(Item *item, Way way, const Mark *marks, const char *stem)
{
    const char *name = without_ending(item->name);
    const Mark *best = NULL;
    if (way == BY_WHOLE_STEM) {
        item->key = text_of("stem %s", name);
        return;
    }
    for (const Mark *mark = marks; mark->start != NULL; mark++)
        if (has_mark(name, *mark, stem) && (best == NULL || weight_of(*mark, way) > weight_of(*best, way)))
            best = mark;
    if (best == NULL)
        return;
    item->key = text_of("mark %d %s/%s", way, best->start, best->end);
    item->student = text_of("%s%s", trimmed(best->start, DIVIDERS), best->end);
    item->student += strspn(item->student, DIVIDERS);
}

/* The header of a helper, or of a version that was not named, stays free for the sources beside it. */
static void settle(Items group, Way way)
{
    unsigned functions = 0;
    bool is_named = false;
    for (const Item *item = group.first; item < group.end; item++) {
        functions |= item->functions;
        is_named |= item->given != NULL;
    }
    bool is_joined = !has_rivals(group) && (way != BY_WHOLE_STEM || (functions != 0 && is_named));
    for (Item *item = group.first; item < group.end; item++) {
        if (is_joined) {
            item->proof = way == BY_WHOLE_STEM ? BY_STEM : BY_MARK;
            item->functions = functions;
        } else {
            item->key = item->file.path;
            item->student = NULL;
        }
    }
}

static bool may_be_a_classmates(const Item *item)
{
    return item->proof > BY_STEM || !is_code(item) || (is_source(item->name) && (item->functions || !item->has_code));
}

/* Returns the named source that is called just what the assignment says, unless a classmate's work is named too. */
static const Item *lone_source_in(Items folder, const char *stem)
{
    const Item *lone = NULL;
    for (const Item *item = folder.first; item < folder.end; item++) {
        if (item->given == NULL)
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
            item->key = "folder";
            item->proof = BY_FOLDER;
        }
    }
}

void join_loose_files(Items folder, Intake intake)
{
    const Mark *marks = marks_in(folder, intake.stem);
    for (Way way = BY_START; way < WAY_COUNT; way++) {
        for (Item *item = folder.first; item < folder.end; item++)
            if (is_loose(item))
                propose_key(item, way, marks, intake.stem);
        sort_items(folder);
        for (Item *item = folder.first, *end; item < folder.end; item = end) {
            end = group_at(item, folder).end;
            if (is_loose(item) && item->key != item->file.path)
                settle(group_at(item, folder), way);
        }
    }
    if (intake.stem != NULL)
        join_by_folder(folder, intake.stem);
}

/* Two marks are two students. */
const char *other_half_of(const Item *item, Items folder)
{
    for (const Item *other = folder.first; other < folder.end && item->functions && item->proof <= BY_MARK; other++)
        if (other->functions != 0 && !(other->functions & item->functions) && is_source(other->name) &&
            other->proof < (item->proof == BY_MARK ? BY_MARK : BY_PLATFORM))
            return other->name;
    return NULL;
}
