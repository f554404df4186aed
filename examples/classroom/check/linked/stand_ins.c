/*
 * Linked into each submission, so that it deals the same boards in every run and on every system,
 * never waits, and has what secure.h declares. Each is weak, because the submission may have the name itself.
 */
#define _DEFAULT_SOURCE

#include "clock.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/select.h>
#include <time.h>

#define UNLESS_DEFINED __attribute__((weak))

/* A look at the clock takes so long that a loop which waits for the next second ends after 10,000 looks. */
enum { LOOK_MICROSECONDS = 100, MILLION = 1000000, FIRST_SECOND = 1700000000 };

Clock cardmatch_clock;

static uint64_t state, last_seed;
static int run, is_restart;

/* SplitMix64. Unlike some systems' rand, it gives unrelated numbers for seeds that are a second apart. */
static uint64_t next_word(void)
{
    if (is_restart && ++cardmatch_clock.restarts == MOST_RESTARTS && cardmatch_clock.on_too_many_restarts != NULL)
        cardmatch_clock.on_too_many_restarts();
    is_restart = 0;
    if (cardmatch_clock.longest_run == 0) /* a new call has begun */
        run = 0;
    if (++run > cardmatch_clock.longest_run)
        cardmatch_clock.longest_run = run;
    uint64_t word = state += 0x9e3779b97f4a7c15u;
    word = (word ^ word >> 30) * 0xbf58476d1ce4e5b9u;
    word = (word ^ word >> 27) * 0x94d049bb133111ebu;
    return word ^ word >> 31;
}

static void start_from(unsigned seed)
{
    is_restart = seed == last_seed && cardmatch_clock.longest_run > 0;
    state = last_seed = seed;
    run = 0;
}

/* Lets that much time pass, and returns the microseconds since the start. */
long long cardmatch_wait(long long microseconds)
{
    return cardmatch_clock.microseconds += microseconds + LOOK_MICROSECONDS;
}

UNLESS_DEFINED int rand(void) { return (int)(next_word() & RAND_MAX); }
UNLESS_DEFINED long random(void) { return (long)(next_word() & INT32_MAX); }
UNLESS_DEFINED void srand(unsigned seed) { start_from(seed); }
UNLESS_DEFINED void srandom(unsigned seed) { start_from(seed); }
UNLESS_DEFINED clock_t clock(void) { return (clock_t)cardmatch_wait(0); }
UNLESS_DEFINED int getpid(void) { return 4242; }

UNLESS_DEFINED time_t time(time_t *result)
{
    time_t now = (time_t)(FIRST_SECOND + cardmatch_wait(0) / MILLION);
    return result != NULL ? *result = now : now;
}

UNLESS_DEFINED int clock_gettime(clockid_t which, struct timespec *now)
{
    long long microseconds = cardmatch_wait(0);
    *now = (struct timespec){(time_t)(FIRST_SECOND + microseconds / MILLION), (long)(microseconds % MILLION) * 1000};
    (void)which;
    return 0;
}

/* sys/time.h is not included, since the type of `zone` differs between systems. */
UNLESS_DEFINED int gettimeofday(struct timeval *now, void *zone)
{
    long long microseconds = cardmatch_wait(0);
    now->tv_sec = (time_t)(FIRST_SECOND + microseconds / MILLION);
    now->tv_usec = (int)(microseconds % MILLION);
    (void)zone;
    return 0;
}

UNLESS_DEFINED int nanosleep(const struct timespec *wait, struct timespec *left)
{
    cardmatch_wait(wait->tv_sec * (long long)MILLION + wait->tv_nsec / 1000);
    (void)left;
    return 0;
}

UNLESS_DEFINED unsigned sleep(unsigned seconds) { cardmatch_wait(seconds * (long long)MILLION); return 0; }
UNLESS_DEFINED int usleep(unsigned microseconds) { cardmatch_wait(microseconds); return 0; }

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
