/* A zip or a folder is a class if a platform has named more than one student in it. Then it stands for its files. */
#include "steps.h"

#include <errno.h>
#include <stdint.h>
#include <sys/stat.h>

static bool is_class(Items items)
{
    join_by_platform(&items);
    for (const Item *item = items.first; item < items.end; item++)
        if (item->proof == BY_PLATFORM && strcmp(item->key, items.first->key) != 0)
            return true;
    return false;
}

/* What lies in `place`, which is empty or ends in a slash: by a zip's names if there are any, or else in the folder. */
static Items items_in(const char *folder, const char *names, const char *place, bool is_from_a_zip)
{
    Items items = no_items();
    if (names == NULL)
        return read_folder(trimmed(text_of("%s/%s", folder, place), "/"), items, is_from_a_zip);
    for (char *name, *rest = text_of("%s", names); (name = strsep(&rest, "\n")) != NULL;) {
        name += strncmp(name, "./", 2) == 0 ? 2 : 0;
        if (is_hidden(name) || strncmp(name, place, strlen(place)) != 0 || *(name += strlen(place)) == '\0')
            continue;
        const char *top = strsep(&name, "/");
        if (items.end == items.first || strcmp(items.end[-1].name, top) != 0)
            add_item(&items, top, true)->file.is_folder = name != NULL;
    }
    return items;
}

/* Looks into a single wrapping folder too, and puts its name in *place. */
static Items unwrapped(const char *folder, const char *names, const char **place, bool is_from_a_zip)
{
    Items items = items_in(folder, names, *place = "", is_from_a_zip);
    if (items.end == items.first + 1 && items.first->file.is_folder)
        return items_in(folder, names, *place = text_of("%s/", items.first->name), is_from_a_zip);
    return items;
}

/*
 * Returns the folder that a download is unpacked into, or NULL for any other file. A zip whose names cannot be read is
 * taken for a download only if it is named alone, since one student's must not stop the class.
 */
static const char *unpacked(const char *given, bool is_alone)
{
    struct stat status;
    if (!is_zip(given) || stat(given, &status) != 0 || !S_ISREG(status.st_mode) || access(given, R_OK) != 0)
        return NULL;
    const char *identity = text_of("download-%jx-%jx", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino);
    const char *place, *folder = in_scratch(identity); /* so that a zip that is named twice is unpacked once */
    if (!is_folder(folder)) {
        Budget budget = {true, MOST_DOWNLOAD_FILES, MOST_DOWNLOAD_MEGABYTES, 0};
        Zip zip = open_zip(full_path(given), NULL, &budget);
        if (zip.problem != NULL ? !is_alone : !is_class(unwrapped(NULL, zip.names, &place, true)))
            return NULL;
        if (zip.problem == NULL)
            zip = open_zip(full_path(given), folder, &budget);
        if (zip.problem != NULL && zip.is_the_machines_fault)
            fail("%s %s", given, zip.problem);
        if (zip.problem != NULL)
            refuse("%s %s. Unpack it yourself if you can, and name the folder", given, zip.problem);
    }
    return folder;
}

/* A row's name, such as submissions.zip/leeann_4471_501_func1.c, may be named in turn. */
static void add_from_a_download(Items *named, const char *given)
{
    const char *zip = given, *out;
    while (access(zip, F_OK) != 0)
        zip = folder_in(zip);
    const char *path = (out = unpacked(zip, true)) != NULL ? text_of("%s%s", out, given + strlen(zip)) : given;
    if (access(path, F_OK) != 0)
        refuse("cannot find '%s'", given);
    add_named(named, full_path(path), given, true);
}

/* Returns false unless it is a class. */
static bool add_class(Items *named, const char *given, bool is_alone)
{
    const char *place, *out = unpacked(given, is_alone), *folder = out != NULL ? out : realpath(given, NULL);
    Items items = folder != NULL ? unwrapped(folder, NULL, &place, out != NULL) : no_items();
    if (out == NULL && !is_class(items))
        return false;
    for (const Item *item = items.first; item < items.end; item++)
        add_named(named, full_path(item->file.path), text_of("%s/%s%s", given, place, item->name), out != NULL);
    return true;
}

Items read_command_line(char **names, int count)
{
    Items named = no_items();
    const char *parent = "";
    bool is_in_a_class = false; /* then it is one student's, whatever it holds */
    for (int i = 0; i < count; i++) {
        const char *given = as_plain_path(trimmed(names[i], "/")), *path = full_path(given);
        if (count > 1 && strcmp(parent, folder_in(path)) != 0)
            is_in_a_class = is_class(read_folder(parent = folder_in(path), no_items(), false));
        if (names[i][0] == '\0')
            add_named(&named, "", "", false);
        else if (access(given, F_OK) != 0 && errno == ENOTDIR)
            add_from_a_download(&named, given);
        else if (is_in_a_class || !add_class(&named, given, count == 1))
            add_named(&named, path, given, false);
    }
    return named;
}
