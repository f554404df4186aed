/* What the command line says about each file: whether it is named, how often, and by which name. */
#include "steps.h"

int by_folder(const Item *one, const Item *other)
{
    size_t length = (size_t)(one->name - one->file.path), others = (size_t)(other->name - other->file.path);
    return length != others ? (length < others ? -1 : 1) : strncmp(one->file.path, other->file.path, length);
}

/* Of two names for one thing, the shorter is shown, whatever their order. */
static Items without_repeats(Items named)
{
    Items kept = no_items();
    sort_items(named, by_folder);
    for (const Item *item = named.first; item < named.end; item++) {
        if (item == named.first || strcmp(item->file.path, item[-1].file.path) != 0) {
            add_item(&kept, *item);
            continue;
        }
        File *file = &kept.end[-1].file;
        size_t length = strlen(item->file.given), shown = strlen(file->given);
        if (length < shown || (length == shown && strcmp(item->file.given, file->given) < 0))
            file->given = item->file.given;
        file->rank += item->file.rank;
        file->is_watched |= item->file.is_watched;
    }
    return kept;
}

/* A file that is named together with a folder or a zip that holds it gets no row, but is singled out in theirs. */
Items with_ranks(Items names)
{
    Items named = without_repeats(names), kept = no_items();
    for (Item *item = named.first; item < named.end; item++) {
        Item *holder = NULL, *found;
        for (char *path = folder_in(item->file.path); !item->file.is_folder && strlen(path) > 1; path = folder_in(path))
            if ((found = find_item(kept, (Item){{.path = path}, .name = last_part(path)}, by_folder)) != NULL)
                holder = found;
        if (holder == NULL) {
            add_item(&kept, *item);
            continue;
        }
        holder->file.is_watched |= item->file.is_watched;
        if (item->file.rank > 0)
            add_file(&holder->file.singled_out, item->file)->name = item->file.path + strlen(holder->file.path);
    }
    return kept;
}

Items with_names(Items all, Items named)
{
    Items items = no_items();
    const char *given = named.first->file.given;
    bool is_all_named = true;
    for (const Item *item = all.first; item < all.end; item++)
        if (item->proof == BY_PLATFORM && !is_hidden(item->name) && find_item(named, *item, by_name) == NULL)
            is_all_named &= !is_work(item);
    for (const Item *plain = all.first; plain < all.end; plain++) {
        Item item = *plain, *name = find_item(named, item, by_name);
        item.is_named = name != NULL || (is_all_named && is_hidden(item.name)); /* a shell's * misses such a student */
        item.file.rank = item.is_named;
        item.file.given = text_of("%.*s%s", (int)(last_part(given) - given), given, item.name);
        if (name != NULL) {
            item.file = name->file;
            item.file.name = plain->file.name;
            item.file.is_receipt = plain->file.is_receipt;
            item.is_repeat = name->is_repeat;
        }
        add_item(&items, item);
    }
    for (Item *name = named.first; name < named.end; name++) {
        name->is_named = true;
        if (find_item(all, *name, by_name) == NULL) /* it is hidden, or its folder cannot be listed */
            add_item(&items, *name);
    }
    return items;
}
