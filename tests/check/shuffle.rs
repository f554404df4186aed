//! Whether a deal is shuffled, and the clock that seeds it.

use super::marks::*;

const NOT_SHUFFLED: &str = "fail .. ...F.. WWWWW";
const SHUFFLED: &str = "fail .. ...... WWWWW";

/// A table whose `n` cards start with twins side by side, and are then mixed by these statements.
fn mixed_by(statements: &str) -> String {
    let tools = "#include <stdlib.h>\n#include <time.h>\n#include <unistd.h>\n#include <windows.h>
        #define NUM(i) table[(i) / col][(i) % col].num
        #define SWAP(i, j) { int a = (i), b = (j), kept = NUM(a); NUM(a) = NUM(b); NUM(b) = kept; }
        #define MIX(seeding) for (int i = n - 1; i > 0; i--) { seeding; SWAP(i, rand() % (i + 1)) }";
    let mixing = format!("int n = row * col; {statements} return table;");
    parts_a_b(&[
        ("rand() % (i + 1)", "i"),
        ("#include <stdlib.h>", tools),
        ("return table;", &mixing),
    ])
}

#[test]
fn the_usual_mistakes_fail() {
    assert_marks(&[
        (
            mixed_by("MIX(srand(time(NULL)))"),
            NOT_SHUFFLED,
            "calls srand 35 times with the same seed",
        ),
        (
            mixed_by("SWAP(0, rand() % n)"),
            NOT_SHUFFLED,
            "pairs lie side by side",
        ),
    ]);
}

#[test]
#[ignore = "slow"]
fn a_deal_that_can_be_foreseen_fails_and_a_bias_gets_a_note() {
    let until_free = "for (int i = 0; i < n; i++) NUM(i) = 0;
        for (int i = 0, j; i < n; i++) { do { srand(time(NULL)); j = rand() % n; } while (NUM(j)); NUM(j) = i / 2 + 1; }";
    let swaps = |count| format!("for (int i = 0; i < {count}; i++) SWAP(rand() % n, rand() % n)");
    assert_marks(&[
        (
            mixed_by(until_free),
            "fail .. F----- WWWWW",
            "calls srand again and again",
        ),
        (
            mixed_by("MIX(srand(GetTickCount()))"),
            NOT_SHUFFLED,
            "calls srand",
        ),
        (
            mixed_by("for (int i = 0, by = rand() % n; i < n; i++) NUM((i + by) % n) = i / 2 + 1;"),
            NOT_SHUFFLED,
            "side by side",
        ),
        (
            mixed_by(&format!(
                "for (int i = 0; i < n; i++) NUM(i) = i % (n / 2) + 1; {}",
                swaps(1)
            )),
            NOT_SHUFFLED,
            "6 places apart",
        ),
        (mixed_by(&swaps(2)), NOT_SHUFFLED, "side by side"),
        (mixed_by(&swaps(10)), SHUFFLED, "The shuffle is biased"),
        (mixed_by(&swaps(100)), SHUFFLED, "The shuffle is biased"),
        (
            mixed_by("for (int i = 0; i < n; i++) SWAP(i, rand() % n)"),
            SHUFFLED,
            "",
        ),
    ]);
}

#[test]
#[ignore = "slow"]
fn the_clock_stands_still_within_a_call_unless_it_is_waited_for() {
    let cases = [
        "srand(time(NULL)); MIX()",
        "time_t start = time(NULL); MIX(if (time(NULL) != start) abort())",
        "for (time_t start = time(NULL); time(NULL) == start;) {} MIX()",
        "for (clock_t start = clock(); clock() - start < CLOCKS_PER_SEC / 2;) {} MIX()",
        "MIX(sleep(1); srand(time(NULL)))",
        "MIX(Sleep(1000); srand(time(NULL)))",
        "MIX(srand(time(NULL))) MIX()",
    ];
    assert_marks(&cases.map(|statements| (mixed_by(statements), SHUFFLED, "")));
}
