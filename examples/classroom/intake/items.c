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

Item item_at(const char *path)
{
    return (Item){{path, last_part(path), .is_folder = is_folder(path)}, last_part(path), .id = "", .stamp = ""};
}

Items no_items(void)
{
    Item *room = allocate_zeros(1, sizeof *room);
    return (Items){room, room};
}

void add_item(Items *items, Item item)
{
    size_t count = (size_t)(items->end - items->first);
    if (count > 0 && (count & (count - 1)) == 0) { /* the room doubles at each power of two */
        Item *room = memcpy(allocate_zeros(2 * count, sizeof *room), items->first, count * sizeof *room);
        free(items->first);
        *items = (Items){room, room + count};
    }
    *items->end++ = item;
}

/* macOS adds a ._func1.c that is no C, and in a zip it puts that into a folder of its own. */
bool is_hidden(const char *name)
{
    return name[0] == '.' || strcmp(name, "__MACOSX") == 0;
}

Items items_in(const char *folder)
{
    Items items = no_items();
    DIR *list = opendir(folder);
    for (const struct dirent *entry; list != NULL && (entry = readdir(list)) != NULL;)
        if (entry->d_name[strspn(entry->d_name, ".")] != '\0' && strncmp(entry->d_name, "._", 2) != 0)
            add_item(&items, item_at(text_of("%s/%s", folder, entry->d_name)));
    if (list != NULL)
        closedir(list);
    sort_items(items, by_name);
    return items;
}

bool is_code(const Item *item)
{
    return !item->file.is_folder && (is_source(item->name) || is_header(item->name));
}

bool is_work(const Item *item)
{
    if (item->file.is_folder)
        return contents_of(item->file.path, NULL).work != NULL;
    return is_source(item->name) || is_archive(item->name);
}

bool is_small_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size <= MOST_SOURCE_MEGABYTES << 20;
}

void read_functions(Item *item, Intake intake)
{
    if (!is_source(item->name) || !is_small_file(item->file.path))
        return;
    char *code = code_in(item->file.path);
    item->has_code = strchr(code, ';') != NULL;
    for (int i = 0; intake.functions[i] != NULL; i++)
        item->functions |= (unsigned)seems_to_define(code, intake.functions[i]) << i;
    free(code);
}

int by_name(const Item *one, const Item *other)
{
    return strcmp(one->name, other->name);
}

int by_owner(const Item *one, const Item *other)
{
    if (one->owner != NULL && other->owner != NULL)
        return strcmp(one->owner, other->owner);
    return one->owner != NULL ? 1 : other->owner != NULL ? -1 : by_name(one, other);
}

static Order *current_order;

static int in_current_order(const void *one, const void *other)
{
    int order = current_order(one, other);
    return order != 0 ? order : by_name(one, other);
}

void sort_items(Items items, Order *order)
{
    current_order = order;
    qsort(items.first, (size_t)(items.end - items.first), sizeof(Item), in_current_order);
}

Item *find_item(Items items, Item wanted, Order *order)
{
    current_order = order;
    return bsearch(&wanted, items.first, (size_t)(items.end - items.first), sizeof(Item), in_current_order);
}

Items run_at(Item *first, Items items, Order *order)
{
    Item *end = first;
    while (end < items.end && order(end, first) == 0)
        end++;
    return (Items){first, end};
}
