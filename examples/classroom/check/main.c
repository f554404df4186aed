/*
 * Checks solutions of the assignment. Start it with `make check-func1`.
 * docs/check.md tells what it asks, and check.h tells what each file here does.
 */
#include "check.h"

#include <errno.h>
#include <getopt.h>
#include <sys/stat.h>

const char PROGRAM_NAME[] = "check-func1";
const int FAILURE_STATUS = 3;
Marking marking;

static const char USAGE[] =
    "Usage: make check-func1 ARGS=\"[OPTION]... SOLUTION...\"\n"
    "Check solutions of the assignment. A solution is a folder, a zip or a C file.\n"
    "For a class, pass the zip or the folder that a learning platform gave you, or else class/*.\n"
    "On Linux 5.13 or later, a solution can write, make, rename and remove files only in a folder\n"
    "of its own. Code that is written to attack can still read your files.\n"
    "\n"
    "  --free NAME       the function that frees the table (default: the check finds it)\n"
    "  --csv             print CSV, for a spreadsheet\n"
    "  --reports FOLDER  also write each solution's full report there, to hand back\n"
    "  --unconfined      run the solutions without that protection, so that they can change your files\n"
    "  --help            show this text\n";

static const struct option OPTIONS[] = {{"free", required_argument, NULL, 'f'},
                                        {"csv", no_argument, NULL, 'c'},
                                        {"reports", required_argument, NULL, 'r'},
                                        {"unconfined", no_argument, NULL, 'u'},
                                        {"help", no_argument, NULL, 'h'},
                                        {NULL, 0, NULL, 0}};

static void enter(char **names, int count)
{
    struct stat status;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (lstat(names[i], &status) != 0 && errno != EACCES && errno != ENOTDIR)
            refuse("cannot find '%s': %s", names[i], strerror(errno));
        if (!is_folder_of_reports(names[i]))
            names[kept++] = names[i];
    }
    open_scratch();
    Class *class = marking.class = group_submissions(names, kept, INTAKE);
    marking.marks = allocate_zeros((size_t)class->count + 1, sizeof(Marks));
    for (int i = 0; i < class->count; i++)
        marking.marks[i] = (Marks){&class->submissions[i], .label = "", .picks = "", .words = "", .commands = ""};
    if ((marking.count = class->count) == 0)
        refuse("name a folder or a func1.c, as in: make check-func1 ARGS=my");
}

static void read_options(int argc, char **argv)
{
    tell_files_from_options(argc, argv);
    for (int option; (option = getopt_long(argc, argv, ":h", OPTIONS, NULL)) != -1;) {
        switch (option) {
        case 'f': marking.free_name = optarg; break;
        case 'c': marking.is_csv = true; break;
        case 'r': marking.reports = optarg; break;
        case 'u': marking.is_unconfined = true; break;
        case 'h': exit(fputs(USAGE, stdout) < 0 || fflush(stdout) != 0 ? FAILURE_STATUS : 0);
        default: refuse_option(argv);
        }
    }
    enter(argv + optind, argc - optind);
}

int main(int argc, char **argv)
{
    read_options(argc, argv);
    choose_confinement(marking.count, marking.is_unconfined);
    if (marking.reports != NULL)
        prepare_handouts();
    build_submissions();
    run_trials();
    close_scratch();
    merge_versions();
    if (marking.reports != NULL)
        write_handouts();
    finish(print_results());
}
