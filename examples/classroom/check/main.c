/*
 * Checks solutions of the assignment. Start it with `make check-func1`.
 * docs/check.md tells what it asks, and check.h tells what each file here does.
 */
#include "check.h"

#include <errno.h>
#include <getopt.h>

const char PROGRAM_NAME[] = "check-func1";
const int FAILURE_STATUS = 3;
Marking marking;

static const char USAGE[] =
    "Usage: make check-func1 ARGS=\"[OPTION]... SOLUTION...\"\n"
    "Check solutions of the assignment. A solution is a folder, or a func1.c.\n"
    "Solutions run with your rights, so check only code that you trust.\n"
    "\n"
    "  --free NAME  the function that frees the table (default: the check finds it)\n"
    "  --csv        print CSV, for a spreadsheet\n"
    "  --help       show this text\n";

static const struct option OPTIONS[] = {{"free", required_argument, NULL, 'f'},
                                        {"csv", no_argument, NULL, 'c'},
                                        {"help", no_argument, NULL, 'h'},
                                        {NULL, 0, NULL, 0}};

static void read_options(int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
        if (argv[i][0] == '-' && argv[i][1] != '-' && access(argv[i], F_OK) == 0)
            argv[i] = as_plain_path(argv[i]);
    for (int option; (option = getopt_long(argc, argv, "h", OPTIONS, NULL)) != -1;) {
        switch (option) {
        case 'f': marking.free_name = optarg; break;
        case 'c': marking.is_csv = true; break;
        case 'h': exit(fputs(USAGE, stdout) < 0 || fflush(stdout) != 0 ? FAILURE_STATUS : 0);
        default: refuse("the options are not understood"); /* getopt_long has said which */
        }
    }
    if (optind == argc)
        refuse("name a folder or a func1.c, as in: make check-func1 ARGS=my");
    marking.count = keep_distinct(argv + optind, argc - optind);
    marking.solutions = allocate_zeros((size_t)marking.count, sizeof(Solution));
    for (int i = 0; i < marking.count; i++)
        if (access(marking.solutions[i].name = argv[optind + i], F_OK) != 0)
            refuse("cannot find '%s': %s", argv[optind + i], strerror(errno));
}

int main(int argc, char **argv)
{
    read_options(argc, argv);
    open_scratch();
    build_solutions();
    run_checks();
    close_scratch();
    finish(print_results());
}
