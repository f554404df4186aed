/* Lists of the teacher's files. */
#include "steps.h"

#include <dirent.h>
#include <sys/stat.h>

File *add_file(File **list, File file)
{
    while (*list != NULL)
        list = &(*list)->next;
    file.next = NULL;
    return *list = memcpy(allocate_zeros(1, sizeof file), &file, sizeof file);
}

Items no_items(void)
{
    Item *room = allocate_zeros(1, sizeof *room);
    return (Items){room, room, .platform = NULL};
}

Item *add_item(Items *items, const char *path, bool is_from_a_zip)
{
    size_t count = (size_t)(items->end - items->first);
    if (count > 0 && (count & (count - 1)) == 0) { /* the room doubles at each power of two */
        Item *room = memcpy(allocate_zeros(2 * count, sizeof *room), items->first, count * sizeof *room);
        free(items->first);
        items->first = room;
        items->end = room + count;
    }
    File file = {path, last_part(path), .is_from_a_zip = is_from_a_zip};
    file.is_folder = is_folder(path) && !(is_from_a_zip && is_link(path));
    *items->end = (Item){file, file.name, .key = path, .id = "", .stamp = ""};
    return items->end++;
}

void add_named(Items *items, const char *path, const char *given, bool is_from_a_zip)
{
    Item *item = add_item(items, path, is_from_a_zip);
    item->given = given;
    item->file.is_named = true;
}

/* macOS adds a ._func1.c that is no C, and in a zip it puts that into a folder of its own. */
bool is_hidden(const char *path)
{
    return (path[0] == '.' && path[1] != '/') || strstr(path, "/.") != NULL || mentions(path, "__MACOSX");
}

static int by_name(const void *name, const void *item)
{
    return strcmp(name, ((const Item *)item)->name);
}

Items read_folder(const char *path, Items named, bool is_from_a_zip)
{
    Items folder = no_items();
    for (const Item *item = named.first; item < named.end; item++)
        add_named(&folder, item->file.path, item->given, is_from_a_zip);
    DIR *list = opendir(path);
    for (const struct dirent *entry; list != NULL && (entry = readdir(list)) != NULL;)
        if (!is_hidden(entry->d_name) &&
            bsearch(entry->d_name, named.first, (size_t)(named.end - named.first), sizeof(Item), by_name) == NULL)
            add_item(&folder, text_of("%s/%s", path, entry->d_name), is_from_a_zip);
    if (list != NULL)
        closedir(list);
    return folder;
}

bool is_code(const Item *item)
{
    return !item->file.is_folder && (is_source(item->name) || is_header(item->name));
}

void read_functions(Item *item, Intake intake)
{
    struct stat status;
    if (!is_source(item->name) || (item->file.is_from_a_zip ? lstat : stat)(item->file.path, &status) != 0 ||
        !S_ISREG(status.st_mode) || status.st_size > MOST_SOURCE_MEGABYTES << 20)
        return;
    char *code = code_in(item->file.path);
    item->has_code = strchr(code, ';') != NULL;
    for (int i = 0; intake.functions[i] != NULL; i++)
        item->functions |= (unsigned)seems_to_define(code, intake.functions[i]) << i;
    free(code);
}

static int by_key(const void *first, const void *second)
{
    const Item *one = first, *other = second;
    int order = strcmp(one->key, other->key);
    return order != 0 ? order : strcmp(one->name, other->name);
}

void sort_items(Items items)
{
    qsort(items.first, (size_t)(items.end - items.first), sizeof(Item), by_key);
}

Items group_at(Item *first, Items items)
{
    Item *end = first;
    while (end < items.end && strcmp(end->key, first->key) == 0)
        end++;
    return (Items){first, end, items.platform, items.has_attempts};
}

bool has_rivals(Items items)
{
    unsigned defined = 0;
    for (const Item *item = items.first; item < items.end; item++) {
        unsigned functions = is_archive(item->name) ? ~0u : item->functions;
        if (defined & functions)
            return true;
        defined |= functions;
    }
    return false;
}
