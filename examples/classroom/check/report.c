/* Prints the results: in full for one submission, a line each for several, or as CSV. */
#include "check.h"

static const char *const VERDICTS[] = {
    [NOT_CHECKED] = "not checked", [PASS] = "pass", [FAIL] = "fail", [NOT_WRITTEN] = "not written"};

/* The asides go on from the cause if there is one, and are notes otherwise. */
static const char *notes_of(const Marks *marks)
{
    return text_of("%s%s%s", marks->findings.standing != UNREAD ? marks->asides : "", marks->notes, marks->commands);
}

static const char *cause_of(const Marks *marks)
{
    return marks->outcomes != NULL ? marks->outcomes : marks->findings.cause;
}

static const char *fault_of(const Marks *marks)
{
    int first = first_fault(marks);
    if (marks->findings.standing == UNREAD && marks->asides[0] != '\0')
        return text_of("%s %s", cause_of(marks), on_one_line(marks->asides));
    if (marks->findings.standing != JUDGED)
        return cause_of(marks);
    return first == NONE ? "" : text_of("%s: %s", CHECKS[first].column, marks->results[first].text);
}

static const char *title_of(const Marks *marks, Check check)
{
    static const char *const FATES[] = {
        [NOT_CHECKED] = "was not checked", [FAIL] = "failed", [NOT_WRITTEN] = "is not written"};
    int obstacle = marks->results[check].obstacle;
    if (obstacle == NONE)
        return CHECKS[check].title;
    return text_of("It rests on %s, which %s.", CHECKS[obstacle].column, FATES[marks->results[obstacle].verdict]);
}

void print_in_full(const Marks *marks, bool is_to_hand_back)
{
    static const char *const PARTS[] = {FIRST_LINE, "(b) The table", "(c) The memory"};
    for (Check check = A_FACE_DOWN; check < CHECK_COUNT; check++) {
        const Result *result = &marks->results[check];
        if (check == A_FACE_DOWN || part_of(check) != part_of(check - 1))
            puts(PARTS[part_of(check)]);
        printf("  %-11s  %-13s  %s\n", VERDICTS[result->verdict], CHECKS[check].column, title_of(marks, check));
        if (result->text != NULL)
            print_lines("      ", result->text);
        if (result->quote != NULL)
            print_lines("      ", result->quote);
    }
    if (marks->findings.standing != JUDGED)
        print_lines("", text_of("\n%s\n%s", marks->findings.cause, marks->outcomes != NULL ? marks->outcomes : ""));
    if (marks->findings.standing == UNREAD && !is_to_hand_back)
        print_lines("", marks->asides);
    if (is_failure(marks) && marks->messages[0] != '\0')
        print_lines("", text_of("\nThe compiler says:\n%s", marks->messages));
    const char *notes = is_to_hand_back ? marks->notes : notes_of(marks);
    if (notes[0] != '\0') {
        putchar('\n');
        print_lines("Note: ", notes);
    }
    putchar('\n');
    if (marks->files[0] != '\0')
        print_lines("Files: ", marks->files);
    printf("Result: %s\n", result_of(marks));
}

static void print_line(const Marks *marks)
{
    const char *fault = fault_of(marks), *notes = notes_of(marks);
    printf("%-10s  ", result_of(marks));
    print_text(stdout, marks->submission->name);
    if (fault[0] != '\0')
        print_text(stdout, text_of("  %s", fault));
    else if (notes[0] != '\0')
        print_text(stdout, text_of("  Note: %.*s", (int)strcspn(notes, "\n"), notes));
    putchar('\n');
}

/* A part gets the gravest verdict among its checks. */
static Verdict verdict_of(const Marks *marks, Part part)
{
    static const Verdict GRAVEST_FIRST[] = {FAIL, NOT_WRITTEN, NOT_CHECKED};
    for (int i = 0; i < COUNT(GRAVEST_FIRST); i++)
        if (has_verdict(marks, part, GRAVEST_FIRST[i]))
            return GRAVEST_FIRST[i];
    return PASS;
}

static void print_head(void)
{
    fputs("solution,result,", stdout);
    for (int check = 0; check < CHECK_COUNT; check++)
        printf("%s,", CHECKS[check].column);
    puts("first_fault,part_a,part_b,part_c,notes,student,id,passed,files");
}

static void print_row(const Marks *marks)
{
    int passed = 0;
    print_field(marks->submission->name);
    printf(",%s,", result_of(marks));
    for (int check = 0; check < CHECK_COUNT; check++) {
        printf("%s,", VERDICTS[marks->results[check].verdict]);
        passed += marks->results[check].verdict == PASS;
    }
    print_field(fault_of(marks));
    for (Part part = CARD; part < PART_COUNT; part++)
        printf(",%s", VERDICTS[verdict_of(marks, part)]);
    /* An incomplete result has no number, which a spreadsheet would take for a mark. */
    end_row(5, (const char *[]){on_one_line(notes_of(marks)), marks->submission->student, marks->submission->id,
                                is_failure(marks) || passed == CHECK_COUNT ? text_of("%d", passed) : "", marks->files});
}

bool print_results(void)
{
    int passes = 0, failures = 0, unread = 0;
    if (marking.is_csv)
        print_head();
    for (const Marks *marks = marking.marks; marks < marking.marks + marking.count; marks++) {
        if (marking.is_csv)
            print_row(marks);
        else if (marking.count > 1)
            print_line(marks);
        else
            print_in_full(marks, false);
        passes += strcmp(result_of(marks), "pass") == 0;
        failures += is_failure(marks);
        unread += marks->findings.standing == UNREAD;
    }
    int others = marking.count - passes - failures;
    sum_up(marking.class, text_of("%d pass, %d fail, %d incomplete", passes, failures, others));
    return failures + unread > 0;
}
