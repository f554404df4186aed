/* Mixes the library's output with the caller's. The Rust side checks the order. */
#include "check.h"

int main(void)
{
    Figure card = {1, 3, 7, 0};
    Figure extreme = {INT_MIN, INT_MAX, -1, 2};

    printf("before ");
    SUCCEEDS(print_fig_info(&card));
    puts("between");
    FAILS(print_fig_info(NULL), "fig is NULL");
    SUCCEEDS(print_fig_info(&extreme));
    puts("after");

#ifndef _WIN32 /* Wine's printf does not report a failed write */
    CHECK(freopen("/dev/null", "r", stdout) != NULL);
    FAILS(print_fig_info(&card), "could not write");
    fclose(stdout);
#endif
    return 0;
}
