/* Plays one leg for --watch. It is a program of its own, because a sanitizer must be there from the start. */
#include "../leg/leg.h"

#include <dlfcn.h>

int main(int argc, char **argv)
{
    if (argc == 2) /* build_host asks whether a library can be loaded here */
        return dlopen(argv[1], RTLD_NOW) == NULL;
    LegReport *leg = open_report();
    play_leg(leg);
    leg->report.is_finished = true;
    _exit(0);
}
