/* Plays the matches. Each leg has a fresh process, so no entry ever sees a deal twice. */
#include "tournament.h"

#include <inttypes.h>

/* The first leg of the round in play. */
static Leg *round_legs;

size_t leg_report_size(void)
{
    return sizeof(LegReport) + (size_t)tournament.rules.deals;
}

void set_up_leg(const Leg *leg, LegReport *report)
{
    report->rules = tournament.rules;
    report->shown_seat = report->deal = report->seat = NONE;
    for (int seat = 0; seat < 2; seat++) {
        report->seats[seat].kind = leg->seats[seat]->kind;
        snprintf(report->seats[seat].name, TEXT_SIZE, "%s", leg->seats[seat]->name);
        snprintf(report->seats[seat].library, PATH_MAX, "%s", library_of(leg->seats[seat], false));
    }
}

/* A stray pointer can reach the report, so nothing in it is used as an index before it has passed this. */
static bool is_believable(const Leg *leg, const LegReport *report)
{
    int seat = report->seat;
    bool has_stopped = report->report.ending != FINISHED || report->report.fault[0] != '\0';
    if (report->report.ending == GARBLED || report->deal < NONE || report->deal >= tournament.rules.deals)
        return false;
    for (int deal = 0; deal < tournament.rules.deals; deal++)
        if (report->outcomes[deal] > STALLED)
            return false;
    if (seat == 0 || seat == 1)
        return !has_stopped || leg->seats[seat]->kind == CARDMATCH_CUSTOM;
    return seat == NONE && report->report.ending == FINISHED;
}

/* Between two students, nothing tells whose pointer it was. Then neither is blamed, and neither scores. */
static void note_garbled_leg(Leg *leg)
{
    int seat = leg->seats[1]->kind == CARDMATCH_CUSTOM;
    size_t size = (size_t)tournament.rules.deals;
    leg->deal = 0;
    leg->ending = GARBLED;
    if (leg->seats[1 - seat]->kind == CARDMATCH_CUSTOM) {
        leg->outcomes = memset(allocate_zeros(size, 1), STALLED, size);
        return;
    }
    leg->culprit = leg->seats[seat];
    leg->fault = text_of("%s, in seat %d against %s", fault_in(&(Report){.ending = GARBLED}, false), seat,
                         leg->seats[1 - seat]->name);
}

void note_leg(Leg *leg, const LegReport *report)
{
    int seat = report->seat;
    size_t size = (size_t)tournament.rules.deals;
    bool has_student = leg->seats[0]->kind == CARDMATCH_CUSTOM || leg->seats[1]->kind == CARDMATCH_CUSTOM;
    if (has_student && !is_believable(leg, report)) {
        note_garbled_leg(leg);
        return;
    }
    leg->deal = report->deal;
    leg->ending = report->report.ending;
    leg->fault = fault_in(&report->report, leg->deal == NONE);
    if (leg->fault == NULL) {
        leg->outcomes = memcpy(allocate_zeros(size, 1), report->outcomes, size);
        return;
    }
    if (seat == NONE)
        fail("a game %s, through no entry's fault", leg->fault);
    leg->culprit = leg->seats[seat];
    if (leg->deal != NONE)
        leg->fault =
            text_of("%s in the game with seed %" PRIu64 ", in seat %d against %s", leg->fault,
                    cardmatch_nth_seed(tournament.rules.seed, (uint64_t)leg->deal), seat, leg->seats[1 - seat]->name);
}

static void run_leg(int job, void *report)
{
    set_up_leg(&round_legs[job], report);
    play_leg(report);
}

static bool finish_leg(int job, void *report)
{
    note_leg(&round_legs[job], report);
    return true;
}

/*
 * Greedy is met first, and then the other built-in strategies. Their code cannot be at fault, so
 * an entry that fails there is left out before it meets any classmate.
 */
static int round_of(const Entry *one, const Entry *other)
{
    if (one->kind == CARDMATCH_GREEDY || other->kind == CARDMATCH_GREEDY)
        return 0;
    return one->kind == CARDMATCH_CUSTOM && other->kind == CARDMATCH_CUSTOM ? 2 : 1;
}

void play_matches(void)
{
    static const char *const LABELS[] = {"Playing Greedy", "Playing Basic and Expert", "Playing each other"};
    Entry *entries = tournament.entries, *end = entries + tournament.entry_count;
    tournament.legs = allocate_zeros((size_t)tournament.entry_count * (size_t)tournament.entry_count, sizeof(Leg));
    for (int round = 0; round < (tournament.is_built_ins_only ? 2 : 3); round++) {
        if (tournament.watched != NULL && !is_in(tournament.watched))
            break;
        int count = 0;
        round_legs = tournament.legs + tournament.leg_count;
        for (Entry *one = entries; one < end; one++)
            for (Entry *other = entries; other < end; other++)
                if (one != other && is_in(one) && is_in(other) && round_of(one, other) == round)
                    round_legs[count++] = (Leg){.seats = {one, other}};
        tournament.leg_count += count;
        run_jobs((Jobs){LABELS[round], count, leg_report_size(), run_leg, finish_leg, .runs_students_code = true});
        leave_out_the_faulty();
    }
}
