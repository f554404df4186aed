/* Writes each submission's full report into a file of its own, in a folder where that can destroy nothing. */
#include "check.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>

enum { LONGEST_NAME = 200 };

static const char **paths;

bool is_folder_of_reports(const char *name)
{
    Contents contents = contents_of(name, FIRST_LINE);
    bool is_this_runs = marking.reports != NULL && strcmp(full_path(marking.reports), full_path(name)) == 0;
    if (!is_folder(name) || contents.work != NULL || (contents.reports == 0 && (!is_this_runs || contents.document)))
        return false;
    if (!is_this_runs)
        warn_user(text_of("%s has reports and no code, so it is not checked", name));
    return true;
}

/* Some disks ignore the case of a name. */
static int count_of(const char *path, const char *const *others, int count)
{
    int namesakes = 0;
    for (int i = 0; i < count; i++)
        namesakes += strcasecmp(last_part(path), last_part(others[i])) == 0;
    return namesakes;
}

/* Two submissions of one name are told apart by the zips or folders that they lie in, and if need be by a number. */
static const char *file_name_for(int index, const char *const *inputs)
{
    const char *stem = last_part(inputs[index]);
    if (count_of(stem, inputs, marking.count) > 1)
        stem = text_of("%s (%s)", stem, marking.marks[index].submission->origin);
    stem += strspn(stem, ". "); /* a dot in front would hide the report */
    int length = whole_letters(stem, strlen(stem), LONGEST_NAME);
    const char *name = text_of("%.*s.txt", length, stem);
    for (int number = 2; count_of(name, paths, index) > 0; number++)
        name = text_of("%.*s %d.txt", length, stem, number);
    return name;
}

/* If the folder's name is forgotten, the first student's is taken for it. */
static void refuse_unless_free(const char *folder)
{
    const char *real = realpath(folder, NULL), *why = "cannot write reports into '%s': it holds %s. Name a new folder";
    Contents contents = contents_of(folder, FIRST_LINE);
    if (real == NULL || !is_folder(real))
        return;
    if (contents.work != NULL)
        refuse(why, folder, contents.work);
    for (const Marks *marks = marking.marks; marks < marking.marks + marking.count; marks++) {
        const char *input = marks->submission->handed_in;
        if (lies_in(input, real))
            refuse(why, folder, text_of("the solution %s", marks->submission->name));
        if (contents.reports == 0 && contents.document != NULL && strcmp(folder_in(input), folder_in(real)) == 0)
            refuse(why, folder, contents.document);
    }
}

void prepare_handouts(void)
{
    struct stat status;
    refuse_unless_free(marking.reports);
    if ((mkdir(marking.reports, 0777) != 0 && errno != EEXIST) || access(text_of("%s/.", marking.reports), W_OK) != 0)
        refuse("cannot write reports into '%s': %s", marking.reports, strerror(errno));
    paths = allocate_zeros((size_t)marking.count, sizeof *paths);
    const char **inputs = allocate_zeros((size_t)marking.count, sizeof *inputs);
    for (int i = 0; i < marking.count; i++)
        inputs[i] = marking.marks[i].submission->handed_in;
    for (int i = 0; i < marking.count; i++) {
        paths[i] = text_of("%s/%s", marking.reports, file_name_for(i, inputs));
        bool has_text = stat(paths[i], &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
        if (has_text && !is_report(paths[i], FIRST_LINE))
            refuse("cannot write reports into '%s': %s is not a report, and would be lost", marking.reports, paths[i]);
    }
}

void write_handouts(void)
{
    int output = dup(STDOUT_FILENO);
    for (int i = 0; i < marking.count; i++) {
        int file = open(paths[i], O_WRONLY | O_CREAT | O_TRUNC, 0666);
        if (file < 0 || dup2(file, STDOUT_FILENO) < 0)
            fail("cannot write %s: %s", paths[i], strerror(errno));
        print_in_full(&marking.marks[i], true);
        if (fflush(stdout) != 0 || ferror(stdout) || close(file) != 0)
            fail("cannot write %s: %s", paths[i], strerror(errno));
    }
    dup2(output, STDOUT_FILENO);
    int old = contents_of(marking.reports, FIRST_LINE).reports - marking.count;
    if (old > 0)
        warn_user(text_of("%s still has %d report%s of an earlier run", marking.reports, old, old > 1 ? "s" : ""));
}
