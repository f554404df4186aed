/* Turns the command line into submissions, one folder of the teacher's at a time. */
#include "steps.h"

#include <sys/mman.h>

static const char *const PLATFORM_NAMES[] = {"Moodle", "Blackboard", "Brightspace", "Canvas"};

/* From the weakest to the best. The row has the name of the likeliest source, so it is the same for `*` and `*.c`. */
typedef enum Claim { NOT_NAMED, ANY_FILE, HOLDER, ANY_SOURCE, HAS_THE_STEM, LONE_SOURCE } Claim;

static Claim claim_to_the_row(const Item *item, const char *stem)
{
    if (!item->is_named)
        return NOT_NAMED;
    if (item->file.is_folder || !is_source(item->name))
        return item->file.is_folder || is_archive(item->name) ? HOLDER : ANY_FILE;
    if (stem == NULL || strcasestr(item->file.name, stem) == NULL)
        return ANY_SOURCE;
    return item->proof == BY_FOLDER && strcasecmp(without_ending(item->name), stem) == 0 ? LONE_SOURCE : HAS_THE_STEM;
}

/* A file goes into a folder that is called by its stamp, if it has to be kept apart from another version. */
static const char *private_name(const Item *item, const Item *chief, Items group, Platform platform)
{
    if (item->proof == BY_FOLDER && strchr(chief->file.given, '/') != NULL)
        return text_of("%s/%s", last_part(folder_in(item->file.path)), item->name);
    for (const Item *other = group.first; other < group.end && item->stamp[0] != '\0'; other++) {
        bool may_be_a_version = platform == BLACKBOARD || strcmp(other->file.name, item->file.name) == 0;
        if (may_be_a_version && strcmp(other->stamp, item->stamp) != 0)
            return text_of("%s/%s", item->stamp, item->file.name);
    }
    return item->file.name;
}

static bool is_nobodys(const Item *item, Intake intake)
{
    if (item->proof != ALONE)
        return false;
    if (item->is_repeat || (is_code(item) && is_header(item->name)))
        return true;
    return (is_hidden(item->name) || !is_work(item)) && is_download(folder_in(item->file.path), true, intake);
}

static void add_submission(Class *class, Items group, const Folder *folder, File *loose, Intake intake)
{
    const Item *chief = group.first;
    for (const Item *item = group.first; item < group.end; item++)
        if (claim_to_the_row(item, intake.stem) > claim_to_the_row(chief, intake.stem))
            chief = item;
    if (!chief->is_named)
        return;
    if (is_nobodys(chief, intake)) {
        add_file(&class->strays, chief->file);
        return;
    }
    const char *path = chief->proof == BY_FOLDER ? folder_in(chief->file.path) : chief->file.path;
    const char *student = chief->student;
    if (student == NULL)
        student = chief->file.is_folder || chief->proof == BY_FOLDER ? last_part(path) : without_ending(chief->name);
    Submission *submission = &class->submissions[class->count++];
    *submission = (Submission){chief->file.given, student, chief->id, path, last_part(folder_in(path)), chief->proof,
                               NULL, loose, other_half_of(chief, folder->items), "", class};
    for (const char *zip = folder_in(chief->file.given); strlen(zip) > 1; zip = folder_in(zip))
        if (is_ordinary_file(zip))
            submission->origin = last_part(zip);
    for (const Item *item = group.first; item < group.end; item++)
        add_file(&submission->files, item->file)->name = private_name(item, chief, group, folder->platform);
}

static void group_folder(Class *class, Items named, Intake intake)
{
    Folder folder = *read_folder(folder_in(named.first->file.path), intake);
    Items items = folder.items = with_names(folder.items, named);
    File *loose = NULL, *last = NULL;
    int number = MOST_FILES;
    join_loose_files(items, intake);
    sort_items(items, by_owner);
    for (const Item *item = items.first; item < items.end; item++) {
        if (item->proof != ALONE || !is_code(item) || item->functions != 0)
            continue;
        last = add_file(last != NULL ? &last->next : &loose, item->file);
        last->number = ++number;
    }
    for (Item *item = items.first; item < items.end; item = run_at(item, items, by_owner).end)
        add_submission(class, run_at(item, items, by_owner), &folder, loose, intake);
    const char *platform = folder.platform != NO_PLATFORM ? PLATFORM_NAMES[folder.platform] : NULL;
    if (platform != NULL && !mentions(class->platforms, platform))
        class->platforms = text_of("%s%s%s", class->platforms, *class->platforms ? " and " : "", platform);
}

static const char *advice_for_a_class(const Submission *only)
{
    const File *file = only->files;
    if (only->proof != ALONE || file->singled_out != NULL || (!file->is_folder && !is_zip(file->name)))
        return "";
    if (file->is_folder)
        return text_of(". If it is a whole class, pass %s/* instead", as_typed_word(only->name));
    return ". If it is a whole class, unpack it into a folder class, and pass class/* instead";
}

static int by_rows_name(const void *one, const void *other)
{
    return strcmp(((const Submission *)one)->name, ((const Submission *)other)->name);
}

Class *group_submissions(char **names, int count, Intake intake)
{
    if (access(CLASSROOM, F_OK) != 0)
        fail("run this at the top of the checkout");
    Items named = with_ranks(read_command_line(names, count, intake));
    size_t most = 1;
    for (Item *item = named.first; item < named.end; item = run_at(item, named, by_folder).end) {
        Items all = read_folder(folder_in(item->file.path), intake)->items;
        most += (size_t)(all.end - all.first) + (size_t)(run_at(item, named, by_folder).end - item);
    }
    Class *class = allocate_zeros(1, sizeof *class);
    *class = (Class){allocate_zeros(most, sizeof(Submission)), .platforms = ""};
    for (Item *item = named.first; item < named.end; item = run_at(item, named, by_folder).end)
        group_folder(class, run_at(item, named, by_folder), intake);
    qsort(class->submissions, (size_t)class->count, sizeof(Submission), by_rows_name);
    if (class->count == 1)
        class->submissions->if_a_class = advice_for_a_class(class->submissions);
    class->is_used = mmap(NULL, most, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    if (class->is_used == MAP_FAILED)
        fail("out of memory");
    return class;
}

void sum_up(const Class *class, const char *results)
{
    int counts[2] = {0, 0}, number = 0;
    const char *before = "; in no row:";
    if (class->count < 2)
        return;
    fflush(stdout);
    for (int i = 0; i <= class->count; i++)
        for (const File *file = i < class->count ? class->submissions[i].files : class->strays; file; file = file->next)
            counts[file->is_folder] += file->rank > 0;
    fprintf(stderr, "%d students from %d %s, read %s: %s", class->count, counts[false] + counts[true],
            counts[true] == 0 ? "files" : counts[false] == 0 ? "folders" : "files and folders",
            *class->platforms ? text_of("as a %s download", class->platforms) : "without a platform's names", results);
    for (const File *file = class->strays; file != NULL; file = file->next) {
        if (class->is_used[number++])
            continue;
        print_text(stderr, text_of("%s %s", before, file->name));
        before = ",";
    }
    fputc('\n', stderr);
}

const char *loose_source_with(const Submission *submission, const char *word)
{
    bool is_loose = (is_unmarked(submission->proof) || submission->proof == BY_MARK) && !submission->files->is_folder &&
                    !is_archive(submission->name);
    for (const File *file = is_loose ? submission->loose : NULL; file != NULL; file = file->next)
        if (is_source(file->name) && why_unreadable(file) == NULL && mentions(code_in(file->path), word))
            return file->name;
    return NULL;
}
