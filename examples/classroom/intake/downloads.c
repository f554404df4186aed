/* Reads the command line, where a download stands for its files. */
#include "steps.h"

#include <errno.h>
#include <stdint.h>
#include <sys/stat.h>

/* Only a zip that passes this look at its names is worth unpacking whole. */
static bool may_be_a_download(char *names, bool is_alone)
{
    int votes = 0;
    for (char *path; votes < 2 && (path = strsep(&names, "\n")) != NULL;) {
        bool is_work = is_source(path) || is_archive(path);
        for (Item part = {.name = NULL}; is_work && (part.name = strsep(&path, "/")) != NULL;)
            for (Platform platform = MOODLE; platform != NO_PLATFORM; platform++)
                if (as_named_by(platform, &part, (Items){&part, &part + 1}).proof == BY_PLATFORM)
                    votes += platform == CANVAS && !is_alone ? 1 : 2;
    }
    return votes >= 2;
}

/*
 * Returns the folder that a zip is unpacked into, or NULL if it cannot be a download. A zip whose names cannot be read
 * is taken for a download only if it is named alone, since one student's must not stop the class.
 */
static const char *unpacked(const File *file, bool is_alone, bool may_refuse)
{
    struct stat status;
    if (!is_zip(file->path) || why_unreadable(file) != NULL || stat(file->path, &status) != 0)
        return NULL;
    const char *identity = text_of("download-%jx-%jx", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino);
    const char *folder = in_scratch(identity); /* so that a zip that is named twice is unpacked once */
    if (is_folder(folder))
        return folder;
    Budget budget = {true, MOST_DOWNLOAD_FILES, MOST_DOWNLOAD_MEGABYTES, 0};
    Zip zip = open_zip(file->path, NULL, &budget);
    if (zip.problem != NULL ? !is_alone : !may_be_a_download(zip.names, is_alone))
        return NULL;
    if (zip.problem == NULL)
        zip = open_zip(file->path, folder, &budget);
    if (zip.problem == NULL)
        return folder;
    if (zip.is_the_machines_fault)
        fail("%s %s", file->given, zip.problem);
    if (may_refuse)
        refuse("%s %s. Unpack it yourself if you can, and name the folder", file->given, zip.problem);
    remove_folder(folder); /* or the half that is there would count as the whole */
    return NULL;
}

/* Another file that the same word of the command line stands for. */
static Item named_like(Item item, const char *path, const char *given)
{
    Item other = item_at(path);
    other.file.given = given;
    other.file.rank = item.file.rank;
    other.file.is_watched = item.file.is_watched;
    other.zip = item.zip;
    return other;
}

/* What a platform has named in a download is one student's, whatever it holds. */
static bool is_one_students(Item item, Intake intake)
{
    const Folder *folder = read_folder(folder_in(item.file.path), intake);
    const Item *found = find_item(folder->items, item, by_name);
    return found != NULL && found->proof == BY_PLATFORM && (folder->students >= 2 || folder->platform != CANVAS);
}

static void add_name(Items *named, Item item, bool is_alone, int depth, Intake intake)
{
    const char *inside = NULL;
    bool is_typed = depth == 0; /* only a zip that the teacher has named may stop the command */
    if ((item.file.is_folder || is_zip(item.name)) && depth <= MOST_WRAPPERS && !is_one_students(item, intake))
        inside = item.file.is_folder ? realpath(item.file.path, NULL)
                                     : unpacked(&item.file, is_alone && is_typed, is_typed);
    if (inside == NULL || !is_download(inside, is_alone, intake)) {
        add_item(named, item);
        return;
    }
    if (!item.file.is_folder)
        item.zip = add_file(&(File *){NULL}, item.file);
    const Items items = read_folder(inside, intake)->items;
    for (const Item *part = items.first; part < items.end; part++) {
        Item next = named_like(item, part->file.path, text_of("%s/%s", item.file.given, part->name));
        add_name(named, next, is_alone, depth + 1, intake);
    }
}

/* A path may lead through a download's zip, as a row's name does, and then through a student's. */
static void add_through_a_zip(Items *named, Item item, Intake intake)
{
    const char *path = item.file.path, *start = path;
    while (access(start, F_OK) != 0)
        start = folder_in(start);
    const char *rest = path + strlen(start), *given = item.file.given, *inside;
    size_t length = strlen(given) > strlen(rest) ? strlen(given) - strlen(rest) : 0;
    Item zip = named_like(item, full_path(start), text_of("%.*s", (int)length, given));
    if (*rest == '\0') {
        add_item(named, zip);
    } else if (!is_zip(start) || zip.file.is_folder) {
        refuse("cannot find '%s'", given);
    } else if (!is_one_students(zip, intake) && (inside = unpacked(&zip.file, true, true)) != NULL &&
               is_download(inside, true, intake)) {
        add_through_a_zip(named, named_like(item, text_of("%s%s", inside, rest), given), intake);
    } else {
        add_item(named, named_like(item, text_of("%s%s", zip.file.path, rest), given));
        zip.file.rank = 0;
        add_item(named, zip);
    }
}

static bool is_copy(const Item *item, const char *path)
{
    if (!item->file.is_folder) {
        char *own = read_file(item->file.path), *other = is_ordinary_file(path) ? read_file(path) : NULL;
        bool is_same = other != NULL && strcmp(own, other) == 0;
        free(own);
        free(other);
        return is_same;
    }
    Items parts = items_in(item->file.path);
    for (const Item *part = parts.first; part < parts.end; part++)
        if (is_work(part) && !is_copy(part, text_of("%s/%s", path, part->name)))
            return false;
    return true;
}

static int by_zip(const Item *one, const Item *other)
{
    return strcmp(one->zip != NULL ? one->zip->path : "", other->zip != NULL ? other->zip->path : "");
}

/* A download's zip gives no rows if all its work is named in unpacked form too. */
static Items without_unpacked_zips(Items named)
{
    Items kept = no_items();
    sort_items(named, by_zip);
    Items plain = named.first->zip == NULL ? run_at(named.first, named, by_zip) : no_items();
    for (Items run = {.end = named.first}; run.end < named.end;) {
        run = run_at(run.end, named, by_zip);
        bool is_repeat = run.first->zip != NULL;
        for (const Item *item = run.first; item < run.end && is_repeat; item++) {
            const Item *copy = find_item(plain, *item, by_name);
            is_repeat = is_hidden(item->name) || !is_work(item) || (copy != NULL && is_copy(item, copy->file.path));
        }
        if (is_repeat)
            add_item(&kept, (Item){*run.first->zip, run.first->zip->name, .is_repeat = true, .id = "", .stamp = ""});
        for (const Item *item = run.first; item < run.end && !is_repeat; item++)
            add_item(&kept, *item);
    }
    return kept;
}

Items read_command_line(char **names, int count, Intake intake)
{
    Items named = no_items();
    for (int i = 0; i < count + (intake.watched != NULL); i++) {
        const char *name = i < count ? names[i] : intake.watched, *given = as_plain_path(trimmed(name, "/"));
        bool is_in_a_zip = access(given, F_OK) != 0 && errno == ENOTDIR;
        bool is_alone = intake.watched == NULL || lies_in(as_plain_path(intake.watched), given);
        for (int other = 0; other < count && is_alone; other++)
            is_alone = lies_in(as_plain_path(names[other]), given);
        Item item = item_at(name[0] == '\0' ? "" : is_in_a_zip ? given : full_path(given));
        item.file.given = name[0] == '\0' ? "" : given;
        item.file.rank = i < count;
        item.file.is_watched = i == count;
        if (is_in_a_zip)
            add_through_a_zip(&named, item, intake);
        else
            add_name(&named, item, is_alone, 0, intake);
    }
    return without_unpacked_zips(named);
}
