/* Prints the results: in full for one solution, a line each for several, or as CSV. */
#include "check.h"

static const char *const VERDICTS[] = {
    [NOT_CHECKED] = "not checked", [PASS] = "pass", [FAIL] = "fail", [NOT_WRITTEN] = "not written"};

/* The first check that has a fault of its own: one that failed or is not written, or else one that was not checked. */
static int first_fault(const Solution *solution)
{
    int unchecked = NONE;
    for (int check = 0; check < CHECK_COUNT; check++) {
        const Result *result = &solution->results[check];
        if (result->verdict == PASS || result->obstacle != NONE)
            continue;
        if (result->verdict != NOT_CHECKED)
            return check;
        if (unchecked == NONE)
            unchecked = check;
    }
    return unchecked;
}

static bool is_failure(const Solution *solution)
{
    int first = first_fault(solution);
    return solution->build.standing == BROKEN || (first != NONE && solution->results[first].verdict != NOT_CHECKED);
}

static const char *result_of(const Solution *solution)
{
    if (is_failure(solution))
        return "fail";
    return first_fault(solution) == NONE ? "pass" : "incomplete";
}

static const char *fault_of(const Solution *solution)
{
    int first = first_fault(solution);
    if (solution->build.standing != JUDGED)
        return solution->build.cause;
    return first == NONE ? "" : text_of("%s: %s", QUESTIONS[first].column, solution->results[first].text);
}

static const char *title_of(const Solution *solution, Check check)
{
    static const char *const FATES[] = {
        [NOT_CHECKED] = "was not checked", [FAIL] = "failed", [NOT_WRITTEN] = "is not written"};
    int obstacle = solution->results[check].obstacle;
    if (obstacle == NONE)
        return QUESTIONS[check].title;
    return text_of("It rests on %s, which %s.", QUESTIONS[obstacle].column, FATES[solution->results[obstacle].verdict]);
}

void print_in_full(const Solution *solution)
{
    static const char *const PARTS[] = {"(a) The card", "(b) The table", "(c) The memory"};
    for (Check check = A_FACE_DOWN; check < CHECK_COUNT; check++) {
        const Result *result = &solution->results[check];
        if (check == A_FACE_DOWN || part_of(check) != part_of(check - 1))
            puts(PARTS[part_of(check)]);
        printf("  %-11s  %-13s  %s\n", VERDICTS[result->verdict], QUESTIONS[check].column, title_of(solution, check));
        if (result->text != NULL)
            print_lines("      ", result->text);
    }
    if (solution->build.standing != JUDGED)
        print_lines("", text_of("\n%s", solution->build.cause));
    if (is_failure(solution) && solution->messages[0] != '\0')
        print_lines("", text_of("\nThe compiler says:\n%s", solution->messages));
    if (solution->notes[0] != '\0') {
        putchar('\n');
        print_lines("Note: ", solution->notes);
    }
    printf("\nResult: %s\n", result_of(solution));
}

static void print_line(const Solution *solution)
{
    const char *fault = fault_of(solution), *notes = solution->notes;
    printf("%-10s  ", result_of(solution));
    print_text(solution->name);
    if (fault[0] != '\0')
        print_text(text_of("  %s", fault));
    else if (notes[0] != '\0')
        print_text(text_of("  Note: %.*s", (int)strcspn(notes, "\n"), notes));
    putchar('\n');
}

/* A part gets the gravest verdict among its checks. */
static Verdict verdict_of(const Solution *solution, Part part)
{
    static const Verdict GRAVEST_FIRST[] = {FAIL, NOT_WRITTEN, NOT_CHECKED};
    for (int i = 0; i < COUNT(GRAVEST_FIRST); i++)
        if (has_verdict(solution, part, GRAVEST_FIRST[i]))
            return GRAVEST_FIRST[i];
    return PASS;
}

static const char *on_one_line(const char *lines)
{
    char *text = text_of("%s", lines);
    for (char *end = text; (end = strchr(end, '\n')) != NULL;)
        *end = end[1] != '\0' ? ' ' : '\0';
    return text;
}

static void print_head(void)
{
    fputs("solution,result,", stdout);
    for (int check = 0; check < CHECK_COUNT; check++)
        printf("%s,", QUESTIONS[check].column);
    puts("first_fault,part_a,part_b,part_c,notes");
}

static void print_row(const Solution *solution)
{
    print_field(solution->name);
    printf(",%s,", result_of(solution));
    for (int check = 0; check < CHECK_COUNT; check++)
        printf("%s,", VERDICTS[solution->results[check].verdict]);
    print_field(fault_of(solution));
    for (Part part = CARD; part < PART_COUNT; part++)
        printf(",%s", VERDICTS[verdict_of(solution, part)]);
    putchar(',');
    print_field(on_one_line(solution->notes));
    putchar('\n');
}

bool print_results(void)
{
    bool has_failure = false;
    if (marking.is_csv)
        print_head();
    for (const Solution *solution = marking.solutions; solution < marking.solutions + marking.count; solution++) {
        if (marking.is_csv)
            print_row(solution);
        else if (marking.count > 1)
            print_line(solution);
        else
            print_in_full(solution);
        has_failure |= is_failure(solution) || solution->build.standing == UNREAD;
    }
    return has_failure;
}
