/* Shows one entry's author what happened: the compiler's messages, and one game. */
#include "tournament.h"

#include <inttypes.h>

/* A sanitizer makes code slower and larger, and that must not become the fault. */
enum { SANITIZERS_SLOWDOWN = 10, SANITIZERS_MEGABYTES = 512 };

static struct {
    Leg leg; /* the one to play again, and afterwards how it went */
    int seat, deal;
    bool is_sanitized;
    bool is_about_time; /* then there is no use in waiting longer for the same end */
    char *transcript;
    const char *detail, *quote;
} replay;

static void run_replay(int job, void *shared)
{
    LegReport *report = shared;
    set_up_leg(&replay.leg, report);
    report->shown_seat = replay.seat;
    report->shown_deal = replay.deal;
    if (replay.is_sanitized) {
        snprintf(report->seats[replay.seat].library, PATH_MAX, "%s", library_of(replay.leg.seats[replay.seat], true));
        report->rules.time_limit *= replay.is_about_time ? 1 : SANITIZERS_SLOWDOWN;
        report->rules.ram_limit += SANITIZERS_MEGABYTES;
        become_host(in_scratch("host"), NULL, &report->report);
    } else {
        play_leg(report);
    }
    (void)job;
}

static const char *work_of(int job)
{
    (void)job;
    return text_of("%s" PRIVATE_FOLDER, folder_in(library_of(replay.leg.seats[replay.seat], true)));
}

static bool finish_replay(int job, void *shared)
{
    const Report *report = shared;
    note_leg(&replay.leg, shared);
    free(replay.transcript);
    replay.transcript = read_file(text_of("%s/output", report->folder));
    replay.detail = text_of("%s", report->detail);
    replay.quote = text_of("%s", report->quote);
    /* A sanitizer can see the fault in an earlier game, and then that is the game to show. */
    bool is_earlier = replay.leg.fault != NULL && replay.leg.deal < replay.deal;
    replay.deal = is_earlier ? replay.leg.deal : replay.deal;
    (void)job;
    return !is_earlier;
}

static void play_again(const Leg *leg, const Entry *entry, bool is_sanitized)
{
    replay.leg = (Leg){.seats = {leg->seats[0], leg->seats[1]}};
    replay.seat = leg->seats[1] == entry;
    replay.deal = leg->deal;
    replay.is_sanitized = is_sanitized;
    replay.is_about_time = leg->ending == TOO_SLOW || leg->ending == ASLEEP;
    run_jobs((Jobs){NULL, 1, leg_report_size(), run_replay, finish_replay, .runs_students_code = true,
                    .work_of = work_of});
}

/* Returns whether there is now a host and a library with a sanitizer. */
static bool sanitize(const Entry *entry)
{
    static enum { UNTRIED, WORKS, FAILS } host;
    char *messages;
    const char *sources = LINKED "host.c " CLASSROOM "tournament/leg/*.c";
    if (host == UNTRIED)
        host = build_host(in_scratch("host"), sources, tournament.link_flags, true, &messages) ? WORKS : FAILS;
    return host == WORKS && compile_sanitized(entry);
}

/* The sanitized entry is other code than the one that played. Its game counts only if it explains something. */
static bool explains(const Leg *leg)
{
    Ending ending = replay.leg.ending;
    if (replay.leg.fault == NULL)
        return leg->fault == NULL;
    return ending == BAD_ACCESS || ending == CRASHED ||
           (leg->fault != NULL && !replay.is_about_time && strcmp(leg->fault, replay.leg.fault) == 0);
}

static void show_game(const Leg *leg, const Entry *entry)
{
    bool is_sanitized = sanitize(entry); /* even for a limit, since an overrun can cause anything */
    play_again(leg, entry, is_sanitized);
    if (is_sanitized && !explains(leg))
        play_again(leg, entry, false);

    if (replay.deal != NONE) {
        print_lines("", text_of("\nThis is game %d of %s in seat 0 against %s in seat 1. Its seed is %" PRIu64 ".",
                                replay.deal + 1, leg->seats[0]->name, leg->seats[1]->name,
                                cardmatch_nth_seed(tournament.rules.seed, (uint64_t)replay.deal)));
        if (replay.deal > 0)
            puts("The earlier games were played first, and are not shown.");
    }
    const char *transcript = without_sanitizers_line(replay.transcript);
    print_lines("", text_of("\n%s", transcript));
    if (strlen(transcript) >= MOST_OUTPUT)
        printf("The output stops here, after %d MB.\n", MOST_OUTPUT >> 20);
    if (replay.leg.fault != NULL && (is_in(entry) || strcmp(replay.leg.fault, entry->fault) != 0))
        print_lines("", text_of("\nIn this replay, %s %s.", replay.leg.culprit->name, replay.leg.fault));
    else if (replay.leg.fault == NULL && !is_in(entry))
        puts("\nThe fault did not happen again in this replay.");
    print_lines("", replay.quote);
    if (replay.detail[0] != '\0')
        print_lines("", text_of("The sanitizer adds:%s", replay.detail));
    if (!is_sanitized && (leg->ending == CRASHED || leg->ending == BAD_ACCESS))
        puts("The line of the fault is not known, because this compiler has no AddressSanitizer that works here.");
}

void locate_overruns(void)
{
    for (Entry *entry = tournament.entries; entry < tournament.entries + tournament.entry_count; entry++) {
        if (entry->failed_leg == NULL || entry->failed_leg->ending != BAD_ACCESS || !sanitize(entry))
            continue;
        play_again(entry->failed_leg, entry, true);
        if (replay.leg.ending == BAD_ACCESS && replay.leg.culprit == entry)
            entry->fault = replay.leg.fault;
    }
}

void watch(const Entry *entry)
{
    const char *messages = compilers_messages();
    Entry *greedy = tournament.entries;
    while (greedy->kind != CARDMATCH_GREEDY)
        greedy++;
    if (messages[0] != '\0')
        print_lines("", text_of("\nThe compiler says:\n%s", messages));
    if (entry->failed_leg != NULL)
        show_game(entry->failed_leg, entry);
    else if (entry->fails_to_load)
        show_game(&(Leg){{tournament.watched, greedy}, .fault = entry->fault, .ending = CRASHED, .deal = NONE}, entry);
    else if (is_in(entry))
        show_game(&(Leg){.seats = {tournament.watched, greedy}}, entry);
    print_lines("", is_in(entry) ? text_of("\n%s is ranked in this tournament.", entry->name)
                                 : text_of("\nLeft out:\n%s %s\n%s", entry->name, entry->fault, entry->advice));
}
