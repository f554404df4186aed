/* Prints the results: in full for one solution, a line each for several, or as CSV. */
#include "check.h"

static const char *const VERDICTS[] = {
    [NOT_CHECKED] = "not checked", [PASS] = "pass", [FAIL] = "fail", [NOT_WRITTEN] = "not written"};

/* The first check that failed or is not written, or else the first that was not checked, or else NONE. */
static int first_fault(const Solution *solution)
{
    int first = NONE;
    for (int check = CHECK_COUNT - 1; check >= 0; check--) {
        const Result *result = &solution->results[check];
        bool has_fault = first != NONE && solution->results[first].cause == first;
        if (result->cause == check || (result->verdict == NOT_CHECKED && result->cause == NONE && !has_fault))
            first = check;
    }
    return first;
}

static const char *result_of(const Solution *solution)
{
    int first = first_fault(solution);
    return first == NONE ? "pass" : solution->results[first].verdict == NOT_CHECKED ? "incomplete" : "fail";
}

static const char *fault_of(const Solution *solution)
{
    int first = first_fault(solution);
    return first == NONE ? "" : text_of("%s: %s", QUESTIONS[first].column, solution->results[first].text);
}

static const char *reason_for_skipping(const Solution *solution, int cause)
{
    if (!solution->build.is_compiled)
        return "The solution does not compile.";
    return text_of("It rests on %s, which %s.", QUESTIONS[cause].column,
                   solution->results[cause].verdict == NOT_WRITTEN ? "is not written" : "failed");
}

static void print_in_full(const Solution *solution)
{
    static const char *const PARTS[CHECK_COUNT] = {
        [A_FACE_DOWN] = "(a) The card", [B_POSITIONS] = "(b) The table", [C_INSERT] = "(c) The memory"};
    for (int check = 0; check < CHECK_COUNT; check++) {
        const Result *result = &solution->results[check];
        bool is_skipped = result->cause != NONE && result->cause != check;
        if (PARTS[check] != NULL)
            puts(PARTS[check]);
        printf("  %-11s  %-13s  %s\n", VERDICTS[result->verdict], QUESTIONS[check].column,
               is_skipped ? reason_for_skipping(solution, result->cause) : QUESTIONS[check].title);
        if (result->text != NULL)
            print_lines("      ", result->text);
    }
    if (!solution->build.is_compiled)
        puts("\nThe compiler says:"), print_lines("", solution->messages);
    if (solution->notes[0] != '\0')
        putchar('\n'), print_lines("Note: ", solution->notes);
    printf("\nResult: %s\n", result_of(solution));
}

static void print_line(const Solution *solution)
{
    const char *fault = fault_of(solution), *notes = solution->notes;
    printf("%-10s  ", result_of(solution));
    print_text(solution->name);
    if (fault[0] != '\0' || notes[0] != '\0')
        print_text(fault[0] != '\0' ? text_of("  %s", fault)
                                    : text_of("  Note: %.*s", (int)strcspn(notes, "\n"), notes));
    putchar('\n');
}

static void print_row(const Solution *solution)
{
    print_field(solution->name);
    printf(",%s,", result_of(solution));
    for (int check = 0; check < CHECK_COUNT; check++)
        printf("%s,", VERDICTS[solution->results[check].verdict]);
    print_field(fault_of(solution));
    putchar('\n');
}

bool print_results(void)
{
    bool has_failure = false;
    if (marking.is_csv) {
        fputs("solution,result,", stdout);
        for (int check = 0; check < CHECK_COUNT; check++)
            printf("%s,", QUESTIONS[check].column);
        puts("first_fault");
    }
    for (const Solution *solution = marking.solutions; solution < marking.solutions + marking.count; solution++) {
        (marking.is_csv ? print_row : marking.count > 1 ? print_line : print_in_full)(solution);
        has_failure |= strcmp(result_of(solution), "fail") == 0;
    }
    return has_failure;
}
