/* Plays one leg for --watch. It is a program of its own, because a sanitizer must be there from the start. */
#include "../leg/leg.h"

int main(int argc, char **argv)
{
    if (argc == 2)
        try_library(argv[1]);
    LegReport *leg = open_report();
    play_leg(leg);
    leg->report.is_finished = true;
    _exit(0);
}
