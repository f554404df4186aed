//! The check of a `func1.c`. The slow tests are ignored here, and `.ci/run` runs them.
#![cfg(all(feature = "capi", target_os = "linux"))]

mod support;

mod check {
    mod archives;
    mod card;
    mod causes;
    mod choices;
    mod class;
    mod downloads;
    mod files;
    mod grouping;
    mod includes;
    mod leftovers;
    mod loose;
    mod machine;
    mod marks;
    mod memory;
    mod odd_files;
    mod parts;
    mod program;
    mod reports;
    mod shuffle;
    mod stale;
    mod styles;
    mod table;
    mod versions;
    mod visual_studio;
}
