/* What is asked of a solution, in which order, and what each check needs. */
#include "check.h"

#define BIT(function) (1u << (function))

enum {
    DEALS = BIT(CREATE) | BIT(GET),
    READS = DEALS | BIT(PRINT),
    INSERTS = BIT(PRINT) | BIT(ALLOC) | BIT(INSERT) | BIT(FIND),
    PLAYS = INSERTS | BIT(DELETE) | BIT(FREE_MEMORY),
};

/* No check rests on one of another part. */
const Question QUESTIONS[] = {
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

void add_note(Solution *solution, const char *note)
{
    solution->notes = text_of("%s%s\n", solution->notes, note);
}

/* A check keeps the first fault that is found in it. */
void settle(Solution *solution, Check check, Verdict verdict, const char *text)
{
    Result *result = &solution->results[check];
    if (result->verdict != FAIL && result->verdict != NOT_WRITTEN)
        *result = (Result){verdict, true, NONE, text};
}

bool has_verdict(const Solution *solution, Part part, Verdict verdict)
{
    for (Check check = A_FACE_DOWN; check < CHECK_COUNT; check++)
        if (part_of(check) == part && solution->results[check].verdict == verdict)
            return true;
    return false;
}

static void look_at_function(Solution *solution, Function function)
{
    static const int WANTED[] = {[PRINT] = 1,  [CREATE] = 2, [GET] = 3,    [ALLOC] = 3,
                                 [INSERT] = 1, [FIND] = 1,   [DELETE] = 1, [FREE_MEMORY] = 3};
    Build *build = &solution->build;
    int *count = &build->setup.parameter_counts[function], wanted = WANTED[function];
    const char *name = function == FREE_TABLE ? build->setup.freer.name : name_of(function);
    Check home = home_of(function);
    if (*count == NONE) {
        settle(solution, home, NOT_WRITTEN,
               function == FREE_TABLE ? no_freer() : text_of("There is no function named %s.", name));
    } else if ((function == ALLOC && *count == 1) || (function == FREE_MEMORY && *count <= 1)) {
        add_note(solution, text_of("%s(%s) is accepted, but the assignment's text has %s(int row, int col, int k).",
                                   name, *count == 0 ? "void" : "int k", name));
    } else if (*count != wanted && function != FREE_TABLE) {
        settle(solution, home, FAIL,
               text_of("%s should have %d parameter%s, but it has %d.", name, wanted, wanted > 1 ? "s" : "", *count));
        *count = NONE;
    }
    const char *undefined = build->undefined[function];
    if (undefined[0] != '\0')
        settle(solution, home, FAIL,
               text_of("%s uses %s, which is not defined in any file that compiles.", name, undefined));
}

/* If a part has none of its functions, each of its checks is not written. */
static void look_at_part(Solution *solution, Part part)
{
    int home = NONE;
    for (Function function = PRINT; function < FUNCTION_COUNT; function++) {
        if (part_of_function(function) != part)
            continue;
        if (solution->build.setup.parameter_counts[function] != NONE)
            return;
        home = home != NONE ? home : (int)home_of(function);
    }
    for (Check check = (Check)home + 1; check < CHECK_COUNT && part_of(check) == part; check++)
        solution->results[check] = (Result){NOT_WRITTEN, true, home, NULL};
}

/* Without a sanitizer, nothing tells a wrong way to call the table's freeing function from the right one. */
static bool is_way_in_doubt(const Solution *solution)
{
    return !marking.is_sanitized && solution->build.setup.freer.way_count > 1;
}

/* Each part finds out for itself which functions work, since it may ask less of them than the part before. */
static void begin_part(Solution *solution, Part part)
{
    const Build *build = &solution->build;
    for (Function function = PRINT; function < FUNCTION_COUNT; function++) {
        bool is_unlinked = build->undefined[function][0] != '\0' && part_of_function(function) == part;
        bool is_missing = build->setup.parameter_counts[function] == NONE;
        solution->obstacles[function] = is_missing || is_unlinked ? (int)home_of(function) : NONE;
    }
    if (is_way_in_doubt(solution))
        solution->obstacles[FREE_TABLE] = B_FREED;
}

void look_at_build(Solution *solution)
{
    for (Check check = A_FACE_DOWN; check < CHECK_COUNT; check++)
        solution->results[check] = (Result){NOT_CHECKED, false, NONE, NULL};
    if (solution->build.standing != JUDGED)
        return;
    for (Part part = CARD; part < PART_COUNT; part++)
        look_at_part(solution, part);
    for (Function function = PRINT; function < FUNCTION_COUNT; function++)
        look_at_function(solution, function);
    if (is_way_in_doubt(solution))
        settle(solution, B_FREED, NOT_CHECKED, NO_SANITIZER);
    begin_part(solution, part_of(ORDER[0]));
}

/* Returns the check that keeps this one from running, or NONE. */
static int obstacle_to(const Solution *solution, Check check)
{
    const Question *question = &QUESTIONS[check];
    if (question->rests_on != NONE && solution->results[question->rests_on].verdict != PASS) {
        int earlier = solution->results[question->rests_on].obstacle;
        return earlier != NONE ? earlier : question->rests_on;
    }
    for (Function function = PRINT; function < FUNCTION_COUNT; function++)
        if ((question->calls & BIT(function)) && solution->obstacles[function] != NONE)
            return solution->obstacles[function];
    if ((question->calls & BIT(PRINT)) && solution->facts.hides_values)
        return A_FACE_DOWN;
    return check == B_FACE_DOWN && solution->facts.hides_face ? A_FACE_UP : NONE;
}

static void settle_without_trial(Solution *solution, Check check)
{
    int obstacle = obstacle_to(solution, check);
    if (obstacle != NONE)
        solution->results[check] = (Result){NOT_CHECKED, true, obstacle, NULL};
    else if ((check == B_ACCESS || check == C_ACCESS) && !marking.is_sanitized)
        settle(solution, check, NOT_CHECKED, NO_SANITIZER);
    else if (check == C_ACCESS) /* the sanitizer watched the trials that it rests on */
        settle(solution, check, PASS, NULL);
}

int next_check(const Solution *solution)
{
    return solution->build.standing == JUDGED && solution->turn < COUNT(ORDER) ? (int)ORDER[solution->turn] : NONE;
}

void advance(Solution *solution)
{
    for (int check; (check = next_check(solution)) != NONE;) {
        if (!solution->results[check].is_settled)
            settle_without_trial(solution, (Check)check);
        if (!solution->results[check].is_settled)
            return;
        solution->turn++;
        if (next_check(solution) != NONE && part_of((Check)next_check(solution)) != part_of((Check)check))
            begin_part(solution, part_of((Check)next_check(solution)));
    }
}
