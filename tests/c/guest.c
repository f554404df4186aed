/* The library leaves the rest of the program as it was. */
#include "check.h"

#include <errno.h>
#include <math.h>
#include <pthread.h>

static void maths_functions_are_the_c_librarys(void)
{
    volatile double x = -4;
    errno = 0;
    x = sqrt(x);
    /* The maths functions of macOS and musl never set errno, and their headers say so. */
#ifdef math_errhandling
    if (math_errhandling & MATH_ERRNO)
#endif
        CHECK(errno == EDOM);
}

/* Threads that fight for the lock, which makes some of them wait in the kernel. */
static void *keep_errno(void *unused)
{
    for (int round = 0; round < 3000; round++) {
        errno = EDOM;
        Figure **table = create_figure_table(2, 2);
        mem_insert_fig(get_figure(table, 0, 0));
        find_pairable_fig(1);
        free_figure_table(table, 2);
        CHECK_OK(errno == EDOM);
    }
    return unused;
}

static void success_leaves_errno_alone(void)
{
    pthread_t threads[4];
    alloc_memory(2, 2, 4);
    for (int i = 0; i < COUNT(threads); i++)
        CHECK(pthread_create(&threads[i], NULL, keep_errno, NULL) == 0);
    for (int i = 0; i < COUNT(threads); i++)
        CHECK(pthread_join(threads[i], NULL) == 0);
    free_memory(2, 2, 4);
}

int main(void)
{
    maths_functions_are_the_c_librarys();
    success_leaves_errno_alone();
    return 0;
}
