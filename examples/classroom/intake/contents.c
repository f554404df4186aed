/* Tells what a folder of the teacher's holds, at any depth. */
#include "intake.h"

#include <dirent.h>

bool is_report(const char *path, const char *report_start)
{
    char line[TEXT_SIZE];
    FILE *file = report_start != NULL && is_ordinary_file(path) ? fopen(path, "r") : NULL;
    if (file == NULL)
        return false;
    bool starts_so = fgets(line, (int)strlen(report_start) + 1, file) != NULL && strcmp(line, report_start) == 0;
    fclose(file);
    return starts_so;
}

static void look_into(const char *folder, const char *report_start, Contents *contents)
{
    DIR *list = opendir(folder);
    for (const struct dirent *entry; list != NULL && contents->work == NULL && (entry = readdir(list)) != NULL;) {
        const char *path = text_of("%s/%s", folder, entry->d_name), *dot = strrchr(entry->d_name, '.');
        if (entry->d_name[0] == '.')
            continue;
        if (is_folder(path) && !is_link(path))
            look_into(path, report_start, contents);
        else if (is_source(path) || is_header(path) || is_archive(path))
            contents->work = path;
        else if (dot == NULL || (strcmp(dot, ".txt") != 0 && strcmp(dot, ".csv") != 0))
            contents->document = path;
        else
            contents->reports += is_report(path, report_start);
    }
    if (list != NULL)
        closedir(list);
}

Contents contents_of(const char *folder, const char *report_start)
{
    Contents contents = {0, NULL, NULL};
    look_into(folder, report_start, &contents);
    return contents;
}
