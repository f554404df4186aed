/* What stand_ins.c keeps in a submission about its clock and its random numbers, and the driver reads. */
#ifndef CLOCK_H
#define CLOCK_H

/* With srand(time(NULL)), so many restarts take 5 seconds on the clock. */
enum { MOST_RESTARTS = 50000 };

typedef struct Clock {
    long long microseconds;
    /* Since the call began: how often rand started over with the seed before, and the most numbers from one start. */
    int restarts, longest_run;
    void (*on_too_many_restarts)(void);
} Clock;

#endif
