/*
 * Asking the system for processor time takes longer than most picks do, and reading the clock does not.
 * So a short pick is charged by the clock. A busy machine can only make a pick long, and then the
 * system is asked.
 */
#include "leg.h"

#include <math.h>
#include <poll.h>
#include <sys/resource.h>
#include <time.h>

#define SHORT_SECONDS 50e-6

#ifdef __APPLE__
#define RSS_UNITS_IN_A_MEGABYTE (1024.0 * 1024)
#else
#define RSS_UNITS_IN_A_MEGABYTE 1024.0
#endif

typedef struct Reading {
    double time, seconds, megabytes;
    long sleeps;
} Reading;

static Reading last;
static double charged_until;

static Reading ask_the_system(double time)
{
    struct rusage used;
    getrusage(RUSAGE_SELF, &used);
    double seconds =
        used.ru_utime.tv_sec + used.ru_stime.tv_sec + (used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
    return (Reading){time, seconds, used.ru_maxrss / RSS_UNITS_IN_A_MEGABYTE, used.ru_nvcsw};
}

/* The system gives out the lowest free number, so none is in use far above the highest that was seen. */
static int count_open_files(void)
{
    enum { STRETCH = 16 };
    static int highest;
    struct pollfd files[STRETCH];
    int count = 0;
    for (int first = 0; first <= highest + 1; first += STRETCH) {
        for (int i = 0; i < STRETCH; i++)
            files[i] = (struct pollfd){first + i, 0, 0};
        if (poll(files, STRETCH, 0) < 0)
            return NONE;
        for (int i = 0; i < STRETCH; i++) {
            bool is_open = !(files[i].revents & POLLNVAL);
            count += is_open;
            highest = is_open && first + i > highest ? first + i : highest;
        }
    }
    return count;
}

/* Once any entry has left a file open, the files are counted after even the shortest pick. */
static void charge_for_files(Account *account, bool is_due)
{
    static int count = NONE;
    static bool has_changed;
    if (!is_due && !(has_changed && account != NULL))
        return;
    int now = count_open_files();
    if (now == NONE)
        return;
    has_changed |= count != NONE && now != count;
    if (account != NULL && count != NONE)
        account->open_files += now - count;
    count = now;
}

void charge(Account *account)
{
    struct timespec clock;
    clock_gettime(CLOCK_MONOTONIC, &clock);
    double time = clock.tv_sec + clock.tv_nsec * 1e-9, elapsed = time - charged_until;
    charged_until = time;
    charge_for_files(account, time - last.time >= SHORT_SECONDS);
    if (time - last.time < SHORT_SECONDS) {
        if (account != NULL)
            account->seconds += elapsed;
        return;
    }
    Reading now = ask_the_system(time);
    if (account != NULL) {
        double seconds = fmin(elapsed, now.seconds - last.seconds);
        account->seconds += seconds;
        account->waiting_seconds += now.sleeps != last.sleeps ? elapsed - seconds : 0;
        account->megabytes += now.megabytes - last.megabytes;
    }
    last = now;
}

double process_megabytes(void)
{
    return last.megabytes;
}

bool is_overwritten(const Account *account)
{
    static const Heap CLEAN;
    const Heap *heap = account->heap;
    return heap != NULL && (memcmp(heap->front_fence, CLEAN.front_fence, sizeof CLEAN.front_fence) != 0 ||
                            memcmp(heap->back_fence, CLEAN.back_fence, sizeof CLEAN.back_fence) != 0);
}

static double heap_megabytes(const Account *account)
{
    return account->heap != NULL && account->heap->bytes > 0 ? account->heap->bytes / (1024.0 * 1024) : 0;
}

/* The two share a heap, so the process can grow in one's pick because the other took the free blocks. */
double megabytes_of(const Account *own, const Account *opponents)
{
    double heap = heap_megabytes(own), growth = own->megabytes - heap_megabytes(opponents);
    return heap > growth ? heap : growth;
}
