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
    "Check solutions of the assignment. A solution is a folder, or a func1.c.\n"
    "Solutions run with your rights, so check only code that you trust.\n"
    "\n"
    "  --free NAME       the function that frees the table (default: the check finds it)\n"
    "  --csv             print CSV, for a spreadsheet\n"
    "  --reports FOLDER  also write each solution's full report there, to hand back\n"
    "  --help            show this text\n";

static const struct option OPTIONS[] = {{"free", required_argument, NULL, 'f'},
                                        {"csv", no_argument, NULL, 'c'},
                                        {"reports", required_argument, NULL, 'r'},
                                        {"help", no_argument, NULL, 'h'},
                                        {NULL, 0, NULL, 0}};

/* In a folder with the files of a whole class, the files beside a func1.c are not its own. */
static bool lies_among_classmates(const char *name)
{
    for (const Solution *other = marking.solutions; other < marking.solutions + marking.count; other++) {
        bool is_a_solution = strcasestr(last_part(other->name), "func1") && (is_c(other->name) || is_cpp(other->name));
        if (other->name != name && is_a_solution && strcmp(folder_in(other->name), folder_in(name)) == 0)
            return true;
    }
    return false;
}

static void enter(char **names, int count)
{
    struct stat status;
    marking.count = keep_distinct(names, count);
    marking.solutions = allocate_zeros((size_t)marking.count, sizeof(Solution));
    for (int i = 0; i < marking.count; i++) {
        marking.solutions[i].name = names[i];
        if (lstat(names[i], &status) != 0 && errno != EACCES)
            refuse("cannot find '%s': %s", names[i], strerror(errno));
    }
    for (int i = 0; i < marking.count; i++)
        marking.solutions[i].with_neighbours = is_named_func1(names[i]) && !lies_among_classmates(names[i]);
}

static void read_options(int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
        if (argv[i][0] == '-' && argv[i][1] != '-' && access(argv[i], F_OK) == 0)
            argv[i] = as_plain_path(argv[i]);
    for (int option; (option = getopt_long(argc, argv, "h", OPTIONS, NULL)) != -1;) {
        switch (option) {
        case 'f': marking.free_name = optarg; break;
        case 'c': marking.is_csv = true; break;
        case 'r': marking.reports = optarg; break;
        case 'h': exit(fputs(USAGE, stdout) < 0 || fflush(stdout) != 0 ? FAILURE_STATUS : 0);
        default: refuse("the options are not understood"); /* getopt_long has said which */
        }
    }
    if (optind == argc)
        refuse("name a folder or a func1.c, as in: make check-func1 ARGS=my");
    enter(argv + optind, argc - optind);
    if (marking.reports != NULL && ((mkdir(marking.reports, 0777) != 0 && errno != EEXIST) ||
                                    access(text_of("%s/.", marking.reports), W_OK) != 0))
        refuse("cannot write reports into '%s': %s", marking.reports, strerror(errno));
}

int main(int argc, char **argv)
{
    read_options(argc, argv);
    open_scratch();
    build_solutions();
    run_checks();
    if (marking.reports != NULL)
        write_handouts();
    close_scratch();
    finish(print_results());
}
