/* Decides once for each folder whether a platform has named its files. Only work has a say, and most of it decides. */
#include "steps.h"

#include <search.h>

static int by_student(const Item *one, const Item *other)
{
    return strcmp(one->student, other->student);
}

static int by_id(const Item *one, const Item *other)
{
    return strcmp(one->id, other->id);
}

/* As func1-1.c is beside func1.c, and func1-2.c beside func1-1.c. Each upload has a file's id of its own. */
static bool is_uploaded_again(const Item *item, Items others)
{
    const char *name = item->file.name, *stem = without_ending(name);
    size_t length = (size_t)(uploads_ending(stem) - stem);
    for (const Item *other = others.first; other < others.end && stem[length] != '\0'; other++) {
        const char *others_name = other->file.name;
        if (strncmp(others_name, name, length) != 0 || strcmp(others_name, name) == 0 || !is_work(other))
            continue;
        const char *ending = without_ending(others_name + length);
        bool is_one_upload = stem[length] == '-' && strcmp(other->stamp, item->stamp) == 0;
        if (strcmp(ending, stem + length) < 0 && uploads_ending(ending) == ending && !is_one_upload)
            return true;
    }
    return false;
}

/* An archive counts as one. Sources count as often as any one function is defined. */
static int solutions_in(Items items)
{
    int most = 0, counts[MOST_FUNCTIONS] = {0};
    for (const Item *item = items.first; item < items.end; item++) {
        unsigned functions = is_archive(item->name) ? ~0u : item->functions;
        if (functions == 0 || is_uploaded_again(item, items))
            continue;
        for (int i = 0; i < MOST_FUNCTIONS; i++)
            if ((counts[i] += functions >> i & 1) > most)
                most = counts[i];
    }
    return most;
}

static bool has_a_majority(Items named, Order *order)
{
    int most = 0, crowded = 0, all = 0;
    sort_items(named, order);
    for (Item *item = named.first; item < named.end; item = run_at(item, named, order).end) {
        int count = solutions_in(run_at(item, named, order));
        most = count > most ? count : most;
        crowded += count >= 3 ? count : 0; /* two sections of a course may each have their own names */
        all += count;
    }
    return most >= 2 && (2 * most > all || 2 * crowded > all);
}

/* Courses prescribe names such as hw_10_20260001_ann.zip, where one name or one id would have most of the solutions. */
static bool is_a_courses_numbering(Items named, Intake intake)
{
    for (Item *item = named.first; item < named.end; item++)
        read_functions(item, intake);
    return has_a_majority(named, by_student) || has_a_majority(named, by_id);
}

/* On Canvas one id never has two names. Such work has no say, so that one odd file cannot undo a whole download. */
static int work_with_one_name_for_its_id(Items named)
{
    int count = 0;
    sort_items(named, by_id);
    for (Items run = {.end = named.first}; run.end < named.end;) {
        const Item *first = NULL;
        int work = 0, names = 1;
        run = run_at(run.end, named, by_id);
        for (const Item *item = run.first; item < run.end; item++) {
            if (!is_work(item))
                continue;
            first = work++ == 0 ? item : first;
            names += by_student(first, item) != 0;
        }
        count += names == 1 ? work : 0;
    }
    return count;
}

static int students_with_work(Items named)
{
    int count = 0;
    const Item *last = NULL;
    sort_items(named, by_owner);
    for (const Item *item = named.first; item < named.end; item++) {
        if ((last == NULL || by_owner(last, item) != 0) && is_work(item)) {
            last = item;
            count++;
        }
    }
    return count;
}

/* A platform's index and the teacher's marks and reports say nothing about whose folder it is. */
static bool is_paperwork(const Item *item, Intake intake)
{
    if (item->file.is_folder)
        return contents_of(item->file.path, intake.report_start).document == NULL;
    const char *ending = item->name + strlen(without_ending(item->name));
    return strcmp(item->name, "index.html") == 0 || strcmp(ending, ".csv") == 0;
}

/* Leaves the folder as it is, unless the platform has named at least half of the work. */
static bool try_platform(Folder *folder, Items all, Platform platform, Intake intake)
{
    Items named = no_items(), others = no_items();
    int named_work = 0, other_work = 0, other_files = 0;
    for (const Item *plain = all.first; plain < all.end; plain++) {
        Item item = as_named_by(platform, plain, all);
        bool is_an_editors = item.name[0] == '.' && item.name[1] != ' ' && !is_code(&item) && !is_work(&item);
        if (item.proof == BY_PLATFORM && !is_an_editors && !(platform == CANVAS && item.file.is_folder)) {
            add_item(&named, item);
            named_work += is_work(&item);
        } else if (!is_hidden(item.name)) {
            add_item(&others, *plain);
        }
    }
    if (platform == CANVAS)
        named_work = work_with_one_name_for_its_id(named);
    for (const Item *item = others.first; item < others.end && named_work > 0; item++) {
        if (as_named_by(platform, item, others).proof == BY_PLATFORM)
            continue; /* the teacher has unpacked a zip of Canvas's there */
        other_work += is_work(item);
        other_files += !is_paperwork(item, intake);
    }
    if (named_work == 0 || named_work < other_work || (platform == CANVAS && is_a_courses_numbering(named, intake))) {
        free(named.first);
        free(others.first);
        return false;
    }
    if (platform == BLACKBOARD)
        take_off_blackboards_title(named);
    /* A student's own names can look like Canvas's, so there any file of another name leaves a doubt. */
    bool is_all_named = other_work == 0 && (platform != CANVAS || other_files == 0);
    *folder = (Folder){folder->path, others, platform, students_with_work(named), is_all_named, {NONE, NONE}};
    for (const Item *item = named.first; item < named.end; item++)
        add_item(&folder->items, *item);
    sort_items(folder->items, by_name);
    return true;
}

static int by_path(const void *one, const void *other)
{
    return strcmp(((const Folder *)one)->path, ((const Folder *)other)->path);
}

Folder *read_folder(const char *path, Intake intake)
{
    static void *folders;
    Folder **known = tfind(&(Folder){.path = path}, &folders, by_path);
    if (known != NULL)
        return *known;
    Folder *folder = allocate_zeros(1, sizeof *folder);
    *folder = (Folder){path, no_items(), .platform = NO_PLATFORM, .as_a_download = {NONE, NONE}};
    if (tsearch(folder, &folders, by_path) == NULL)
        fail("out of memory");
    Items all = items_in(path);
    for (Platform platform = MOODLE; platform != NO_PLATFORM; platform++)
        if (try_platform(folder, all, platform, intake))
            return folder;
    for (const Item *item = all.first; item < all.end; item++)
        if (!is_hidden(item->name))
            add_item(&folder->items, *item);
    return folder;
}

/* A wrapper counts if the download in it has more students than the wrapper has other work. */
static int students_in(const Folder *folder, bool is_alone, int wrappers, Intake intake)
{
    if (folder->students >= 2 || (folder->is_all_named && (is_alone || folder->platform != CANVAS)))
        return folder->students;
    int most = 0, work = 0;
    for (const Item *item = folder->items.first; item < folder->items.end && wrappers > 0; item++) {
        if (!is_work(item))
            continue;
        work++;
        if (item->file.is_folder && item->proof != BY_PLATFORM) {
            int count = students_in(read_folder(item->file.path, intake), is_alone, wrappers - 1, intake);
            most = count > most ? count : most;
        }
    }
    return most >= work ? most : 0;
}

/* The answer is kept, since it takes a walk through the folder, and each file in there may ask. */
bool is_download(const char *path, bool is_alone, Intake intake)
{
    Folder *folder = read_folder(path, intake);
    if (folder->as_a_download[is_alone] == NONE)
        folder->as_a_download[is_alone] = students_in(folder, is_alone, MOST_WRAPPERS, intake);
    return folder->as_a_download[is_alone] > 0;
}
