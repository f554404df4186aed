/* What is asked of a solution, in which order, and what each check rests on. */
#include "check.h"

#define BIT(number) (1u << (number))

const Question QUESTIONS[] = {
    [A_FACE_DOWN] = {"a_face_down", "A card is printed in the format (1, 3) = 7 (0).", BIT(PRINT), 0},
    [A_FACE_UP] = {"a_face_up", "A card that is face up ends in (1).", 0, BIT(A_FACE_DOWN)},
    [B_POSITIONS] = {"b_positions", "Each position has its own card.", BIT(CREATE) | BIT(GET), BIT(B_ACCESS)},
    [B_NUMBERS] = {"b_numbers", "Each number from 1 is on two cards.", 0, BIT(B_POSITIONS)},
    [B_FACE_DOWN] = {"b_face_down", "Every card starts face down.", 0, BIT(B_POSITIONS)},
    [B_SHUFFLED] = {"b_shuffled", "The numbers are shuffled.", 0, BIT(B_NUMBERS)},
    [B_FREED] = {"b_freed", "The table is freed whole.", 0, 0},
    [B_ACCESS] = {"b_access", "The table makes no bad access.", 0, BIT(B_POSITIONS) | BIT(B_NUMBERS) | BIT(B_FREED)},
    [C_INSERT] = {"c_insert", "The memory finds the last k cards, and no others.", BIT(ALLOC) | BIT(INSERT) | BIT(FIND),
                  BIT(B_POSITIONS) | BIT(B_NUMBERS) | BIT(B_ACCESS)},
    [C_DELETE] = {"c_delete", "Deleting a card changes nothing else.", BIT(DELETE), BIT(C_INSERT)},
    [C_FREED] = {"c_freed", "The memory is freed whole.", BIT(FREE_MEMORY), BIT(C_DELETE)},
    [C_SECOND_GAME] = {"c_second_game", "The memory works in a second game.", 0, BIT(C_DELETE) | BIT(C_FREED)},
    [C_ACCESS] = {"c_access", "The memory makes no bad access.", 0, BIT(C_SECOND_GAME)},
};

/* B_FREED is first, because the others need to know how to free a table. The last two pass if nothing failed them. */
static const Check ORDER[] = {B_FREED,  A_FACE_DOWN, A_FACE_UP, B_POSITIONS,   B_NUMBERS, B_FACE_DOWN, B_SHUFFLED,
                              C_INSERT, C_DELETE,    C_FREED,   C_SECOND_GAME, B_ACCESS,  C_ACCESS};

static const int PARAMETER_COUNTS[] = {[PRINT] = 1,  [CREATE] = 2, [GET] = 3,    [ALLOC] = 3,
                                       [INSERT] = 1, [FIND] = 1,   [DELETE] = 1, [FREE_MEMORY] = 3};

void settle(Solution *solution, Check check, Verdict verdict, const char *text)
{
    bool needs_sanitizer = check == B_FREED || check == B_ACCESS || check == C_FREED || check == C_ACCESS;
    if (verdict == PASS && needs_sanitizer && !marking.is_sanitized)
        verdict = NOT_CHECKED, text = "This needs a compiler whose AddressSanitizer works here.";
    solution->results[check] =
        (Result){verdict, true, verdict == FAIL || verdict == NOT_WRITTEN ? (int)check : NONE, text};
}

void skip(Solution *solution, Check check, int cause)
{
    solution->results[check] = (Result){NOT_CHECKED, true, cause, NULL};
}

static void look_at_function(Solution *solution, Function function)
{
    int *count = &solution->build.setup.parameter_counts[function], wanted = PARAMETER_COUNTS[function];
    const char *name = name_of(function);
    Check check = A_FACE_DOWN;
    while (!(QUESTIONS[check].calls & BIT(function)))
        check++;
    if ((function == ALLOC && *count == 1) || (function == FREE_MEMORY && (*count == 0 || *count == 1))) {
        solution->notes = text_of("%s%s(%s) is accepted, but the assignment's text has %s(int row, int col, int k).\n",
                                  solution->notes, name, *count == 0 ? "void" : "int k", name);
    } else if (*count != wanted) {
        const char *text = *count == NONE ? text_of("There is no function named %s.", name)
                                          : text_of("%s should have %d parameter%s, but it has %d.", name, wanted,
                                                    wanted > 1 ? "s" : "", *count);
        if (!solution->results[check].is_settled)
            settle(solution, check, *count == NONE ? NOT_WRITTEN : FAIL, text);
        *count = NONE;
    }
}

/* If a part has none of its functions, each of its checks is not written. */
static void look_at_part(Solution *solution, Check first, Check last, Function first_function, Function last_function)
{
    for (Function function = first_function; function <= last_function; function++)
        if (solution->build.setup.parameter_counts[function] != NONE)
            return;
    for (Check check = first + 1; check <= last; check++)
        solution->results[check] = (Result){NOT_WRITTEN, true, (int)first, NULL};
}

void look_at_build(Solution *solution)
{
    Build *build = &solution->build;
    const int *counts = build->setup.parameter_counts;
    for (Check check = A_FACE_DOWN; check < CHECK_COUNT; check++)
        solution->results[check] =
            (Result){NOT_CHECKED, !build->is_compiled, build->is_compiled ? NONE : A_FACE_DOWN, NULL};
    if (!build->is_compiled) {
        settle(solution, A_FACE_DOWN, FAIL,
               text_of("The solution does not compile: %s", first_error(solution->messages)));
        return;
    }
    look_at_part(solution, A_FACE_DOWN, A_FACE_UP, PRINT, PRINT);
    look_at_part(solution, B_POSITIONS, B_ACCESS, CREATE, GET);
    look_at_part(solution, C_INSERT, C_ACCESS, ALLOC, FREE_MEMORY);
    for (Function function = PRINT; function < FREE_TABLE; function++)
        look_at_function(solution, function);
    build->setup.can_deal = counts[CREATE] != NONE && counts[GET] != NONE;
    solution->can_read_cards = counts[PRINT] != NONE;

    const FreeCall *calls = build->free_calls;
    if (build->free_call_count == 0 || (calls[0].is_a_guess && counts[CREATE] == NONE))
        settle(solution, B_FREED, NOT_WRITTEN, no_free_function());
    else if (counts[CREATE] == NONE)
        skip(solution, B_FREED, B_POSITIONS);
    else if (!marking.is_sanitized)
        settle(solution, B_FREED, PASS, NULL);
    /* Without a sanitizer, nothing tells a wrong way to call the function from the right one. */
    if (marking.is_sanitized || (!calls[0].is_a_guess && strcmp(calls[0].name, calls[1].name) != 0))
        build->setup.free_call = calls[0];
}

/* Returns the failed check that keeps this one from running, or NONE. */
static int obstacle(const Solution *solution, Check check)
{
    const Result *results = solution->results;
    for (Check other = A_FACE_DOWN; other < CHECK_COUNT; other++)
        if ((QUESTIONS[check].rests_on & BIT(other)) && results[other].cause != NONE)
            return results[other].cause;
    if (check == B_POSITIONS && !solution->can_read_cards)
        return results[A_FACE_DOWN].cause;
    return check == B_FACE_DOWN && results[A_FACE_UP].verdict == FAIL ? A_FACE_UP : NONE;
}

int next_check(Solution *solution)
{
    for (const Check *check = ORDER; check < ORDER + COUNT(ORDER); check++) {
        if (solution->results[*check].is_settled)
            continue;
        if (obstacle(solution, *check) != NONE)
            skip(solution, *check, obstacle(solution, *check));
        else if (*check == B_ACCESS || *check == C_ACCESS)
            settle(solution, *check, PASS, NULL);
        else
            return (int)*check;
    }
    return NONE;
}
