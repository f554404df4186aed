/* Makes one row of a submission's versions. It has a result only if they all get the same verdicts. */
#include "check.h"

typedef struct Group {
    const Marks *first, *end;
} Group;

static bool lacks(const Marks *marks, Function function)
{
    return marks->findings.flaws[function].verdict == NOT_WRITTEN;
}

/* Whether it lies in a subfolder of the fuller one's folder, and its verdicts differ only as it lacks functions. */
static bool is_earlier_stage_of(const Marks *stage, const Marks *fuller)
{
    const char *home = stage->findings.home, *above = fuller->findings.home;
    bool lacks_more = false;
    if (stage->findings.standing != JUDGED || fuller->findings.standing != JUDGED || strlen(home) <= strlen(above) ||
        strncmp(home, above, strlen(above)) != 0)
        return false;
    for (Function function = PRINT; function < FUNCTION_COUNT; function++) {
        if (lacks(fuller, function) && !lacks(stage, function))
            return false;
        lacks_more |= lacks(stage, function) && !lacks(fuller, function);
    }
    for (Check check = A_FACE_DOWN; check < CHECK_COUNT; check++) {
        const Result *result = &stage->results[check];
        Verdict cause = result->obstacle != NONE ? stage->results[result->obstacle].verdict : result->verdict;
        if (result->verdict != fuller->results[check].verdict && cause != NOT_WRITTEN)
            return false;
    }
    return lacks_more;
}

static bool counts(Group group, const Marks *marks)
{
    for (const Marks *other = group.first; other < group.end; other++)
        if (is_earlier_stage_of(marks, other))
            return false;
    return true;
}

static bool is_disputed(Group group, const Marks *marks, int check)
{
    for (const Marks *other = group.first; other < group.end; other++)
        if (other->results[check].verdict != marks->results[check].verdict && counts(group, other))
            return true;
    return false;
}

/* If all fail the first check that this one fails, another tells them apart. */
static const char *outcome_of(Group group, const Marks *marks)
{
    int first = first_fault(marks), check = 0;
    if (marks->findings.standing == UNREAD)
        return "cannot be judged";
    if (marks->findings.standing == BROKEN)
        return strstr(marks->findings.cause, "does not compile") != NULL ? "does not compile" : "does not load";
    if (!is_failure(marks))
        return first == NONE ? "passes" : text_of("cannot be judged in %s", CHECKS[first].column);
    while (check < CHECK_COUNT && (marks->results[check].verdict == PASS || marks->results[check].obstacle != NONE ||
                                   !is_disputed(group, marks, check)))
        check++;
    if (check == CHECK_COUNT || check == first)
        return text_of("fails %s", CHECKS[first].column);
    return text_of("fails %s and %s%s", CHECKS[first].column,
                   marks->results[check].verdict == NOT_CHECKED ? "cannot be judged in " : "", CHECKS[check].column);
}

static Marks row_in_doubt(Group group, const Marks *plainest)
{
    Marks row = *plainest;
    const char *outcomes = "", *advice = row.submission->if_a_class;
    const char **notes = row.may_name_a_classmates_file ? &row.commands : &row.notes;
    row.messages = row.notes = row.asides = row.files = row.commands = "";
    for (int check = 0; check < CHECK_COUNT; check++)
        if (is_disputed(group, plainest, check))
            row.results[check] = (Result){NOT_CHECKED, true, NONE, .text = NULL};
    for (const Marks *marks = group.first; marks < group.end; marks++)
        if (marks->findings.standing != JUDGED)
            add_note(notes, text_of("%s: %s", marks->label, marks->findings.cause));
    if (advice[0] != '\0')
        add_note(&row.commands, text_of("%s.", advice + strlen(". ")));
    for (const Marks *marks = group.first; marks < group.end; marks++) {
        if (!counts(group, marks))
            continue;
        outcomes = text_of("%s%s%s %s", outcomes, *outcomes ? "; " : "", marks->label, outcome_of(group, marks));
        row.commands = text_of("%s%s", row.commands, how_to_judge(marks->label, PROGRAM_NAME, marks->words));
    }
    if (row.may_name_a_classmates_file) {
        give_up(&row.findings, UNREAD, "It uses a file that lies loose beside it, and may be a classmate's.");
        row.asides = text_of("%s.\n", outcomes);
    } else {
        give_up(&row.findings, UNREAD, "It has more than one version, and they get different verdicts:");
        row.outcomes = text_of("%s.", outcomes);
    }
    return row;
}

static Marks row_of(Group group)
{
    const Marks *plainest = group.first;
    while (!counts(group, plainest))
        plainest++;
    Marks row = *plainest;
    const char *others = "";
    for (const Marks *marks = group.first; marks < group.end; marks++) {
        bool is_same = strcmp(result_of(marks), result_of(plainest)) == 0;
        for (int check = 0; check < CHECK_COUNT; check++)
            is_same &= marks->results[check].verdict == plainest->results[check].verdict;
        if (!counts(group, marks))
            add_note(&others, text_of("The version %s was not counted, because it is an earlier stage with fewer "
                                      "functions.", marks->label));
        else if (!is_same)
            return row_in_doubt(group, plainest);
        else if (marks != plainest)
            add_note(&others, text_of("The version %s was tried too, and gets the same verdicts.", marks->label));
    }
    const char **notes = row.may_name_a_classmates_file ? &row.asides : &row.notes;
    *notes = text_of("%s%s", others, *notes);
    return row;
}

/* The versions of one submission stand together. They stay where they are, since a row's texts point into them. */
void merge_versions(void)
{
    Group group = {.end = marking.marks};
    const Marks *end = marking.marks + marking.count;
    marking.marks = allocate_zeros((size_t)marking.class->count, sizeof(Marks));
    for (marking.count = 0; group.end < end; marking.count++) {
        for (group.first = group.end; group.end < end && group.end->submission == group.first->submission;)
            group.end++;
        marking.marks[marking.count] = row_of(group);
    }
}
