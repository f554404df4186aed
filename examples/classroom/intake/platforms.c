/* The names that learning platforms give. The shapes use only what no language and no date setting changes. */
#include "steps.h"

#include <locale.h>
#include <regex.h>

typedef enum Platform { MOODLE, BLACKBOARD, BRIGHTSPACE, CANVAS } Platform;
static const char *const PLATFORM_NAMES[] = {"Moodle", "Blackboard", "Brightspace", "Canvas"};

typedef struct Shape {
    const char *pattern;
    Platform platform;
    int student, id, stamp, own_name; /* the numbers of the groups that hold a label's parts, or 0 */
    bool is_compiled;
    regex_t compiled;
} Shape;

#define UNDASHED "([^-]|-[^ ])*"

static Shape SHAPES[] = {
    /* Ann Lee_4471_assignsubmission_file_func1.c, and Default group_assignsubmission_file_func1.c */
    {"^(.+)_([0-9]+)_assignsubmission_[a-z]+_?(.*)$", MOODLE, 1, 2, .own_name = 3},
    {"^(.*[^_])_+assignsubmission_[a-z]+_?(.*)$", MOODLE, 1, .own_name = 2},
    /* HW 1_alee_attempt_2026-03-01-10-11-12_func1.c, and its receipt. The title comes off later. */
    {"^(.+_[^_]+)_[^_]+_([0-9]{4}(-[0-9]{2}){5})(_(.+)|[.]txt)$", BLACKBOARD, 1, 1, 2, .own_name = 5},
    /* 4471-82 - Ann Lee - Sep 24, 2026 926 PM - func1.c, perhaps with a student number before the name */
    {"^([0-9]+)-[0-9]+ - (([0-9]+ (- )?)?" UNDASHED "[^- ]) ?- ([^0-9]*[0-9]" UNDASHED ")( - (.+))?$", BRIGHTSPACE,
     2, 1, 6, .own_name = 9},
    /* LATE_anon_x7Kq2_501_func1.c. The other names of Canvas need a look at their neighbours. */
    {"^(LATE_)?(anon_([A-Za-z0-9]+))_(([0-9]+)_(.+)|text[.]html|link[.]html)$", CANVAS, 2, 3, 5, .own_name = 6},
};

enum { MOST_GROUPS = 10 };

static bool fits(Shape *shape, const char *name, regmatch_t *groups)
{
    setlocale(LC_CTYPE, "C"); /* so that a name may have any bytes */
    if (!shape->is_compiled && regcomp(&shape->compiled, shape->pattern, REG_EXTENDED) != 0)
        fail("out of memory");
    shape->is_compiled = true;
    return regexec(&shape->compiled, name, MOST_GROUPS, groups, 0) == 0;
}

/* Canvas calls a second upload func1-1.h, and adds a UUID from the eighth on. A browser makes "func1 (1).h". */
bool is_uploads_ending(const char *ending)
{
    static Shape shape = {.pattern = "^(-[0-9]+|-[-0-9a-f]{36}| ?[(][0-9]+[)])*$"};
    return fits(&shape, ending, (regmatch_t[MOST_GROUPS]){{0}});
}

static char *part_of(const char *name, regmatch_t group)
{
    return text_of("%.*s", (int)(group.rm_eo - group.rm_so), name + (group.rm_so > 0 ? group.rm_so : 0));
}

/* Skips a number and the underscore after it, if they come next. */
static const char *after_number(const char *text)
{
    size_t digits = strspn(text, "0123456789");
    return digits > 0 && text[digits] == '_' ? text + digits + 1 : text;
}

/* A text entry and a link have a user's id, but no file's id. */
static bool starts_with_ids(const char *text)
{
    const char *next = after_number(text);
    return next > text && (after_number(next) > next || !strcmp(next, "text.html") || !strcmp(next, "link.html"));
}

static int common_start(const char *one, const char *other)
{
    int length = 0;
    while (one[length] != '\0' && one[length] == other[length])
        length++;
    return length;
}

/*
 * Canvas writes leeann_LATE_4471_501_func1.c. Of three numbers, the first may end the name, as in team_1_4471_501_hw.c,
 * or the last may start the file's, as in leeann_4471_501_2026_hw.c. `shared` bytes are the same in a neighbour's name.
 */
static const char *read_canvas_name(Item *item, int shared)
{
    const char *name = item->name, *id = name;
    do {
        if ((id = strchr(id, '_')) == NULL)
            return NULL;
    } while (!starts_with_ids(++id));
    for (const char *next; starts_with_ids(next = after_number(id)); id = next) {
        bool repeats_the_next = shared >= after_number(next) - name;
        bool is_small_and_alone = next - id <= (int)strlen("99_") && shared < next - name;
        if (!repeats_the_next && !is_small_and_alone)
            break;
    }
    const char *file_id = after_number(id), *own_name = after_number(file_id);
    int length = (int)(id - name) - 1, late = (int)strlen("_LATE");
    if (length > late && strncmp(name + length - late, "_LATE", (size_t)late) == 0)
        length -= late;
    item->student = text_of("%.*s", length, name);
    item->id = text_of("%.*s", (int)(file_id - id) - 1, id);
    item->stamp = trimmed(text_of("%.*s", (int)(own_name - file_id), file_id), "_");
    return own_name;
}

/* Fills in what the name tells. Returns the name that the student gave the file, or NULL if it does not fit. */
static const char *read_name(Item *item, Platform platform, int shared)
{
    regmatch_t groups[MOST_GROUPS];
    if (platform == CANVAS && item->file.is_folder)
        return NULL;
    for (Shape *shape = SHAPES; shape < SHAPES + COUNT(SHAPES); shape++) {
        if (shape->platform != platform || !fits(shape, item->name, groups))
            continue;
        groups[0] = (regmatch_t){0}; /* it stands for a part that the shape lacks */
        item->student = part_of(item->name, groups[shape->student]);
        item->id = part_of(item->name, groups[shape->id]);
        item->stamp = part_of(item->name, groups[shape->stamp]);
        return part_of(item->name, groups[shape->own_name]);
    }
    return platform == CANVAS ? read_canvas_name(item, shared) : NULL;
}

/* Courses prescribe names such as hw_1_20260001_ann.zip. Those repeat an id, or give many solutions one start. */
static bool is_a_courses_numbering(Items named)
{
    bool has_one_name = true;
    for (Item *item = named.first; item < named.end; item++) {
        has_one_name &= strcmp(item->student, named.first->student) == 0;
        item->key = item->id;
    }
    sort_items(named);
    for (Item *item = named.first + 1; item < named.end; item++) {
        bool has_same_id = strcmp(item->id, item[-1].id) == 0;
        if (has_same_id ? strcmp(item->student, item[-1].student) != 0 : has_one_name)
            return true;
    }
    for (Item *item = named.first; item < named.end; item = group_at(item, named).end) {
        bool has_one_digit = strlen(item->id + strspn(item->id, "0")) <= 1;
        if ((has_one_name || has_one_digit) && has_rivals(group_at(item, named)))
            return true;
    }
    /* A file that an editor or a compiler has added may well repeat an id. */
    for (Item *item = named.first; item < named.end; item++)
        item->key = item->stamp[0] != '\0' && (is_code(item) || is_archive(item->name)) ? item->stamp : item->name;
    sort_items(named);
    for (const Item *item = named.first + 1; item < named.end; item++)
        if (strcmp(item->key, item[-1].key) == 0)
            return true;
    return false;
}

/* Blackboard's title and a user's name may both have underscores, but all students have the same title. */
static void take_off_the_title(Items named)
{
    const char *first = named.first->student;
    int shared = (int)strlen(first);
    for (const Item *item = named.first; item < named.end; item++)
        if (common_start(first, item->student) < shared)
            shared = common_start(first, item->student);
    while (shared > 0 && first[shared - 1] != '_')
        shared--;
    for (Item *item = named.first; item < named.end; item++)
        item->student = item->id = shared > 0 ? item->student + shared : strrchr(item->student, '_') + 1;
}

/* The platform must have named at least half of the work, so that a few odd names make no download. */
static bool try_platform(Items *folder, Platform platform)
{
    size_t count = (size_t)(folder->end - folder->first), named_work = 0, other_work = 0;
    Item *items = allocate_zeros(count + 1, sizeof *items), *others = items + count;
    Items named = {items, items, .platform = NULL};
    for (const Item *plain = folder->first; plain < folder->end; plain++) {
        Item item = *plain;
        int before = plain > folder->first ? common_start(item.name, plain[-1].name) : 0;
        int after = plain + 1 < folder->end ? common_start(item.name, plain[1].name) : 0;
        const char *own_name = read_name(&item, platform, before > after ? before : after);
        if (own_name == NULL) {
            other_work += is_source(item.name) || is_archive(item.name);
            *--others = item;
            continue;
        }
        named_work += is_source(item.name) || is_archive(item.name) || item.file.is_folder;
        item.proof = BY_PLATFORM;
        item.file.is_receipt = platform == BLACKBOARD && own_name[0] == '\0';
        if (!item.file.is_folder && own_name[0] != '\0' && own_name[0] != '.')
            item.file.name = own_name;
        *named.end++ = item;
    }
    if (named_work == 0 || named_work < other_work || (platform == CANVAS && is_a_courses_numbering(named))) {
        free(items);
        return false;
    }
    for (Item *item = named.first; item < named.end; item++)
        item->key = text_of("student %s/%s", item->id, item->student);
    if (platform == BLACKBOARD)
        take_off_the_title(named);
    *folder = (Items){items, items + count, PLATFORM_NAMES[platform], platform == BLACKBOARD};
    return true;
}

/* Canvas is last, as it fits the most. */
void join_by_platform(Items *folder)
{
    sort_items(*folder);
    for (Platform platform = MOODLE; platform <= CANVAS && !try_platform(folder, platform); platform++) {}
}
