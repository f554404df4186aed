//! Each file of `examples/classroom` calls only the files that its folder's header lists before it.
#![cfg(all(feature = "capi", target_os = "linux"))]

mod support;

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;

use assert_cmd::prelude::*;
use support::c::{compiler, scratch_folder};
use support::{in_project, project_text, stdout_of};

/// The files in the header's lines such as `/* ---- a.c, b.c: what they do ---- */`, and then `main.c`.
fn layers_in(header: &str) -> Vec<String> {
    let text = project_text(header);
    let titles = text
        .lines()
        .filter_map(|line| line.strip_prefix("/* ---- ")?.split(':').next());
    let names = titles.flat_map(|title| title.split(", "));
    names.chain(["main.c"]).map(String::from).collect()
}

#[test]
fn every_call_goes_downwards() {
    let scratch = scratch_folder();
    let object = scratch.path().join("object.o");
    for header in [
        "common/common.h",
        "check/check.h",
        "check/driver/driver.h",
        "tournament/tournament.h",
        "tournament/leg/leg.h",
    ] {
        let header = format!("examples/classroom/{header}");
        let (layers, mut callers) = (
            layers_in(&header),
            BTreeMap::<String, BTreeSet<usize>>::new(),
        );
        let mut homes = BTreeMap::new();
        for file in in_project(&header).parent().unwrap().read_dir().unwrap() {
            let path = file.unwrap().path();
            if path.extension() != Some("c".as_ref()) {
                continue;
            }
            let layer = layers.iter().position(|name| path.ends_with(name));
            let layer = layer.unwrap_or_else(|| panic!("{header} lacks {path:?}"));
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
                    "{} calls {name} in {}",
                    layers[lowest],
                    layers[home]
                );
            }
        }
    }
}
