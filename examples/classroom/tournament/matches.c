/* Plays the matches. Each leg has a fresh process, so no entry ever sees a deal twice. */
#include "tournament.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* Stands between the library and an entry's pick, to note who is thinking and what it chose. */
typedef struct Witness {
    CardmatchPick pick;
    int seat, row, col;
    Report *report;
} Witness;

/* The first leg of the round in play. */
static Leg *round_legs;

static void witness_pick(const CardmatchView *view, void *user, int *row, int *col)
{
    Witness *witness = user;
    witness->report->seat = witness->seat;
    witness->pick(view, NULL, row, col);
    witness->row = *row;
    witness->col = *col;
}

/* Each game is a contest of one game, so that the library judges stalls and illegal picks. */
static void play_leg(int job, Report *report)
{
    Witness witnesses[2];
    CardmatchPlayer players[2];
    for (int seat = 0; seat < 2; seat++) {
        const Entry *entry = round_legs[job].seats[seat];
        witnesses[seat] = (Witness){NULL, seat, 0, 0, report};
        players[seat] = (CardmatchPlayer){entry->kind, tournament.k, witness_pick, &witnesses[seat]};
        if (entry->kind == CARDMATCH_CUSTOM) {
            report->seat = seat; /* loading can run the entry's code */
            if ((witnesses[seat].pick = load_pick(entry, report->fault)) == NULL)
                return;
        }
    }
    for (int deal = 0; deal < tournament.deals && report->fault[0] == '\0'; deal++) {
        CardmatchStanding standings[2];
        report->deal = deal;
        int code = cardmatch_contest(tournament.rows, tournament.cols, players, 2, 1,
                                     cardmatch_nth_seed(tournament.seed, (uint64_t)deal), 1, standings, NULL);
        if (code == 0)
            report->outcomes[deal] = standings[0].wins ? FIRST_WON : standings[1].wins ? SECOND_WON : TIED;
        else if (code == CARDMATCH_ERROR_STALLED)
            report->outcomes[deal] = STALLED;
        else if (code == CARDMATCH_ERROR_OFF_BOARD || code == CARDMATCH_ERROR_FACE_UP)
            snprintf(report->fault, TEXT_SIZE, "made an illegal pick, (%d, %d), which is %s,",
                     witnesses[report->seat].row, witnesses[report->seat].col,
                     code == CARDMATCH_ERROR_FACE_UP ? "already face up" : "off the board");
        else
            snprintf(report->fault, TEXT_SIZE, "failed (%s)", cardmatch_last_error());
    }
}

static void note_leg(int job, Report *report)
{
    Leg *leg = &round_legs[job];
    int seat = report->seat, deal = report->deal;
    size_t size = (size_t)tournament.deals;
    if (report->fault[0] == '\0') {
        leg->outcomes = memcpy(allocate_zeros(size, 1), report->outcomes, size);
        return;
    }
    if (seat != 0 && seat != 1)
        fail("a game %s before any entry's code ran", report->fault);
    leg->culprit = leg->seats[seat];
    leg->fault = allocate_zeros(sizeof leg->culprit->fault, 1);
    snprintf(leg->fault, sizeof leg->culprit->fault,
             deal == NONE ? "%s" : "%s in the game with seed %" PRIu64 ", in seat %d against %s", report->fault,
             cardmatch_nth_seed(tournament.seed, (uint64_t)deal), seat, leg->seats[1 - seat]->name);
}

/*
 * Greedy is met first, and then the other built-in strategies. Their code cannot be at fault, so
 * an entry that fails there is left out before it meets any other file.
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
    for (int round = 0; round < 3; round++) {
        int count = 0;
        round_legs = tournament.legs + tournament.leg_count;
        for (Entry *one = entries; one < end; one++)
            for (Entry *other = entries; other < end; other++)
                if (one != other && is_in(one) && is_in(other) && round_of(one, other) == round)
                    round_legs[count++] = (Leg){.seats = {one, other}};
        tournament.leg_count += count;
        run_jobs((Jobs){LABELS[round], count, tournament.deals, tournament.time_limit, play_leg, note_leg});
        leave_out_the_faulty();
    }
}
