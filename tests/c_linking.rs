//! What linking the library does to a program.
#![cfg(all(feature = "capi", target_os = "linux"))]

mod support;

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use assert_cmd::Command;
use support::c::{library_folder, scratch_folder, sealed_archive};
use support::{code_block, in_project, project_text, stdout_of};
use tempfile::TempDir;

/// A folder that looks like a checkout after `make`.
fn checkout(main: &str) -> TempDir {
    let folder = scratch_folder();
    let at = |path| folder.path().join(path);
    fs::create_dir_all(at("target/c")).unwrap();
    symlink(sealed_archive(), at("target/c/libcardmatch.a")).unwrap();
    symlink(library_folder(), at("target/release")).unwrap();
    symlink(in_project("include"), at("include")).unwrap();
    fs::write(at("main.c"), main).unwrap();
    folder
}

fn link_line(page: &str, archive: &str) -> String {
    let text = project_text(page);
    let line = text
        .lines()
        .find(|line| line.starts_with("cc ") && line.contains(archive));
    format!("{} -Wall -Wextra -Werror -pedantic", line.unwrap())
}

fn run_in(folder: &TempDir, script: &str) -> String {
    stdout_of(Command::new("sh").args(["-ec", script]).current_dir(folder))
}

#[test]
fn the_readmes_line_links_the_readmes_program() {
    let folder = checkout(&code_block("README.md", "c"));
    let output = run_in(&folder, &(link_line("README.md", "target/c/") + "; ./main"));
    assert!(project_text("README.md").contains(&format!("```text\n{output}```")));
    assert!(output.ends_with("pairs with (0, 0)\n"));
}

#[test]
fn the_header_opens_with_a_program_that_runs_and_with_the_nine_functions() {
    let header = project_text("include/func1.h");
    let after_title = header
        .lines()
        .skip_while(|line| !line.contains("A FIRST PROGRAM"));
    let program: String = after_title
        .skip(1)
        .take(10)
        .map(|line| format!("{}\n", &line[2..]))
        .collect();
    let script =
        link_line("README.md", "target/c/") + "; CARDMATCH_SEED=42 CARDMATCH_DEBUG=1 ./main";
    assert_eq!(run_in(&checkout(&program), &script), "(1, 2) = 6 (0)\n");

    let is_function = |line: &&str| line.starts_with(char::is_alphabetic) && line.contains('(');
    assert!(header.lines().position(|line| is_function(&line)).unwrap() < 120);
    let mut functions = header.lines().filter(is_function);
    assert_eq!(
        functions.position(|line| line.contains("cardmatch_")),
        Some(9)
    );
    assert!(
        !header.replace("__cplusplus", "").contains(" _"),
        "an error's name is cut short"
    );
}

#[test]
fn each_c_recipe_prints_what_its_page_says() {
    let (page, folder) = (project_text("docs/recipes.md"), checkout(""));
    let recipes: Vec<&str> = page.split("```c\n").skip(1).collect();
    assert_eq!(recipes.len(), 3);
    for recipe in recipes {
        let (program, rest) = recipe.split_once("```").unwrap();
        fs::write(folder.path().join("main.c"), program).unwrap();
        let output = run_in(&folder, &(link_line("README.md", "target/c/") + "; ./main"));
        assert!(
            rest.starts_with(&format!("\n\n```text\n{output}```")),
            "{output}"
        );
    }
}

#[test]
fn the_headers_recipe_finds_a_partner_exactly_when_one_is_remembered() {
    let header = project_text("include/func1.h");
    let (_, rest) = header
        .split_once("of a flipped card like this:\n *\n")
        .unwrap();
    let recipe = rest.split_once(" *\n").unwrap().0.replace(" *  ", "");
    let text = format!(
        "#include <assert.h>\n#include \"func1.h\"
        int main(void) {{
            Figure twins[] = {{{{0, 0, 1, 0}}, {{0, 1, 1, 0}}}}, *card = twins;
            const char *const memories[] = {{\"\", \"0\", \"1\", \"01\", \"10\"}};
            for (int i = 0; i < 5; i++) {{
                alloc_memory(1, 2, 2);
                for (const char *twin = memories[i]; *twin; twin++) mem_insert_fig(&twins[*twin - '0']);
                {{\n{recipe}\nassert(partner == (i < 2 ? 0 : &twins[1])); }}
                free_memory(1, 2, 2);
            }}
        }}\n"
    );
    let line = link_line("README.md", "target/c/");
    run_in(&checkout(&text), &format!("{line} && ./main"));
}

#[test]
fn a_program_with_some_of_the_nine_functions_links_only_the_shared_library() {
    let folder = checkout(
        "#include \"func1.h\"\nvoid alloc_memory(int row, int col, int k) { (void)row, (void)col, (void)k; }\n\
         int main(void) { return create_figure_table(2, 2) == NULL; }\n",
    );
    let with_archive = link_line("README.md", "target/c/");
    assert!(run_in(&folder, &format!("! {with_archive} 2>&1")).contains("multiple definition"));
    let with_shared =
        link_line("docs/linking.md", "-Ltarget/c").replace("target/c", "target/release");
    run_in(&folder, &format!("{with_shared}; LD_LIBRARY_PATH= ./main"));
}

#[test]
fn the_library_and_the_header_tell_their_version() {
    let folder = checkout(
        r#"#include <stdio.h>
           #include "func1.h"
           int main(void) {
               print_fig_info(NULL);
           #if CARDMATCH_VERSION_MAJOR >= 1
               printf("%s %d.%d.%d", cardmatch_version(), CARDMATCH_VERSION_MAJOR, CARDMATCH_VERSION_MINOR, CARDMATCH_VERSION_PATCH);
           #endif
               return cardmatch_last_error() != NULL;
           }
        "#,
    );
    let output = run_in(&folder, &(link_line("README.md", "target/c/") + "; ./main"));
    assert_eq!(output, [env!("CARGO_PKG_VERSION"); 2].join(" "));
}

#[test]
fn neither_documented_line_replaces_the_maths_functions() {
    let folder = checkout(&project_text("tests/c/guest.c"));
    symlink(in_project("tests/c/check.h"), folder.path().join("check.h")).unwrap();
    for (page, archive) in [
        ("README.md", "target/c/"),
        ("docs/linking.md", "target/release/"),
    ] {
        run_in(&folder, &(link_line(page, archive) + "; ./main"));
    }
}

#[test]
fn it_links_beside_another_rust_library_in_either_order() {
    let folder = checkout(
        "#include \"func1.h\"\nint other(int);\n\
         int main(void) { return create_figure_table(3, 3) != NULL || other(3) != 3; }\n",
    );
    let other = "#[no_mangle] pub extern \"C\" fn other(n: i32) -> i32 { vec![0; n as usize].len() as i32 }";
    fs::write(folder.path().join("other.rs"), other).unwrap();
    run_in(
        &folder,
        "rustc --crate-type staticlib -O -C lto other.rs
         for libraries in 'libother.a target/c/libcardmatch.a' 'target/c/libcardmatch.a libother.a'; do
             cc -Iinclude main.c $libraries -lpthread -ldl -lm -o main; ./main
         done",
    );
}

fn defined_symbols(which: &str, library: &Path) -> Vec<String> {
    let mut nm = Command::new("nm");
    let listing = stdout_of(
        nm.args([which, "--defined-only", "--format=posix"])
            .arg(library),
    );
    let symbols = listing.lines().filter_map(|line| line.split_once(' '));
    let mut names: Vec<String> = symbols.map(|(name, _)| name.to_owned()).collect();
    names.sort();
    names
}

/// Programs link these names, so the list may grow but never shrink. `abi.c` pins their types.
#[test]
fn both_libraries_define_exactly_the_pinned_functions() {
    let pins = project_text("tests/c/abi.c");
    let mut pinned: Vec<&str> = pins
        .lines()
        .filter_map(|line| line.trim().strip_prefix("FUNCTION(")?.split(", ").nth(1))
        .collect();
    pinned.sort();
    assert_eq!(defined_symbols("--extern-only", &sealed_archive()), pinned);
    assert_eq!(
        defined_symbols("--dynamic", &library_folder().join("libcardmatch.so")),
        pinned
    );
}
