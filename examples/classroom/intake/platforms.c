/* The names that learning platforms give. The shapes use only what no language and no date setting changes. */
#include "steps.h"

#include <ctype.h>
#include <locale.h>
#include <regex.h>

/* The first match counts, since the name that the student gave comes after it, and may look like anything. */
typedef struct Shape {
    const char *pattern;
    int student, id, stamp; /* the numbers of the groups that hold these, or 0; the student is then what comes first */
    bool is_compiled;
    regex_t compiled;
} Shape;

#define UNDASHED "([^-]|-[^ ])*"

/* They are in the order of Platform. */
static Shape SHAPES[] = {
    /* Ann Lee_4471_assignsubmission_file_func1.c, and Default group_assignsubmission_file_func1.c */
    {"(_([0-9]+))?_+assignsubmission_[a-z]+_?", .id = 2},
    /* HW 1_alee_attempt_2026-03-01-10-11-12_func1.c, and its receipt. The title comes off later. */
    {"_[^_]+_([0-9]{4}(-[0-9]{2}){5})(_|[.]txt$)", .stamp = 1},
    /* 4471-82 - Ann Lee - Sep 24, 2026 926 PM - func1.c, perhaps with a student number before the name */
    {"^([0-9]+)-[0-9]+ - (([0-9]+ (- )?)?" UNDASHED "[^- ]) ?- ([^0-9]*[0-9]" UNDASHED ")( - |$)", 2, 1,
     .stamp = 6},
    /* LATE_anon_x7Kq2_501_func1.c. The other names of Canvas need a look at their neighbours. */
    {"^(LATE_)?(anon_([A-Za-z0-9]+))_(([0-9]+)_|text[.]html$|link[.]html$)", 2, 3, .stamp = 5},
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

/*
 * Canvas calls a second upload func1-1.h, and adds a UUID from the eighth on. A browser makes "func1 (1).h". Both count
 * from 1, so a long number is a student's or a date.
 */
const char *uploads_ending(const char *stem)
{
    static Shape shape = {.pattern = "(-[1-9][0-9]?|-[-0-9a-f]{36}| ?[(][1-9][0-9]{0,2}[)])*$"};
    regmatch_t groups[MOST_GROUPS];
    return stem + (fits(&shape, stem, groups) ? (size_t)groups[0].rm_so : strlen(stem));
}

bool has_stem(const char *path, const char *stem)
{
    const char *own = stem_of(path);
    size_t length = (size_t)(uploads_ending(own) - own);
    return uploads_ending(stem) == stem + length && strncasecmp(own, stem, length) == 0;
}

static char *part_of(const char *name, const regmatch_t *groups, int number)
{
    int length = number > 0 ? (int)(groups[number].rm_eo - groups[number].rm_so) : 0;
    return text_of("%.*s", length, name + (length > 0 ? groups[number].rm_so : 0));
}

/* Skips a number and the underscore after it, if they come next. None of Canvas's starts with 0. */
static const char *after_number(const char *text)
{
    size_t digits = strspn(text, "0123456789");
    return digits > 0 && text[0] != '0' && text[digits] == '_' ? text + digits + 1 : text;
}

/* A text entry and a link have a user's id, but no file's id. */
static bool starts_with_ids(const char *text)
{
    const char *next = after_number(text);
    return next > text && (after_number(next) > next || !strcmp(next, "text.html") || !strcmp(next, "link.html"));
}

/*
 * Of three numbers, the first may end the name, as in team_1_4471_501_hw.c, or the last may start the file's, as in
 * leeann_4471_501_2026_hw.c. The student's other files tell which, or else a first number below 100 ends the name.
 */
static bool ends_the_name(const char *number, const Item *item, Items folder)
{
    const char *name = item->name, *second = after_number(number), *third = after_number(second);
    size_t to_second = (size_t)(second - name), to_third = (size_t)(third - name);
    bool does_so = second - number <= (int)strlen("99_");
    for (int step = -1; step <= 1; step += 2) {
        for (long i = item - folder.first + step; i >= 0 && i < folder.end - folder.first; i += step) {
            const char *other = folder.first[i].name;
            if (strncmp(other, name, to_second) != 0)
                break;
            if (strncmp(other, name, to_third) != 0 || !starts_with_ids(other + to_second))
                return false;
            does_so |= strncmp(other, name, (size_t)(after_number(third) - name)) != 0;
        }
    }
    return does_so;
}

/* Canvas writes leeann_LATE_4471_501_func1.c, with no capital and no dot in front, unlike a phone or an editor. */
static const char *read_canvas_name(Item *item, const Item *plain, Items folder)
{
    const char *name = item->name, *id = name;
    do {
        if ((id = strchr(id, '_')) == NULL)
            return NULL;
    } while (!starts_with_ids(++id));
    while (starts_with_ids(after_number(id)) && ends_the_name(id, plain, folder))
        id = after_number(id);
    const char *file_id = after_number(id), *own_name = after_number(file_id);
    int length = (int)(id - name) - 1, late = (int)strlen("_LATE");
    if (length > late && strncmp(name + length - late, "_LATE", (size_t)late) == 0)
        length -= late;
    item->student = text_of("%.*s", length, name);
    item->id = text_of("%.*s", (int)(file_id - id) - 1, id);
    item->stamp = trimmed(text_of("%.*s", (int)(own_name - file_id), file_id), "_");
    bool is_a_date = strlen(item->stamp) <= 2 && isdigit((unsigned char)own_name[0]); /* as in func1_2026_11_30.c */
    return name[0] != '.' && !is_a_date && strcmp(item->student, in_lower_case(item->student)) == 0 ? own_name : NULL;
}

Item as_named_by(Platform platform, const Item *plain, Items folder)
{
    Item item = *plain;
    regmatch_t groups[MOST_GROUPS];
    const char *own_name = NULL;
    if (fits(&SHAPES[platform], item.name, groups)) {
        const Shape *shape = &SHAPES[platform];
        item.student = shape->student > 0 ? part_of(item.name, groups, shape->student)
                                          : text_of("%.*s", (int)groups[0].rm_so, item.name);
        item.id = part_of(item.name, groups, shape->id);
        if (platform == MOODLE && item.id[0] != '\0') /* imported as a user's id, the bare number is somebody else's */
            item.id = text_of("Participant %s", item.id);
        item.stamp = part_of(item.name, groups, shape->stamp);
        own_name = item.name + groups[0].rm_eo;
    } else if (platform == CANVAS) {
        own_name = read_canvas_name(&item, plain, folder);
    }
    if (own_name == NULL || (platform == BLACKBOARD && strchr(item.student, '_') == NULL))
        return *plain;
    item.proof = BY_PLATFORM;
    item.owner = text_of("student %s/%s", item.id, item.student);
    item.file.is_receipt = platform == BLACKBOARD && own_name[0] == '\0';
    if (!item.file.is_folder && own_name[0] != '\0' && own_name[0] != '.')
        item.file.name = own_name;
    return item;
}

/* The length of the start that both have, up to an underscore. */
static size_t shared_title(const char *one, const char *other)
{
    size_t length = 0;
    for (size_t i = 0; one[i] != '\0' && one[i] == other[i]; i++)
        length = one[i] == '_' ? i + 1 : length;
    return length;
}

/* A receipt starts with a line such as "Name: Ann Lee (alee)". Returns what stands in the last brackets, or NULL. */
static const char *user_in_receipt(const Item *item)
{
    if (!item->file.is_receipt || !is_small_file(item->file.path))
        return NULL;
    char *text = read_file(item->file.path);
    const char *line = trimmed(text_of("%.*s", (int)strcspn(text, "\r\n"), text), SPACE), *start = strrchr(line, '(');
    free(text);
    int length = start != NULL ? (int)strcspn(++start, ")") : 0;
    return length > 0 && strcmp(start + length, ")") == 0 ? text_of("%.*s", length, start) : NULL;
}

/* A title and a user's name may both have underscores. But all have one title, save perhaps one of five or more. */
static const char *likeliest_title(Items named)
{
    for (const Item *item = named.first; item < named.end; item++) {
        const char *user = user_in_receipt(item);
        int length = user != NULL ? (int)strlen(item->student) - (int)strlen(user) : 0;
        if (length > 0 && item->student[length - 1] == '_' && strcmp(item->student + length, user) == 0)
            return text_of("%.*s", length, item->student);
    }
    const char **labels = allocate_zeros((size_t)(named.end - named.first), sizeof *labels);
    int last = NONE;
    for (Item *item = named.first; item < named.end; item = run_at(item, named, by_owner).end)
        labels[++last] = item->student;
    size_t of_all = shared_title(labels[0], labels[last]), length = of_all;
    for (int odd = 0; last >= 4 && odd <= last; odd += last) {
        size_t of_the_rest = shared_title(labels[odd == 0], labels[last - (odd == last)]);
        if (strchr(labels[odd] + of_all, '_') != NULL && of_the_rest > length)
            length = of_the_rest;
    }
    return text_of("%.*s", (int)length, labels[last / 2]);
}

void take_off_blackboards_title(Items named)
{
    sort_items(named, by_owner);
    const char *title = likeliest_title(named);
    for (Items own = {.end = named.first}; own.end < named.end;) {
        own = run_at(own.end, named, by_owner);
        const char *label = own.first->student, *user = NULL;
        for (const Item *item = own.first; item < own.end && user == NULL; item++)
            user = user_in_receipt(item);
        bool has_title = title[0] != '\0' && strncmp(label, title, strlen(title)) == 0;
        if (user == NULL)
            user = has_title ? label + strlen(title) : strrchr(label, '_') + 1;
        for (Item *item = own.first; item < own.end; item++)
            item->student = item->id = user;
    }
}
