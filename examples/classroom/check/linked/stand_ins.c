/*
 * Linked into each solution, so that it deals the same boards in every run and on every system,
 * never waits, and has what secure.h declares. Each is weak, because the solution may have the name itself.
 */
#define _DEFAULT_SOURCE

#include "../../tournament/linked/own_time.c"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/select.h>

#define UNLESS_DEFINED __attribute__((weak))

static uint64_t state, ticks;

/* SplitMix64. Unlike some systems' rand, it gives unrelated numbers for seeds that are a second apart. */
static uint64_t next_word(void)
{
    uint64_t word = state += 0x9e3779b97f4a7c15u;
    word = (word ^ word >> 30) * 0xbf58476d1ce4e5b9u;
    word = (word ^ word >> 27) * 0x94d049bb133111ebu;
    return word ^ word >> 31;
}

UNLESS_DEFINED int rand(void) { return (int)(next_word() & RAND_MAX); }
UNLESS_DEFINED long random(void) { return (long)(next_word() & INT32_MAX); }
UNLESS_DEFINED void srand(unsigned seed) { state = seed; }
UNLESS_DEFINED void srandom(unsigned seed) { state = seed; }
UNLESS_DEFINED clock_t clock(void) { return (clock_t)(ticks += 10007); }
UNLESS_DEFINED int getpid(void) { return 4242; }

UNLESS_DEFINED int clock_gettime(clockid_t which, struct timespec *now)
{
    ticks += 10007;
    *now = (struct timespec){(time_t)(1700000000 + ticks / 1000000), (long)(ticks % 1000000) * 1000};
    (void)which;
    return 0;
}

/* sys/time.h is not included, since the type of `zone` differs between systems. */
UNLESS_DEFINED int gettimeofday(struct timeval *now, void *zone)
{
    ticks += 10007;
    now->tv_sec = (time_t)(1700000000 + ticks / 1000000);
    now->tv_usec = (int)(ticks % 1000000);
    (void)zone;
    return 0;
}

UNLESS_DEFINED unsigned sleep(unsigned seconds) { (void)seconds; return 0; }
UNLESS_DEFINED int usleep(unsigned microseconds) { (void)microseconds; return 0; }
UNLESS_DEFINED int nanosleep(const struct timespec *wait, struct timespec *left) { (void)wait; (void)left; return 0; }
UNLESS_DEFINED int system(const char *command) { (void)command; return 0; } /* "cls", "clear" or "pause" */

UNLESS_DEFINED int printf_s(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    int length = vprintf(format, values);
    va_end(values);
    return length;
}

UNLESS_DEFINED int sprintf_s(char *text, size_t size, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    int length = vsnprintf(text, size, format, values);
    va_end(values);
    return length;
}

/* Reading fails a check whatever is read, so this only takes a character. */
UNLESS_DEFINED int scanf_s(const char *format, ...)
{
    (void)format;
    return getchar() != EOF ? 1 : EOF;
}
