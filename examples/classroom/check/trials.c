/* Runs each check in a process of its own, and holds each fault against the function that was running. */
#include "check.h"

static void run_trial(int job, void *report)
{
    const Solution *solution = &marking.solutions[job];
    Trial *trial = report;
    if (next_check(solution) == NONE)
        return;
    trial->check = (Check)next_check(solution);
    trial->setup = solution->build.setup;
    trial->facts = solution->facts;
    trial->is_print_sound = !has_verdict(solution, CARD, FAIL);
    for (Function function = PRINT; function < FUNCTION_COUNT; function++)
        trial->can_call[function] = solution->obstacles[function] == NONE;
    trial->verdict = MACHINES_FAULT; /* until the driver has started */
    snprintf(trial->report.work, TEXT_SIZE, "%s", solution->folder);
    if (chdir(in_folder(solution, "run")) == 0)
        become_host(trial->setup.is_cpp ? in_folder(solution, "driver") : in_scratch("driver"), NULL, &trial->report);
}

static const char *last_line(char *text)
{
    const char *last = "";
    for (char *line = strtok(text, "\r\n"); line != NULL; line = strtok(NULL, "\r\n"))
        last = line;
    return last;
}

/* How the last call ended, if it never returned. */
static const char *death(const Solution *solution, const Report *report)
{
    if (report->ending == ASLEEP)
        return text_of("does not return within %g s", report->limits.waiting_seconds);
    if (report->ending == TOO_SLOW || report->ending == TOO_BIG) {
        /* Which limit a runaway loop meets first depends on the machine, so the report names both. */
        bool has_printed = strlen(read_file(in_folder(solution, "run/output"))) > MOST_OUTPUT / 32;
        return text_of("%s within its limits, which are %g s of processor time and %d MB of RAM",
                       has_printed ? "keeps printing, and does not return" : "does not return", report->limits.seconds,
                       MOST_MEGABYTES);
    }
    const char *words = last_line(without_sanitizers_line(read_file(in_folder(solution, "run/errors"))));
    const char *what = text_of("%s%s%s", report->fault, report->place[0] != '\0' ? " at " : "", report->place);
    return words[0] == '\0' ? what : text_of("%s, after it printed \"%.300s\"", what, with_real_names(words));
}

static const char *remark_on_block(const Report *report)
{
    if (report->origin[0] == '\0')
        return "";
    if (report->ending == FINISHED)
        return text_of(" The first was allocated at %s.", report->origin);
    return text_of(" The block has %zu byte%s, and was allocated at %s.", report->block_size,
                   report->block_size != 1 ? "s" : "", report->origin);
}

static const char *account_of(const Solution *solution, const Trial *trial)
{
    const Report *report = &trial->report;
    size_t length = strlen(trial->story);
    const char *joint = "";
    if (report->ending == FINISHED && !trial->is_about_call)
        return trial->text[0] != '\0' ? text_of("%s", trial->text) : NULL;
    if (length > 0)
        joint = trial->story[length - 1] == ':' ? " " : "; then ";
    return text_of("%s%s%s %s.%s", trial->story, joint, trial->call,
                   report->ending == FINISHED ? with_real_names(trial->text) : death(solution, report),
                   remark_on_block(report));
}

/* This is the one place that decides which check a function's fault fails. */
static Check check_to_fail(const Trial *trial)
{
    Part part = part_of_function(trial->running);
    if (part != CARD && trial->report.ending == BAD_ACCESS)
        return part == TABLE ? B_ACCESS : C_ACCESS;
    return part != TABLE && part == part_of(trial->check) ? trial->check : home_of(trial->running);
}

/* The memory cannot be blamed for lacking what the table would have given it. */
static bool was_handicapped(const Trial *trial)
{
    bool is_the_memorys = trial->running == NO_FUNCTION || part_of_function(trial->running) == MEMORY;
    return is_the_memorys && trial->facts.cards == MADE && trial->setup.borrowed[0] != '\0';
}

static void note_failure(Solution *solution, const Trial *trial, const char *account)
{
    if (trial->running == LOADING) {
        solution->build.standing = BROKEN;
        snprintf(solution->build.cause, sizeof solution->build.cause, "%s", account);
        look_at_build(solution);
    } else if (was_handicapped(trial)) {
        settle(solution, trial->check, NOT_CHECKED,
               text_of("The memory uses %s, which the table sets, and the table gives no cards. Without that: %s",
                       trial->setup.borrowed, account));
    } else if (trial->running == NO_FUNCTION) {
        settle(solution, trial->check, FAIL, account);
    } else {
        /* If that was another check, this one is tried again without the function, if it can do without. */
        settle(solution, check_to_fail(trial), FAIL, account);
        solution->obstacles[trial->running] = (int)check_to_fail(trial);
    }
}

static void note_cards(Solution *solution)
{
    if (solution->facts.cards == CORRECTED)
        add_note(solution, "The table's cards have wrong values, so the check made them right for part (c).");
    if (solution->facts.cards == MADE)
        add_note(solution, "The table gives no cards that part (c) can use, so the check made its own.");
    if (has_verdict(solution, MEMORY, FAIL) && solution->build.setup.borrowed[0] != '\0')
        add_note(solution,
                 text_of("The memory uses %s, so its fault may also lie in what create_figure_table puts there.",
                         solution->build.setup.borrowed));
}

static bool note_trial(int job, void *report)
{
    Solution *solution = &marking.solutions[job];
    const Trial *trial = report;
    if (next_check(solution) == NONE)
        return true;
    if (trial->verdict == MACHINES_FAULT)
        fail("cannot check %s: %s", solution->name, trial->text[0] != '\0' ? trial->text : "the driver did not start");
    solution->facts = trial->facts;
    if (trial->report.ending != FINISHED || trial->verdict == FAIL)
        note_failure(solution, trial, account_of(solution, trial));
    else
        settle(solution, trial->check, trial->verdict, account_of(solution, trial));
    if (trial->verdict == PASS && trial->note[0] != '\0')
        add_note(solution, trial->note);
    advance(solution);
    if (next_check(solution) == NONE)
        note_cards(solution);
    return next_check(solution) == NONE;
}

void run_checks(void)
{
    write_file(in_scratch("input"), "1\n1\n1\n1\n");
    for (Solution *solution = marking.solutions; solution < marking.solutions + marking.count; solution++) {
        look_at_build(solution);
        advance(solution);
        make_folder(in_folder(solution, "run"));
    }
    run_jobs((Jobs){marking.count > 1 ? "Checking" : NULL, marking.count, sizeof(Trial), run_trial, note_trial});
}
