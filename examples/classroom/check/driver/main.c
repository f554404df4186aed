/* Starts one trial. */
#include "driver.h"

int main(int argc, char **argv)
{
    if (argc == 2)
        try_library(argv[1]);
    trial = open_report();
    trial->forks_answer = DIED;
    load_submission();
    if (trial->check == A_FACE_DOWN)
        check_format();
    else if (trial->check == A_FACE_UP)
        check_faces();
    else if (part_of(trial->check) == TABLE)
        check_table();
    else
        check_memory();
    conclude(PASS, "");
}
