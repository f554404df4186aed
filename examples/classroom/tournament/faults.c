/*
 * What went wrong, and who is left out. A fault counts only against an opponent that stays in, because the
 * others' rows must be what they would be if a faulty entry had never been entered.
 */
#include "tournament.h"

const char *fault_in(const Report *report, bool is_loading)
{
    double limit = tournament.rules.time_limit;
    const char *fault = report->fault;
    if (report->ending == FINISHED)
        return fault[0] != '\0' ? text_of("%.*s", TEXT_SIZE, fault) : NULL;
    if (report->ending == TOO_SLOW)
        fault = text_of("took more than %g seconds of processor time", is_loading ? report->limits.seconds : limit);
    else if (report->ending == ASLEEP)
        fault = text_of("took more than %g seconds of elapsed time, asleep or waiting,",
                        is_loading ? report->limits.waiting_seconds : PATIENCE * limit);
    else if (report->ending == TOO_BIG)
        fault = text_of("used more than %.0f MB of RAM", tournament.rules.ram_limit);
    else if (report->ending == TOO_MANY_FILES)
        fault = text_of("kept more than %d files open", tournament.rules.file_limit);
    else if (report->ending == GARBLED)
        fault = "wrote over the tournament's own variables";
    else if (report->ending == BAD_ACCESS && fault[0] == '\0')
        fault = OVERRUN;
    if (report->place[0] != '\0')
        fault = text_of("%s at %s,", fault, report->place);
    return text_of("%.*s%s", 2 * TEXT_SIZE, fault, is_loading ? " while it was being loaded" : "");
}

static int index_of(const Entry *entry)
{
    return (int)(entry - tournament.entries);
}

static int victim_of(const Leg *leg)
{
    return index_of(leg->seats[leg->seats[0] == leg->culprit]);
}

static bool is_open_fault(const Leg *leg)
{
    return leg->culprit != NULL && is_in(leg->seats[0]) && is_in(leg->seats[1]);
}

static void blame(const Leg *leg)
{
    leg->culprit->fault = leg->fault;
    leg->culprit->failed_leg = leg;
}

/* Leaves out at least one entry, or returns false if no fault is open. */
static bool leave_some_out(const Leg **open_fault_of)
{
    const Leg *legs = tournament.legs, *end = legs + tournament.leg_count, *any = NULL;
    bool has_left_out = false;
    memset(open_fault_of, 0, (size_t)tournament.entry_count * sizeof *open_fault_of);
    for (const Leg *leg = legs; leg < end; leg++)
        if (is_open_fault(leg))
            any = open_fault_of[index_of(leg->culprit)] = leg;

    /* An entry without an open fault is sure to stay, so any fault against it counts. */
    for (const Leg *leg = legs; leg < end; leg++) {
        if (is_open_fault(leg) && open_fault_of[victim_of(leg)] == NULL) {
            blame(leg);
            has_left_out = true;
        }
    }
    if (has_left_out || any == NULL)
        return has_left_out;

    /* Every victim is a culprit too. Following them leads into a circle, and all of it goes. */
    for (int step = 0; step < tournament.entry_count; step++)
        any = open_fault_of[victim_of(any)];
    for (; is_in(any->culprit); any = open_fault_of[victim_of(any)])
        blame(any);
    return true;
}

void leave_out_the_faulty(void)
{
    const Leg **open_fault_of = allocate_zeros((size_t)tournament.entry_count, sizeof *open_fault_of);
    while (leave_some_out(open_fault_of)) {}
    free(open_fault_of);
}
