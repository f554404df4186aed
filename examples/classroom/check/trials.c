/* Runs each check in a process of its own, and blames each fault once, on its own part. */
#include "check.h"

static const char *in_folder(const Solution *solution, const char *name)
{
    return text_of("%s/%s", solution->folder, name);
}

static void run_trial(int job, void *report)
{
    Solution *solution = &marking.solutions[job];
    Trial *trial = report;
    int check = next_check(solution);
    if (check == NONE)
        return;
    trial->setup = solution->build.setup;
    trial->setup.check = (Check)check;
    trial->verdict = MACHINES_FAULT; /* until the driver has started */
    if (chdir(in_folder(solution, "run")) == 0)
        become_host(in_scratch("driver"));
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
        bool has_printed = strlen(read_file(in_folder(solution, "run/output"))) > 100000;
        return text_of("%s within its limits, which are %g s of processor time and %d MB of RAM",
                       has_printed ? "keeps printing, and does not return" : "does not return", report->limits.seconds,
                       MOST_MEGABYTES);
    }
    const char *words = last_line(without_sanitizers_line(read_file(in_folder(solution, "run/errors"))));
    const char *missing = strstr(words, "undefined symbol: "), *at = report->place[0] != '\0' ? " at " : "";
    if (missing != NULL)
        return text_of("calls %s, which is not defined in any file that compiles",
                       missing + strlen("undefined symbol: "));
    if (words[0] == '\0' || (report->ending != EXITED && strstr(report->fault, "Abort") == NULL))
        return text_of("%s%s%s", report->fault, at, report->place);
    return text_of("%s%s%s, after it printed \"%.300s\"", report->fault, at, report->place, with_real_names(words));
}

static const char *failure(const Solution *solution, const Trial *trial)
{
    const Report *report = &trial->report;
    if (report->ending == FINISHED && !trial->is_about_call)
        return text_of("%.*s", TEXT_SIZE, trial->text);
    const char *what = report->ending == FINISHED ? trial->text : death(solution, report);
    bool is_leak = report->ending == FINISHED && report->place[0] != '\0';
    size_t length = strlen(trial->story);
    const char *joint = length == 0 ? "" : trial->story[length - 1] == ':' ? " " : "; then ";
    return text_of("%s%s%s %s%s%s.", trial->story, joint, trial->call, what,
                   is_leak ? ". The first was allocated at " : "", is_leak ? report->place : "");
}

/* The table's function is right if any likely way to call it frees the table. */
static void try_next_free_call(Solution *solution, const Trial *trial)
{
    Build *build = &solution->build;
    if (solution->free_calls_tried++ == 0) {
        solution->first_free_fault = failure(solution, trial);
        solution->is_first_free_harmless = trial->report.ending == FINISHED && trial->report.place[0] != '\0';
    }
    if (solution->free_calls_tried < build->free_call_count) {
        build->setup.free_call = build->free_calls[solution->free_calls_tried];
        return;
    }
    bool is_a_guess = build->free_calls[0].is_a_guess;
    settle(solution, B_FREED, is_a_guess ? NOT_WRITTEN : FAIL,
           is_a_guess ? no_free_function() : solution->first_free_fault);
    build->setup.free_call = solution->is_first_free_harmless && !is_a_guess ? build->free_calls[0] : (FreeCall){0};
}

/* Returns the check that a failed trial is held against. */
static Check blame(Solution *solution, const Trial *trial)
{
    Ending ending = trial->report.ending;
    Check blamed = trial->blamed;
    /* A crash on a card from the table is the table's fault, if a card that is made up can be printed. */
    if (blamed == A_FACE_DOWN && trial->function == PRINT && trial->setup.can_deal &&
        (ending == CRASHED || ending == BAD_ACCESS))
        blamed = B_POSITIONS, solution->has_crashed_in_print = true;
    return ending != BAD_ACCESS || blamed <= A_FACE_UP ? blamed : blamed <= B_ACCESS ? B_ACCESS : C_ACCESS;
}

static void note_failure(Solution *solution, const Trial *trial)
{
    Setup *setup = &solution->build.setup;
    Check check = trial->setup.check, blamed = blame(solution, trial);
    Result *results = solution->results;
    bool is_crash = trial->report.ending == CRASHED || trial->report.ending == BAD_ACCESS;
    if (blamed == A_FACE_DOWN)
        solution->can_read_cards = trial->is_only_format;
    if (blamed == A_FACE_DOWN && is_crash && trial->function == PRINT) {
        Check tables = results[B_ACCESS].verdict == FAIL ? B_ACCESS : B_POSITIONS;
        if (!solution->has_crashed_in_print) { /* a card that is made up proves nothing */
            skip(solution, A_FACE_DOWN, (int)tables);
            return;
        }
        settle(solution, A_FACE_DOWN, FAIL, results[tables].text);
        skip(solution, tables, A_FACE_DOWN);
    }
    if (results[blamed].cause != (int)blamed)
        settle(solution, blamed, FAIL, failure(solution, trial));
    if (blamed == check)
        return;
    /* Part (a) can do without a table, and part (b) can do without freeing. */
    if (check <= A_FACE_UP && blamed > A_FACE_UP && setup->can_deal)
        setup->can_deal = false;
    else if (trial->function == FREE_TABLE && blamed < C_INSERT)
        setup->free_call = (FreeCall){0};
    else
        skip(solution, check, (int)blamed);
}

static bool note_trial(int job, void *report)
{
    Solution *solution = &marking.solutions[job];
    const Trial *trial = report;
    int check = next_check(solution);
    if (check == NONE)
        return true;
    if (trial->verdict == MACHINES_FAULT)
        fail("cannot check %s: %s", solution->name, trial->text[0] != '\0' ? trial->text : "the driver did not start");
    if (trial->report.ending == FINISHED && trial->verdict == PASS && check == B_FREED)
        settle(solution, B_FREED, PASS, text_of("It was freed with %s.", describe_free_call(&trial->setup.free_call)));
    else if (trial->report.ending == FINISHED && trial->verdict == PASS && trial->text[0] != '\0')
        settle(solution, (Check)check, PASS, NULL), solution->notes = text_of("%s%s\n", solution->notes, trial->text);
    else if (trial->report.ending == FINISHED && trial->verdict != FAIL)
        settle(solution, (Check)check, trial->verdict, trial->text[0] != '\0' ? text_of("%s", trial->text) : NULL);
    else if (trial->blamed == B_FREED && check == B_FREED)
        try_next_free_call(solution, trial);
    else
        note_failure(solution, trial);
    return next_check(solution) == NONE;
}

void run_checks(void)
{
    write_file(in_scratch("input"), "1\n1\n1\n1\n");
    for (Solution *solution = marking.solutions; solution < marking.solutions + marking.count; solution++) {
        look_at_build(solution);
        make_folder(in_folder(solution, "run"));
    }
    run_jobs((Jobs){marking.count > 1 ? "Checking" : NULL, marking.count, sizeof(Trial), run_trial, note_trial});
}
