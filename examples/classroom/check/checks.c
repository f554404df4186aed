/* What is asked of a submission, in which order, and what each check needs. */
#include "check.h"

#define BIT(function) (1u << (function))

enum {
    DEALS = BIT(CREATE) | BIT(GET),
    READS = DEALS | BIT(PRINT),
    INSERTS = BIT(PRINT) | BIT(ALLOC) | BIT(INSERT) | BIT(FIND),
    PLAYS = INSERTS | BIT(DELETE) | BIT(FREE_MEMORY),
};

/* No check rests on one of another part. */
const CheckRule CHECKS[] = {
    [A_FACE_DOWN] = {"a_face_down", "A card is printed in the format (1, 3) = 7 (0).", BIT(PRINT), NONE},
    [A_FACE_UP] = {"a_face_up", "A card that is face up ends in (1).", BIT(PRINT), NONE},
    [B_POSITIONS] = {"b_positions", "Each position has its own card.", READS, NONE},
    [B_NUMBERS] = {"b_numbers", "Each number from 1 is on two cards.", READS, NONE},
    [B_FACE_DOWN] = {"b_face_down", "Every card starts face down.", READS, NONE},
    [B_SHUFFLED] = {"b_shuffled", "The numbers are shuffled.", READS, B_NUMBERS},
    [B_FREED] = {"b_freed", "The table is freed whole.", BIT(CREATE) | BIT(FREE_TABLE), NONE},
    [B_ACCESS] = {"b_access", "The table makes no bad access.", DEALS | BIT(FREE_TABLE), NONE},
    [C_INSERT] = {"c_insert", "The memory finds the last k cards, and no others.", INSERTS, NONE},
    [C_DELETE] = {"c_delete", "Deleting a card changes nothing else.", INSERTS | BIT(DELETE), C_INSERT},
    [C_FREED] = {"c_freed", "The memory is freed whole.", PLAYS, C_DELETE},
    [C_SECOND_GAME] = {"c_second_game", "The memory works in a second game.", PLAYS, C_DELETE},
    [C_ACCESS] = {"c_access", "The memory makes no bad access.", PLAYS, C_SECOND_GAME},
};

/* B_FREED is first, because it finds out how the others can free a table. */
static const Check ORDER[] = {B_FREED,  A_FACE_DOWN, A_FACE_UP, B_POSITIONS, B_NUMBERS,     B_FACE_DOWN, B_SHUFFLED,
                              B_ACCESS, C_INSERT,    C_DELETE,  C_FREED,     C_SECOND_GAME, C_ACCESS};

Check home_of(Function function)
{
    static const Check HOMES[] = {A_FACE_DOWN, B_POSITIONS, B_POSITIONS, B_FREED, C_INSERT,
                                  C_INSERT,    C_INSERT,    C_DELETE,    C_FREED};
    return HOMES[function];
}

/* A check keeps the first fault that is found in it. */
void settle(Marks *marks, Check check, Verdict verdict, const char *text)
{
    Result *result = &marks->results[check];
    if (result->verdict != FAIL && result->verdict != NOT_WRITTEN)
        *result = (Result){verdict, true, NONE, .text = text};
}

bool has_verdict(const Marks *marks, Part part, Verdict verdict)
{
    for (Check check = A_FACE_DOWN; check < CHECK_COUNT; check++)
        if (part_of(check) == part && marks->results[check].verdict == verdict)
            return true;
    return false;
}

/* If a part has none of its functions, each of its checks is not written. */
static void look_at_part(Marks *marks, Part part)
{
    int home = NONE;
    for (Function function = PRINT; function < FUNCTION_COUNT; function++) {
        if (part_of_function(function) != part)
            continue;
        if (marks->findings.flaws[function].verdict != NOT_WRITTEN)
            return;
        home = home != NONE ? home : (int)home_of(function);
    }
    for (Check check = (Check)home + 1; check < CHECK_COUNT && part_of(check) == part; check++)
        marks->results[check] = (Result){NOT_WRITTEN, true, home, .text = NULL};
}

/* Without a sanitizer, nothing tells a wrong way to call the table's freeing function from the right one. */
static bool is_way_in_doubt(const Marks *marks)
{
    return !marking.is_sanitized && marks->findings.setup.freer.way_count > 1;
}

/* Each part finds out for itself which functions work, since it may ask less of them than the part before. */
static void begin_part(Marks *marks, Part part)
{
    for (Function function = PRINT; function < FUNCTION_COUNT; function++) {
        const struct Flaw *flaw = &marks->findings.flaws[function];
        bool is_missing = marks->findings.setup.parameter_counts[function] == NONE;
        /* An undefined name may be on a line that never runs. But if it is no fault, no crash may come of it. */
        bool is_unlinked = flaw->text[0] != '\0' && (part_of_function(function) == part || flaw->verdict != FAIL);
        marks->obstacles[function] = is_missing || is_unlinked ? (int)home_of(function) : NONE;
    }
    if (is_way_in_doubt(marks))
        marks->obstacles[FREE_TABLE] = B_FREED;
}

void look_at_findings(Marks *marks)
{
    for (Check check = A_FACE_DOWN; check < CHECK_COUNT; check++)
        marks->results[check] = (Result){NOT_CHECKED, false, NONE, .text = NULL};
    if (marks->findings.standing != JUDGED)
        return;
    for (Part part = CARD; part < PART_COUNT; part++)
        look_at_part(marks, part);
    if (is_way_in_doubt(marks))
        settle(marks, B_FREED, NOT_CHECKED, NO_SANITIZER);
    for (Function function = PRINT; function < FUNCTION_COUNT; function++) {
        const struct Flaw *flaw = &marks->findings.flaws[function];
        if (flaw->text[0] != '\0')
            settle(marks, home_of(function), flaw->verdict, flaw->text);
    }
    begin_part(marks, part_of(ORDER[0]));
}

/* Returns the check that keeps this one from running, or NONE. */
static int obstacle_to(const Marks *marks, Check check)
{
    const CheckRule *rule = &CHECKS[check];
    if (rule->rests_on != NONE && marks->results[rule->rests_on].verdict != PASS) {
        int earlier = marks->results[rule->rests_on].obstacle;
        return earlier != NONE ? earlier : rule->rests_on;
    }
    for (Function function = PRINT; function < FUNCTION_COUNT; function++)
        if ((rule->calls & BIT(function)) && marks->obstacles[function] != NONE)
            return marks->obstacles[function];
    if ((rule->calls & BIT(PRINT)) && marks->facts.hides_values)
        return A_FACE_DOWN;
    return check == B_FACE_DOWN && marks->facts.hides_face ? A_FACE_UP : NONE;
}

static void settle_without_trial(Marks *marks, Check check)
{
    int obstacle = obstacle_to(marks, check);
    if (obstacle != NONE)
        marks->results[check] = (Result){NOT_CHECKED, true, obstacle, .text = NULL};
    else if ((check == B_ACCESS || check == C_ACCESS) && !marking.is_sanitized)
        settle(marks, check, NOT_CHECKED, NO_SANITIZER);
    else if (check == C_ACCESS) /* the sanitizer watched the trials that it rests on */
        settle(marks, check, PASS, NULL);
}

int next_check(const Marks *marks)
{
    return marks->findings.standing == JUDGED && marks->turn < COUNT(ORDER) ? (int)ORDER[marks->turn] : NONE;
}

void advance(Marks *marks)
{
    for (int check; (check = next_check(marks)) != NONE;) {
        if (!marks->results[check].is_settled)
            settle_without_trial(marks, (Check)check);
        if (!marks->results[check].is_settled)
            return;
        marks->turn++;
        if (next_check(marks) != NONE && part_of((Check)next_check(marks)) != part_of((Check)check))
            begin_part(marks, part_of((Check)next_check(marks)));
    }
}

int first_fault(const Marks *marks)
{
    int unchecked = NONE;
    for (int check = 0; check < CHECK_COUNT; check++) {
        const Result *result = &marks->results[check];
        if (result->verdict == PASS || result->obstacle != NONE)
            continue;
        if (result->verdict != NOT_CHECKED)
            return check;
        if (unchecked == NONE)
            unchecked = check;
    }
    return unchecked;
}

bool is_failure(const Marks *marks)
{
    int first = first_fault(marks);
    if (marks->findings.standing != JUDGED)
        return marks->findings.standing == BROKEN;
    return first != NONE && marks->results[first].verdict != NOT_CHECKED;
}

const char *result_of(const Marks *marks)
{
    if (is_failure(marks))
        return "fail";
    return first_fault(marks) == NONE ? "pass" : "incomplete";
}
