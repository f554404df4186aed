//! Counts the process's threads, so it must be the only test in its program.
#![cfg(target_os = "linux")]

mod support;

use std::{fs, thread};

use cardmatch::{Simulation, Strategy};
use support::size;

fn thread_count() -> usize {
    fs::read_dir("/proc/self/task").unwrap().count()
}

/// Whether a simulation is seen to start `helpers` threads, in any of `tries` runs.
fn is_seen_with(helpers: usize, threads: usize, tries: usize) -> bool {
    let simulation = Simulation::new(size(4, 4), Strategy::Greedy, 0, 1).threads(threads);
    let idle = thread_count();
    (0..tries).any(|_| {
        let caller = thread::spawn(move || simulation.run(0..3000).unwrap());
        let mut most = idle;
        while !caller.is_finished() {
            most = most.max(thread_count());
        }
        caller.join().unwrap();
        // A joined thread can stay listed for a moment.
        while thread_count() > idle {
            thread::yield_now();
        }
        most > idle + helpers
    })
}

#[test]
fn a_simulation_starts_the_threads_asked_for() {
    assert!(!is_seen_with(1, 1, 1));
    assert!(is_seen_with(2, 3, 50));
}
