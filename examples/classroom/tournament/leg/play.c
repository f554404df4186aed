/* Loads two entries, and plays every deal with the same one in seat 0. */
#include "leg.h"

#include <dlfcn.h>
#include <math.h>

/* Stands between the library and an entry's pick, to note who is thinking, what that costs and what it chose. */
typedef struct Witness {
    CardmatchPick pick;
    int row, col;
    Account account;
} Witness;

/* The library's own work, such as Expert's plan, is charged to nobody. */
static const Limits BETWEEN_PICKS = {600, 600, HUGE_VAL};

static LegReport *leg;
static Witness witnesses[2];
static bool is_showing;

/* How the game in play is getting on. It drags when as many moves in a row as there are pairs find none. */
static struct Pace {
    int pairs_left;
    int64_t last_pair_at;
    bool has_dragged, is_given_up;
} pace;

CardmatchPick load_pick(const char *path, double ram_limit, Account *account, Report *report)
{
    charge(NULL);
    begin_step((Limits){10, 30, process_megabytes() + ram_limit});
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    void *address = library != NULL ? dlsym(library, "tournament_pick") : NULL;
    if (address == NULL) {
        const char *why = dlerror();
        snprintf(report->fault, TEXT_SIZE, "could not be loaded:%s",
                 strstr(why, path) == why ? why + strlen(path) + 1 : why);
        return NULL;
    }
    CardmatchPick (*find)(void);
    memcpy(&find, &address, sizeof find); /* ISO C has no cast for this */
    account->heap = dlsym(library, "tournament_heap");
    charge(account);
    if (find() == NULL)
        snprintf(report->fault, TEXT_SIZE, "has a pick that is NULL");
    return find();
}

/* Two files can keep each other passing, and neither is to blame for the time that this takes. */
static bool is_costly_stall(const CardmatchView *view, bool is_out_of_time)
{
    const Account *one = &witnesses[0].account, *other = &witnesses[1].account;
    if (witnesses[0].pick == NULL || witnesses[1].pick == NULL)
        return false;
    int pairs_left = (cardmatch_view_face_down_count(view) + 1) / 2;
    int64_t moves = cardmatch_view_moves(view);
    if (pairs_left != pace.pairs_left)
        pace.pairs_left = pairs_left, pace.last_pair_at = moves;
    bool is_dragging = moves - pace.last_pair_at >= leg->rules.rows * leg->rules.cols / 2;
    double cost = one->seconds + one->waiting_seconds + other->seconds + other->waiting_seconds;
    pace.has_dragged |= is_dragging;
    return (is_dragging && cost > leg->rules.time_limit) || (pace.has_dragged && is_out_of_time);
}

static Ending ending_by_time(const Account *account, double limit)
{
    if (account->seconds > limit)
        return TOO_SLOW;
    return account->waiting_seconds > PATIENCE * limit ? ASLEEP : FINISHED;
}

static void witness_pick(const CardmatchView *view, void *user, int *row, int *col)
{
    Witness *witness = user;
    Account *account = &witness->account;
    int seat = leg->seat = (int)(witness - witnesses);
    double limit = leg->rules.time_limit;
    if (is_showing)
        let_output_through(seat == leg->shown_seat);
    charge(NULL);
    begin_step((Limits){limit, PATIENCE * limit, process_megabytes() + leg->rules.ram_limit});
    double seconds_before = account->seconds;
    witness->pick(view, NULL, row, col);
    charge(account);
    begin_step(BETWEEN_PICKS);
    witness->row = *row;
    witness->col = *col;

    Ending ending = ending_by_time(account, limit);
    if (is_overwritten(account)) {
        ending = BAD_ACCESS;
    } else if (megabytes_of(account, &witnesses[1 - seat].account) > leg->rules.ram_limit) {
        ending = TOO_BIG;
    } else if (account->open_files > leg->rules.file_limit) {
        ending = TOO_MANY_FILES;
    } else if (account->seconds - seconds_before <= limit && is_costly_stall(view, ending != FINISHED)) {
        pace.is_given_up = true;
        ending = FINISHED;
    }
    if (pace.is_given_up || ending != FINISHED) {
        leg->report.ending = ending;
        *row = NONE; /* an illegal pick is the one way to stop a game */
    }
}

/* A contest of one game, so that the library judges stalls. Returns the outcome, or an error code. */
static int play_game(uint64_t seed)
{
    CardmatchPlayer players[2];
    CardmatchStanding standings[2];
    for (int seat = 0; seat < 2; seat++)
        players[seat] = (CardmatchPlayer){leg->seats[seat].kind, leg->rules.k, witness_pick, &witnesses[seat]};
    int code = cardmatch_contest(leg->rules.rows, leg->rules.cols, players, 2, 1, seed, 1, standings, NULL);
    return code < 0 ? code : standings[0].wins ? FIRST_WON : standings[1].wins ? SECOND_WON : TIED;
}

/* The same game, one flip at a time. */
static int show_game(uint64_t seed)
{
    const CardmatchSeat seats[] = {{leg->seats[0].kind, leg->rules.k}, {leg->seats[1].kind, leg->rules.k}};
    CardmatchGame *game = cardmatch_game_new(leg->rules.rows, leg->rules.cols, seats, 2, &seed);
    while (cardmatch_game_is_over(game) != 1) {
        Figure card;
        long long move = cardmatch_game_moves(game) + 1;
        int seat = cardmatch_game_turn(game);
        if (seat < 0)
            return CARDMATCH_ERROR_OUT_OF_MEMORY;
        int flip = witnesses[seat].pick != NULL ? cardmatch_game_step_with(game, witness_pick, &witnesses[seat], &card)
                                                : cardmatch_game_step(game, &card);
        if (flip < 0)
            return flip;
        say("Move %lld: %s flips (%d, %d) = %d%s\n", move, leg->seats[seat].name, card.row, card.col, card.num,
            flip == CARDMATCH_MATCH ? ", a match" : flip == CARDMATCH_MISMATCH ? ", a mismatch" : "");
        if (flip == CARDMATCH_MISMATCH)
            cardmatch_game_conceal(game);
    }
    say("The game is over. %s has %d pairs, and %s has %d.\n", leg->seats[0].name, cardmatch_game_score(game, 0),
        leg->seats[1].name, cardmatch_game_score(game, 1));
    return cardmatch_game_winner(game) == CARDMATCH_TIE ? TIED : cardmatch_game_winner(game);
}

static void play_deal(int deal)
{
    uint64_t seed = cardmatch_nth_seed(leg->rules.seed, (uint64_t)deal);
    begin_step(BETWEEN_PICKS);
    leg->deal = deal;
    pace = (struct Pace){0};
    for (int seat = 0; seat < 2; seat++)
        witnesses[seat].account.seconds = witnesses[seat].account.waiting_seconds = 0;
    is_showing = leg->shown_seat != NONE && deal == leg->shown_deal;
    int result = is_showing ? show_game(seed) : play_game(seed);
    if (result >= 0 || result == CARDMATCH_ERROR_STALLED || pace.is_given_up) {
        leg->outcomes[deal] = (unsigned char)(result >= 0 ? result : STALLED);
    } else if (result != CARDMATCH_ERROR_OFF_BOARD && result != CARDMATCH_ERROR_FACE_UP) {
        leg->seat = NONE;
        snprintf(leg->report.fault, TEXT_SIZE, "failed (%s)", cardmatch_last_error());
    } else if (leg->report.ending == FINISHED) {
        snprintf(leg->report.fault, TEXT_SIZE, "made an illegal pick, (%d, %d), which is %s,", witnesses[leg->seat].row,
                 witnesses[leg->seat].col, result == CARDMATCH_ERROR_FACE_UP ? "already face up" : "off the board");
    }
}

void play_leg(LegReport *own)
{
    Report *report = &(leg = own)->report;
    if (leg->shown_seat != NONE)
        open_transcript();
    is_showing = leg->shown_seat != NONE && leg->shown_deal == NONE;
    for (int seat = 0; seat < 2 && report->fault[0] == '\0'; seat++) {
        if (leg->seats[seat].kind != CARDMATCH_CUSTOM)
            continue;
        leg->seat = seat; /* loading can run the entry's code */
        if (is_showing)
            let_output_through(seat == leg->shown_seat);
        witnesses[seat].pick =
            load_pick(leg->seats[seat].library, leg->rules.ram_limit, &witnesses[seat].account, report);
    }
    for (int deal = 0; deal < leg->rules.deals && !is_showing && report->fault[0] == '\0' && report->ending == FINISHED;
         deal++)
        play_deal(deal);
}
