/* Runs each trial in a process of its own, and holds each fault against the function that was running. */
#include "check.h"

#include <fcntl.h>
#include <sys/stat.h>

static void run_trial(int job, void *report)
{
    const Marks *marks = &marking.marks[job];
    Trial *trial = report;
    if (next_check(marks) == NONE)
        return;
    snprintf(trial->library, PATH_MAX, "%s/solution.so", marks->folder);
    trial->check = (Check)next_check(marks);
    trial->running = LOADING;
    trial->setup = marks->findings.setup;
    trial->facts = marks->facts;
    trial->is_print_sound = !has_verdict(marks, CARD, FAIL);
    for (Function function = PRINT; function < FUNCTION_COUNT; function++)
        trial->can_call[function] = marks->obstacles[function] == NONE;
    /* The input is a file, whose position shows that it was read. */
    dup2(open(in_scratch("input"), O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    become_host(trial->setup.is_cpp ? text_of("%s/driver", marks->folder) : in_scratch("driver"), NULL, &trial->report);
}

static const char *work_of(int job)
{
    return text_of("%s" PRIVATE_FOLDER, marking.marks[job].folder);
}

/* The last line that the submission wrote to stderr. */
static const char *last_words(const Report *report)
{
    FILE *errors = fopen(text_of("%s/errors", report->folder), "r");
    const char *last = "";
    if (errors != NULL)
        fseek(errors, -4000, SEEK_END); /* this fails for a shorter file */
    char *text = without_sanitizers_line(rest_of(errors));
    for (char *line = strtok(text, "\r\n"); line != NULL; line = strtok(NULL, "\r\n"))
        last = line;
    return last;
}

/* How the last call ended, if it never returned. */
static const char *death(const Report *report)
{
    struct stat output = {.st_size = 0};
    stat(text_of("%s/output", report->folder), &output);
    if (report->ending == ASLEEP)
        return text_of("does not return within %g s", report->limits.waiting_seconds);
    if (report->ending == TOO_SLOW || report->ending == TOO_BIG) {
        /* Which limit a runaway loop meets first depends on the machine, so the report names both. */
        bool has_printed = output.st_size > MOST_OUTPUT / 32;
        return text_of("%s within its limits, which are %g s of processor time and %d MB of RAM",
                       has_printed ? "keeps printing, and does not return" : "does not return", report->limits.seconds,
                       MOST_MEGABYTES);
    }
    const char *words = last_words(report);
    const char *what = text_of("%s%s%s", report->fault, report->place[0] != '\0' ? " at " : "", report->place);
    return words[0] == '\0' ? what : text_of("%s, after it printed \"%.300s\"", what, words);
}

static const char *remark_on_block(const Report *report)
{
    if (report->ending == FINISHED && report->origin[0] != '\0')
        return text_of(" The first was allocated at %s.", report->origin);
    return report->detail;
}

static const char *account_of(const Trial *trial)
{
    const Report *report = &trial->report;
    size_t length = strlen(trial->story);
    const char *joint = "";
    if (report->ending == FINISHED && !trial->is_about_call)
        return trial->text[0] != '\0' ? text_of("%s", trial->text) : NULL;
    if (length > 0)
        joint = trial->story[length - 1] == ':' ? " " : "; then ";
    return text_of("%s%s%s %s.%s", trial->story, joint, trial->call,
                   report->ending == FINISHED ? trial->text : death(report), remark_on_block(report));
}

/* This is the one place that decides which check a function's fault fails. */
static Check check_to_fail(const Trial *trial)
{
    Part part = part_of_function(trial->running);
    if (part != CARD && trial->report.ending == BAD_ACCESS)
        return part == TABLE ? B_ACCESS : C_ACCESS;
    return part != TABLE && part == part_of(trial->check) ? trial->check : home_of(trial->running);
}

/* The memory cannot be blamed for lacking what a right table would have given it. */
static bool was_handicapped(const Marks *marks, const Trial *trial)
{
    bool is_the_memorys = trial->running == NO_FUNCTION || part_of_function(trial->running) == MEMORY;
    return is_the_memorys && trial->facts.cards != AS_DEALT && marks->findings.setup.may_lean_on_the_table;
}

static void fail_with(Marks *marks, Check check, const Trial *trial, const char *account)
{
    settle(marks, check, FAIL, account);
    if (marks->results[check].text == account && trial->report.quote[0] != '\0')
        marks->results[check].quote = text_of("%s", trial->report.quote);
}

static void note_failure(Marks *marks, const Trial *trial, const char *account)
{
    if (trial->report.ending == KILLED) {
        settle(marks, trial->check, NOT_CHECKED, "The system killed the trial, perhaps because it ran out of RAM.");
    } else if (trial->running == LOADING) {
        give_up(&marks->findings, BROKEN, account);
        look_at_findings(marks);
    } else if (was_handicapped(marks, trial)) {
        settle(marks, trial->check, NOT_CHECKED,
               text_of("The table gives no right cards, and the memory may need a global or a field that the table "
                       "sets. With the check's cards: %s", account));
    } else if (trial->running == NO_FUNCTION) {
        fail_with(marks, trial->check, trial, account);
    } else {
        /* If that was another check, this one is tried again without the function, if it can do without. */
        fail_with(marks, check_to_fail(trial), trial, account);
        marks->obstacles[trial->running] = (int)check_to_fail(trial);
    }
}

static void note_cards(Marks *marks)
{
    if (marks->facts.cards == CORRECTED)
        add_note(&marks->notes, "The table's cards have wrong values, so the check made them right for part (c).");
    if (marks->facts.cards == MADE)
        add_note(&marks->notes, "The table gives no cards that part (c) can use, so the check made its own.");
}

/* Such a solution works on its author's computer, so the first failure of the part says why it does not here. */
static void blame_main(Marks *marks)
{
    for (Check check = A_FACE_DOWN; check < CHECK_COUNT; check++) {
        char *hint = marks->findings.set_in_main[part_of(check)];
        Result *result = &marks->results[check];
        if (result->verdict != FAIL || hint[0] == '\0')
            continue;
        result->text = text_of("%s %s", result->text, hint);
        hint[0] = '\0';
    }
}

static bool is_below(int value, int end)
{
    return value >= 0 && value < end;
}

/* A stray pointer can reach the trial. Nothing in it may lead this program astray, or have it run for ever. */
static bool is_believable(const Marks *marks, Trial *trial)
{
    int running = (int)trial->running, ways = marks->findings.setup.freer.way_count;
    TERMINATE(trial->call);
    TERMINATE(trial->story);
    TERMINATE(trial->text);
    TERMINATE(trial->note);
    bool could_run = running == LOADING || running == NO_FUNCTION ||
                     (is_below(running, FUNCTION_COUNT) && marks->obstacles[running] == NONE);
    return trial->report.ending != GARBLED && (int)trial->check == next_check(marks) && could_run &&
           is_below((int)trial->verdict, NOT_WRITTEN) && is_below(trial->facts.way, ways > 0 ? ways : 1) &&
           is_below((int)trial->facts.cards, MADE + 1) && is_below((int)trial->facts.layout.kind, PLAIN + 1);
}

static void note_outcome(Marks *marks, const Trial *trial)
{
    marks->facts = trial->facts;
    if (trial->report.ending != FINISHED || trial->verdict == FAIL) {
        note_failure(marks, trial, account_of(trial));
    } else if (trial->running == LOADING) {
        give_up(&marks->findings, UNREAD, trial->text);
        look_at_findings(marks);
    } else {
        settle(marks, trial->check, trial->verdict, account_of(trial));
        if (trial->verdict == PASS && trial->note[0] != '\0')
            add_note(&marks->notes, trial->note);
    }
}

static bool note_trial(int job, void *report)
{
    Marks *marks = &marking.marks[job];
    if (next_check(marks) == NONE)
        return true;
    if (is_believable(marks, report))
        note_outcome(marks, report);
    else
        settle(marks, (Check)next_check(marks), NOT_CHECKED, "The solution wrote over the check's own variables.");
    advance(marks);
    if (next_check(marks) != NONE)
        return false;
    note_cards(marks);
    blame_main(marks);
    return true;
}

void run_trials(void)
{
    write_file(in_scratch("input"), "1\n1\n1\n1\n");
    for (Marks *marks = marking.marks; marks < marking.marks + marking.count; marks++) {
        look_at_findings(marks);
        advance(marks);
    }
    run_jobs((Jobs){marking.class->count > 1 ? "Checking" : NULL, marking.count, sizeof(Trial), run_trial, note_trial,
                    .runs_students_code = true, .work_of = work_of});
}
