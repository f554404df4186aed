//! Makes solutions, has them checked, and reads the CSV.

use std::collections::BTreeMap;
use std::process::Command;

use assert_cmd::prelude::*;

use crate::support::classroom::{Class, summary_of};
use crate::support::project_text;

pub const ARRAY: &str = "tests/solutions/array.c";
pub const LIST: &str = "tests/solutions/list.c";
pub const GRID: &str = "tests/solutions/grid.c";

// Texts of ARRAY.
pub const FIGURE: &str = "struct Figure { int row, col, num, up; };";
pub const CREATE: &str = "struct Figure **create_figure_table";
pub const DEAL: &str = "    struct Figure **table = malloc(row * sizeof *table);";
pub const FREE: &str = "void free_figure_table(struct Figure **table, int row)\n{";
pub const MEMORY: &str = "static struct Figure **slots;";

// Signs that many tests expect, as in `Mark::signs`.
pub const PASS: &str = "pass .. ...... .....";
pub const ONLY_A: &str = "fail .. WWWWWW WWWWW";
pub const BROKEN: &str = "fail -- ------ -----";
pub const UNREAD: &str = "incomplete -- ------ -----";

/// An endless loop, whose alarm ends it if the check does not.
pub const SPIN: &str = "{ unsigned alarm(unsigned); alarm(200); for (;;) {} }";

pub type Edits<'a> = &'a [(&'a str, &'a str)];

pub const OWN_HEADER: (&str, &str) = (FIGURE, "#include \"func1.h\"");

/// Puts ARRAY's face behind a pointer, so that the check cannot make a card.
pub const BEHIND_A_POINTER: Edits = &[
    ("num, up; };", "num, *up; }; int down;"),
    ("fig->up)", "*fig->up)"),
    ("card->up = 0;", "card->up = &down;"),
];

pub fn class() -> Class {
    Class::check()
}

#[track_caller]
pub fn edited(text: &str, edits: Edits) -> String {
    edits.iter().fold(text.to_owned(), |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replace(old, new)
    })
}

#[track_caller]
pub fn design(path: &str, edits: Edits) -> String {
    edited(&project_text(path), edits)
}

#[track_caller]
pub fn solution(edits: Edits) -> String {
    design(ARRAY, edits)
}

pub fn dealing_after(statement: &str) -> String {
    solution(&[(DEAL, &format!("{statement}{DEAL}"))])
}

pub fn before_the_memory(text: &str) -> &str {
    text.split_once(MEMORY).unwrap().0
}

// A solution with fewer parts is checked faster. Each keeps ARRAY's line numbers.

#[track_caller]
pub fn part_a(edits: Edits) -> String {
    solution(edits).split_once(CREATE).unwrap().0.to_owned()
}

#[track_caller]
pub fn parts_a_b(edits: Edits) -> String {
    before_the_memory(&solution(edits)).to_owned()
}

/// Without `print_fig_info`, only the freeing and the accesses are checked.
#[track_caller]
pub fn part_b(edits: Edits) -> String {
    edited(&parts_a_b(edits), &[("void print_fig_info", "void show")])
}

#[track_caller]
pub fn parts_a_c(edits: Edits) -> String {
    let start = format!("#if 0 //{CREATE}");
    let end = format!("#endif\n{MEMORY}");
    edited(
        &solution(edits),
        &[(CREATE, &start), (&format!("\n{MEMORY}"), &end)],
    )
}

#[track_caller]
pub fn output(command: &mut Command, status: i32) -> String {
    let run = command.assert().code(status);
    summary_of(&run);
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

#[derive(Debug, PartialEq)]
pub struct Mark {
    /// The result with a sign for each check, as in "fail .. ...... .F---".
    pub signs: String,
    /// The first fault and the columns up to the notes, with a line for each.
    pub words: String,
    /// The columns `student`, `id`, `passed` and `files`.
    pub facts: [String; 4],
}

impl Mark {
    /// A `?` in `signs` stands for any sign, and `|` divides the words that must all be there.
    pub fn is(&self, signs: &str, words: &str) -> bool {
        let mut pairs = signs.chars().zip(self.signs.chars());
        signs.len() == self.signs.len()
            && pairs.all(|(wanted, found)| wanted == '?' || wanted == found)
            && words.split('|').all(|words| self.words.contains(words))
    }

    #[track_caller]
    pub fn assert(&self, signs: &str, words: &str) {
        assert!(self.is(signs, words), "{signs} {words}: {self:?}");
    }
}

#[track_caller]
pub fn marks(class: &Class, command: &mut Command, status: i32) -> BTreeMap<String, Mark> {
    let text = output(command.arg("--csv"), status);
    class.assert_tidy();
    let mut table = csv::Reader::from_reader(text.as_bytes());
    let rows = table.records().map(|row| {
        let cells: Vec<&str> = row.as_ref().unwrap().iter().collect();
        let sign = |verdict: &&str| match *verdict {
            "pass" => '.',
            "fail" => 'F',
            "not written" => 'W',
            "not checked" => '-',
            other => panic!("{other}"),
        };
        let [a, b, c] =
            [2..4, 4..10, 10..15].map(|part| String::from_iter(cells[part].iter().map(sign)));
        let mark = Mark {
            signs: format!("{} {a} {b} {c}", cells[1]),
            words: cells[15..20].join("\n") + "\n",
            facts: [20, 21, 22, 23].map(|column| cells[column].to_owned()),
        };
        (cells[0].to_owned(), mark)
    });
    rows.collect()
}

/// Checks each text as the `func1.c` of a folder that has its index as a name.
#[track_caller]
pub fn marks_of(texts: &[&str], status: i32) -> Vec<Mark> {
    let class = class();
    let names: Vec<String> = (0..texts.len()).map(|index| index.to_string()).collect();
    for (name, text) in names.iter().zip(texts) {
        class.hand_in(&format!("{name}/func1.c"), text);
    }
    let mut marks = marks(&class, class.command("").args(&names), status);
    names
        .iter()
        .map(|name| marks.remove(name).unwrap())
        .collect()
}

/// Each case is a solution, its signs and its words. At least one of them fails.
#[track_caller]
pub fn assert_marks(cases: &[(String, &str, &str)]) {
    let texts: Vec<&str> = cases.iter().map(|case| case.0.as_str()).collect();
    let mut wrong = String::new();
    for (index, (mark, (_, signs, words))) in marks_of(&texts, 1).iter().zip(cases).enumerate() {
        if !mark.is(signs, words) {
            wrong += &format!("\n{index}: {signs} {words}\n   {mark:?}");
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

pub const MAIN: &str = "#include \"func1.h\"\nint main(void) { return 0; }";
pub const WRONG: &str = "fail .F WWWWWW WWWWW";
/// One version gets ONLY_A, and another gets WRONG.
pub const RIGHT_OR_WRONG: &str = "incomplete .- WWWWWW WWWWW";

/// A source and a header that compile only with each other.
pub fn own_pair(field: &str) -> [String; 2] {
    let source = part_a(&[OWN_HEADER, ("fig->up", &format!("fig->{field}"))]);
    [source, FIGURE.replace("up", field)]
}

/// The search path, with a script in front that stands in for Python.
pub fn path_with_python(class: &Class, script: &str) -> String {
    class.hand_in("bin/python3", format!("#!/bin/sh\n{script}"));
    class.shell("chmod +x bin/python3");
    format!(
        "{}/bin:{}",
        class.folder.path().display(),
        std::env::var("PATH").unwrap()
    )
}
