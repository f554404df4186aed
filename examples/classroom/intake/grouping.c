/*
 * Turns the command line into submissions. A file belongs to the student that a platform's name shows, or else to
 * the one whose mark it has, as s17_main.c has the mark of s17_func1.c. Any other name is a submission by itself.
 */
#include "steps.h"

#include <ctype.h>
#include <dirent.h>

/* A file or a folder that is named on the command line, or that lies beside one. */
typedef struct Item {
    const char *path, *name;
    const char *given; /* its name on the command line, or NULL */
    bool is_folder;
    Label label;
} Item;

/* The items of one of the teacher's folders. */
typedef struct Folder {
    const char *path;
    Item *items, *end;
    const Item *plain; /* a named source that is called just what the assignment says, or NULL */
    bool has_classmates, has_named_source, is_download;
    File *shared;
} Folder;

File *add_file(File **list, File file)
{
    while (*list != NULL)
        list = &(*list)->next;
    file.next = NULL;
    return *list = memcpy(allocate_zeros(1, sizeof file), &file, sizeof file);
}

static int stem_length(const char *name)
{
    const char *dot = strrchr(name, '.');
    return (int)(dot != NULL ? (size_t)(dot - name) : strlen(name));
}

static bool is_called(const Item *item, const char *stem)
{
    return stem != NULL && stem_length(item->name) == (int)strlen(stem) && !strncasecmp(item->name, stem, strlen(stem));
}

static bool is_code(const Item *item)
{
    return !item->is_folder && (is_source(item->name) || is_header(item->name));
}

/* hw_1_2_func1.c only looks like Canvas's if two files have one id, or if all of a student's have one name. */
static void drop_false_labels(Folder *folder)
{
    for (const Item *item = folder->items; item < folder->end; item++) {
        const Label *label = &item->label;
        if (label->file_id[0] == '\0')
            continue;
        ++*tally("files of %s/%s", folder->path, label->student);
        ++*tally("name of %s/%s/%s", folder->path, label->student, label->own_name);
        if (++*tally("id of %s/%s/%s", folder->path, label->student, label->file_id) > 1)
            *tally("false %s/%s", folder->path, label->student) = true;
    }
    for (Item *item = folder->items; item < folder->end; item++) {
        const char *student = item->label.student;
        if (item->label.file_id[0] == '\0')
            continue;
        int namesakes = *tally("name of %s/%s/%s", folder->path, student, item->label.own_name);
        bool has_one_name = namesakes > 1 && namesakes == *tally("files of %s/%s", folder->path, student);
        if (has_one_name || item->is_folder || *tally("false %s/%s", folder->path, student))
            item->label = (Label){NULL, "", "", item->name};
    }
}

/* A mark is what stands before and after the stem. The longest start wins, and then no ending, and then the longest. */
static const char *mark_of(const Folder *folder, const char *name, const char *stem)
{
    int length = stem_length(name);
    for (int start = length - 1; start >= 0; start--) {
        for (int turn = start; turn < length; turn++) {
            int end = turn == start ? length : turn;
            bool is_whole_word = (start == 0 || !isalnum((unsigned char)name[start - 1])) &&
                                 (end == length || !isalnum((unsigned char)name[end]));
            bool is_stem = end - start == (int)strlen(stem) && strncasecmp(name + start, stem, strlen(stem)) == 0;
            if (end - start == length || !(is_whole_word || is_stem))
                continue;
            if (*tally("mark %s/%.*s/%.*s", folder->path, start, name, length - end, name + end))
                return text_of("%.*s/%.*s", start, name, length - end, name + end);
        }
    }
    return NULL;
}

static void find_students(Folder *folder, const char *stem)
{
    bool has_marks = false;
    drop_false_labels(folder);
    for (const Item *item = folder->items; item < folder->end; item++) {
        const char *student = item->label.student;
        const char *middle = stem != NULL && is_code(item) ? strcasestr(item->name, stem) : NULL;
        folder->is_download |= student != NULL;
        if (student != NULL && (*tally("attempt %s/%s/%s", folder->path, student, item->label.attempt))++ == 0)
            ++*tally("attempts of %s/%s", folder->path, student);
        if (student == NULL && middle != NULL && !is_called(item, stem)) {
            const char *rest = middle + strlen(stem);
            *tally("mark %s/%.*s/%.*s", folder->path, (int)(middle - item->name), item->name, stem_length(rest), rest) =
                has_marks = true;
        }
    }
    for (Item *item = folder->items; item < folder->end && has_marks; item++)
        if (item->label.student == NULL && !item->is_folder)
            item->label.student = mark_of(folder, item->name, stem);
}

/* Whether a named item needs no row, since it belongs to another or to the platform. */
static bool is_no_submission(const Folder *folder, const Item *item)
{
    if (item->label.student != NULL || item->is_folder)
        return false;
    if (is_header(item->name))
        return folder->has_named_source;
    return folder->is_download && strcmp(item->name, "index.html") == 0;
}

/* The files beside a func1.c are its own, unless some of them are named as other students' work. */
static void find_plain_source(Folder *folder, Intake intake)
{
    for (const Item *item = folder->items; item < folder->end; item++) {
        bool is_named_source = item->given != NULL && !item->is_folder && is_source(item->name);
        folder->has_named_source |= is_named_source;
        if (is_named_source && folder->plain == NULL && is_called(item, intake.stem))
            folder->plain = item;
    }
    for (const Item *item = folder->items; item < folder->end && folder->plain != NULL; item++) {
        if (item->given == NULL || item == folder->plain || is_no_submission(folder, item))
            continue;
        folder->has_classmates = item->label.student != NULL || !is_code(item) || !intake.is_helper(item->path);
        if (folder->has_classmates)
            return;
    }
}

static bool goes_with_the_plain_source(const Folder *folder, const Item *item, const char *stem)
{
    if (folder->plain == NULL || !is_code(item))
        return false;
    if (folder->has_classmates)
        return item == folder->plain || (is_header(item->name) && is_called(item, stem));
    return item->label.own_name == item->name; /* as it is unless a platform has named it */
}

/* The row has the name of the likeliest source, so that it is the same for `*` and for `*.c`. */
static int claim_to_the_row(const Folder *folder, const Item *item, const char *stem)
{
    if (item == folder->plain)
        return 5;
    if (is_source(item->name))
        return stem != NULL && strcasestr(item->label.own_name, stem) != NULL ? 4 : 3;
    return item->is_folder || is_archive(item->name) ? 2 : 1;
}

static const char *private_name(const Folder *folder, const Item *item)
{
    if (item->is_folder)
        return item->name;
    if (folder->plain != NULL && !folder->has_classmates && strchr(folder->plain->given, '/') != NULL)
        return text_of("%s/%s", last_part(folder->path), item->name);
    if (item->label.attempt[0] != '\0' && *tally("attempts of %s/%s", folder->path, item->label.student) > 1)
        return text_of("%s/%s", item->label.attempt, item->label.own_name);
    return item->label.own_name;
}

/* Counted from 1. It is 0 until an item of that submission has been named. */
static int *number_for(const Folder *folder, const Item *item, const char *stem)
{
    if (goes_with_the_plain_source(folder, item, stem))
        return tally("submission %s", folder->plain->path);
    if (item->label.student != NULL)
        return tally("submission of %s/%s", folder->path, item->label.student);
    return tally("submission %s", item->path);
}

static void group_folder(Folder *folder, Intake intake, Submission *submissions, int *count)
{
    find_students(folder, intake.stem);
    find_plain_source(folder, intake);
    for (const Item *item = folder->items; item < folder->end; item++) {
        if (item->given == NULL || is_no_submission(folder, item))
            continue;
        int *number = number_for(folder, item, intake.stem), claim = claim_to_the_row(folder, item, intake.stem);
        if (*number == 0)
            *number = ++*count;
        *tally("named attempt %d/%s", *number, item->label.attempt) = true;
        if (claim <= *tally("claim on %d", *number))
            continue;
        *tally("claim on %d", *number) = claim;
        bool has_neighbours = item == folder->plain && !folder->has_classmates;
        const char *handed_in = has_neighbours ? folder->path : item->path;
        submissions[*number - 1] = (Submission){item->given, handed_in, NULL, &folder->shared, has_neighbours};
    }
    for (const Item *item = folder->items; item < folder->end; item++) {
        int number = *number_for(folder, item, intake.stem);
        File file = {item->path, private_name(folder, item), .is_named = item->given != NULL};
        if (number > 0 && (is_header(item->name) || *tally("named attempt %d/%s", number, item->label.attempt)))
            add_file(&submissions[number - 1].files, file);
        else if (item->label.student == NULL && is_code(item) && is_header(item->name))
            add_file(&folder->shared, file);
    }
}

static Item item_at(const char *path, const char *given)
{
    const char *name = last_part(path);
    return (Item){path, name, given, is_folder(path), label_of(name)};
}

/* Hidden names are skipped, since macOS adds a ._func1.c that is no C. */
static Folder *read_folder(const char *path, const Item *named, int named_count)
{
    struct dirent **names;
    int count = scandir(path, &names, NULL, alphasort);
    Folder *folder = allocate_zeros(1, sizeof *folder);
    folder->path = path;
    folder->items = allocate_zeros((size_t)(named_count + (count > 0 ? count : 0)), sizeof(Item));
    folder->end = (Item *)memcpy(folder->items, named, (size_t)named_count * sizeof(Item)) + named_count;
    for (int i = 0; i < count; i++) {
        const char *other = text_of("%s/%s", path, names[i]->d_name);
        if (names[i]->d_name[0] != '.' && *tally("named %s", other) == 0)
            *folder->end++ = item_at(other, NULL);
    }
    return folder;
}

static int by_folder(const void *first, const void *second)
{
    const Item *one = first, *other = second;
    size_t length = (size_t)(one->name - one->path), other_length = (size_t)(other->name - other->path);
    if (length != other_length)
        return length < other_length ? -1 : 1;
    return strncmp(one->path, other->path, length);
}

static int by_path(const void *one, const void *other)
{
    int order = by_folder(one, other);
    return order != 0 ? order : strcmp(((const Item *)one)->name, ((const Item *)other)->name);
}

static int by_name(const void *one, const void *other)
{
    return strcmp(((const Submission *)one)->name, ((const Submission *)other)->name);
}

Submission *group_submissions(char **names, int *count, Intake intake)
{
    Item *named = allocate_zeros((size_t)*count + 1, sizeof *named);
    Submission *submissions = allocate_zeros((size_t)*count + 1, sizeof *submissions);
    int named_count = 0;
    for (int i = 0; i < *count; i++) {
        int length = (int)strlen(names[i]);
        while (length > 1 && names[i][length - 1] == '/')
            length--;
        const char *given = length > 0 ? as_plain_path(text_of("%.*s", length, names[i])) : "";
        const char *path = length > 0 ? full_path(given) : "";
        int *number = tally("named %s", path);
        if (*number == 0)
            named[(*number = ++named_count) - 1] = item_at(path, given);
        /* Of two names for one thing, the shorter is shown, whatever their order. */
        const char **shown = &named[*number - 1].given;
        if (strlen(given) < strlen(*shown) || (strlen(given) == strlen(*shown) && strcmp(given, *shown) < 0))
            *shown = given;
    }
    qsort(named, (size_t)named_count, sizeof *named, by_path);
    *count = 0;
    for (int first = 0, end = 0; first < named_count; first = end) {
        while (end < named_count && by_folder(&named[first], &named[end]) == 0)
            end++;
        group_folder(read_folder(folder_in(named[first].path), named + first, end - first), intake, submissions, count);
    }
    qsort(submissions, (size_t)*count, sizeof *submissions, by_name);
    return submissions;
}
