//! Each file of `examples/classroom` calls only the files that the headers list before it.
#![cfg(all(feature = "capi", target_os = "linux"))]

mod support;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::process::Command;

use assert_cmd::prelude::*;
use support::c::{compiler, scratch_folder};
use support::{in_project, project_text, stdout_of};

/// The files in the header's lines such as `/* ---- a.c, b.c: what they do ---- */`.
fn layers_in(header: &str) -> Vec<PathBuf> {
    let text = project_text(header);
    let titles = text
        .lines()
        .filter_map(|line| line.strip_prefix("/* ---- ")?.split(':').next());
    let names = titles.flat_map(|title| title.split(", "));
    names
        .map(|name| in_project(header).with_file_name(name))
        .collect()
}

#[test]
fn every_call_goes_downwards() {
    let scratch = scratch_folder();
    let object = scratch.path().join("object.o");
    for headers in [
        "base/base.h intake/steps.h intake/intake.h build/build.h run/run.h",
        "check/check.h",
        "check/driver/driver.h",
        "tournament/tournament.h",
        "tournament/leg/leg.h",
    ] {
        let layers: Vec<PathBuf> = headers
            .split(' ')
            .flat_map(|header| layers_in(&format!("examples/classroom/{header}")))
            .collect();
        let folders = BTreeSet::from_iter(layers.iter().map(|file| file.parent().unwrap()));
        let mut callers = BTreeMap::<String, BTreeSet<usize>>::new();
        let mut homes = BTreeMap::new();
        for file in folders.iter().flat_map(|folder| folder.read_dir().unwrap()) {
            let path = file.unwrap().path();
            if path.extension() != Some("c".as_ref()) || path.ends_with("main.c") {
                continue;
            }
            let layer = layers.iter().position(|listed| path == *listed);
            let layer = layer.unwrap_or_else(|| panic!("{headers} lacks {path:?}"));
            let mut cc = compiler("-std=c99");
            cc.args(["-DSANITIZED", "-c", "-o"])
                .args([&object, &path])
                .assert()
                .success();
            for line in stdout_of(Command::new("nm").arg("-P").arg(&object)).lines() {
                match line.split(' ').collect::<Vec<_>>()[..] {
                    [name, "T", ..] => _ = homes.insert(name.to_owned(), layer),
                    [name, "U", ..] => {
                        _ = callers.entry(name.to_owned()).or_default().insert(layer)
                    }
                    _ => {}
                }
            }
        }
        assert!(homes.keys().any(|name| callers.contains_key(name)));
        for (name, home) in homes {
            if let Some(&lowest) = callers.get(&name).and_then(BTreeSet::first) {
                assert!(
                    lowest > home,
                    "{:?} calls {name} in {:?}",
                    layers[lowest],
                    layers[home]
                );
            }
        }
    }
}
