/* Turns the command line into submissions, one folder of the teacher's at a time. */
#include "steps.h"

/* The row has the name of the likeliest source, so that it is the same for `*` and for `*.c`. */
static int claim_to_the_row(const Item *item, const char *stem)
{
    if (item->given == NULL)
        return 0;
    if (item->file.is_folder || !is_source(item->name))
        return item->file.is_folder || is_archive(item->name) ? 2 : 1;
    if (stem == NULL || strcasestr(item->file.name, stem) == NULL)
        return 3;
    return item->proof == BY_FOLDER && strcasecmp(without_ending(item->name), stem) == 0 ? 5 : 4;
}

/* A file goes into a folder that is called by its stamp, if it has to be kept apart from another version. */
static const char *private_name(const Item *item, const Item *chief, Items group)
{
    if (item->proof == BY_FOLDER && strchr(chief->given, '/') != NULL)
        return text_of("%s/%s", last_part(folder_in(item->file.path)), item->name);
    for (const Item *other = group.first; other < group.end && item->stamp[0] != '\0'; other++) {
        bool may_be_a_version = group.has_attempts || strcmp(other->file.name, item->file.name) == 0;
        if (may_be_a_version && strcmp(other->stamp, item->stamp) != 0)
            return text_of("%s/%s", item->stamp, item->file.name);
    }
    return item->file.name;
}

/* Of an attempt that was not named, only the headers are of use. */
static bool is_wanted(const Item *item, Items group)
{
    for (const Item *other = group.first; other < group.end && group.has_attempts; other++)
        if (other->given != NULL && strcmp(other->stamp, item->stamp) == 0)
            return true;
    return !group.has_attempts || is_header(item->name);
}

static bool is_nobodys(const Item *item, Items folder)
{
    bool is_the_platforms = folder.platform != NULL && (!strcmp(item->name, "index.html") || is_hidden(item->name));
    return item->proof == ALONE && ((is_code(item) && is_header(item->name)) || is_the_platforms);
}

static void add_submission(Class *class, Items group, Items folder, File *loose, const char *stem)
{
    const Item *chief = group.first;
    for (const Item *item = group.first; item < group.end; item++)
        if (claim_to_the_row(item, stem) > claim_to_the_row(chief, stem))
            chief = item;
    if (chief->given == NULL)
        return;
    if (is_nobodys(chief, folder)) {
        add_file(&class->strays, chief->file);
        return;
    }
    const char *path = chief->proof == BY_FOLDER ? folder_in(chief->file.path) : chief->file.path;
    const char *student = chief->student;
    if (student == NULL)
        student = chief->file.is_folder || chief->proof == BY_FOLDER ? last_part(path) : without_ending(chief->name);
    Submission *submission = &class->submissions[class->count++];
    *submission = (Submission){chief->given, student, chief->id, path, last_part(folder_in(path)), chief->proof, NULL,
                               loose, .class = class};
    for (const char *zip = folder_in(chief->given); strlen(zip) > 1; zip = folder_in(zip))
        if (is_ordinary_file(zip))
            submission->origin = last_part(zip);
    submission->other_half = other_half_of(chief, folder);
    submission->if_a_class = "";
    if (chief->proof == ALONE && chief->file.is_folder)
        submission->if_a_class = text_of(". If it is a whole class, pass %s/* instead", chief->name);
    else if (chief->proof == ALONE && is_zip(chief->name))
        submission->if_a_class = ". If it is a whole class, unpack it into a folder class, and pass class/* instead";
    for (const Item *item = group.first; item < group.end; item++)
        if (is_wanted(item, group))
            add_file(&submission->files, item->file)->name = private_name(item, chief, group);
}

static void group_folder(Class *class, Items named, Intake intake)
{
    Items folder = read_folder(folder_in(named.first->file.path), named, named.first->file.is_from_a_zip);
    File *loose = NULL, *last = NULL;
    for (Item *item = folder.first; item < folder.end; item++)
        read_functions(item, intake);
    join_by_platform(&folder);
    join_loose_files(folder, intake);
    sort_items(folder);
    for (const Item *item = folder.first; item < folder.end; item++)
        if (item->proof == ALONE && is_code(item) && item->functions == 0)
            last = add_file(last != NULL ? &last->next : &loose, item->file);
    for (Item *item = folder.first; item < folder.end; item = group_at(item, folder).end)
        add_submission(class, group_at(item, folder), folder, loose, intake.stem);
    if (folder.platform != NULL && !mentions(class->platforms, folder.platform))
        class->platforms = text_of("%s%s%s", class->platforms, *class->platforms ? " and " : "", folder.platform);
}

/* Of two names for one thing, the shorter is shown, whatever their order. Each item's key is its folder. */
static Items without_repeats(Items named)
{
    Items kept = no_items();
    for (Item *item = named.first; item < named.end; item++)
        item->key = folder_in(item->file.path);
    sort_items(named);
    for (const Item *item = named.first; item < named.end; item++) {
        if (item == named.first || strcmp(item->file.path, item[-1].file.path) != 0)
            *add_item(&kept, item->file.path, false) = *item;
        const char **shown = &kept.end[-1].given;
        size_t length = strlen(item->given);
        if (length < strlen(*shown) || (length == strlen(*shown) && strcmp(item->given, *shown) < 0))
            *shown = item->given;
    }
    return kept;
}

static int by_name(const void *one, const void *other)
{
    return strcmp(((const Submission *)one)->name, ((const Submission *)other)->name);
}

Class *group_submissions(char **names, int count, Intake intake)
{
    if (access(CLASSROOM, F_OK) != 0)
        fail("run this at the top of the checkout");
    Items named = without_repeats(read_command_line(names, count));
    Class *class = allocate_zeros(1, sizeof *class);
    *class = (Class){allocate_zeros((size_t)(named.end - named.first) + 1, sizeof(Submission)), .platforms = ""};
    for (Item *item = named.first; item < named.end; item = group_at(item, named).end)
        group_folder(class, group_at(item, named), intake);
    qsort(class->submissions, (size_t)class->count, sizeof(Submission), by_name);
    return class;
}

void sum_up(const Class *class, const char *results)
{
    int counts[2] = {0, 0};
    if (class->count < 2)
        return;
    fflush(stdout);
    for (int i = 0; i <= class->count; i++)
        for (const File *file = i < class->count ? class->submissions[i].files : class->strays; file; file = file->next)
            counts[file->is_folder] += file->is_named;
    fprintf(stderr, "%d students from %d %s, read %s: %s", class->count, counts[false] + counts[true],
            counts[true] == 0 ? "files" : counts[false] == 0 ? "folders" : "files and folders",
            *class->platforms ? text_of("as a %s download", class->platforms) : "without a platform's names", results);
    for (const File *file = class->strays; file != NULL; file = file->next)
        print_text(stderr, text_of("%s %s", file == class->strays ? "; in no row:" : ",", file->name));
    fputc('\n', stderr);
}

const char *loose_source_with(const Submission *submission, const char *word)
{
    bool is_loose = submission->proof <= BY_MARK && !submission->files->is_folder && !is_archive(submission->name);
    for (const File *file = is_loose ? submission->loose : NULL; file != NULL; file = file->next)
        if (is_source(file->name) && why_unreadable(file) == NULL && mentions(code_in(file->path), word))
            return file->name;
    return NULL;
}
