use serde_json::Value;

use crate::run::{assert_refused, output};

fn simulate(arguments: &str) -> Value {
    serde_json::from_str(&output(&format!("simulate --json {arguments}"))).unwrap()
}

#[test]
fn the_mean_comes_close_to_the_exact_one() {
    let run = simulate("-n 3 --from 2 --to any --seed 1");
    let number = |key: &str| run[key].as_f64().unwrap();
    assert_eq!(run["games"], 100_000);
    assert!((number("expected_mean") - 637.0 / 9.0).abs() < 1e-12);
    assert!((number("mean") - 637.0 / 9.0).abs() < 4.0 * number("std_error"));
    assert!(number("std_error") < 0.2);
}

#[test]
fn a_seed_gives_one_result_on_any_number_of_threads() {
    let on = |threads| output(&format!("simulate -n 2 --games 30000 --seed 5 --threads {threads}"));
    let text = on(1);
    assert!(text.contains('█'), "{text}");
    assert_eq!(on(2), text);
    assert_eq!(on(7), text);
    assert_ne!(
        simulate("--games 500 --seed 5")["moves"],
        simulate("--games 500 --seed 6")["moves"]
    );
}

#[test]
fn the_seed_that_is_printed_repeats_the_run() {
    let first = simulate("--games 100");
    assert_eq!(simulate(&format!("--games 100 --seed {}", first["seed"].as_str().unwrap())), first);
}

#[test]
fn one_game_has_a_mean_but_no_error() {
    let run = simulate("-n 1 --to any --games 1");
    assert_eq!((run["mean"].as_f64(), run.get("std_error")), (Some(1.0), Some(&Value::Null)));
}

#[test]
fn a_run_that_could_never_end_is_refused() {
    for variant in ["", "--pegs 6", "--rules cyclic", "--rules adjacent"] {
        assert_refused(&format!("simulate -n 40 --games 1 {variant}"), "hanoi odds");
    }
    for games in ["0", "-1", "1e16", "1e30"] {
        assert_refused(&format!("simulate --games {games}"), "from 1 to 10¹⁵");
    }
    assert_refused("simulate --threads 0", "from 1 to 1024");
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_what_it_has() {
    use std::{
        io::{BufRead, BufReader},
        process::{Command, Stdio},
    };

    let mut command = Command::new(crate::run::BINARY);
    command.args(["simulate", "--games", "1e12", "--threads", "2", "--json"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // The note on a long run comes once the handler is in place.
    let note = BufReader::new(child.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    crate::run::press_ctrl_c(&child);
    let ended = child.wait_with_output().unwrap();
    assert!(note.contains("Ctrl-C"), "{note}");
    assert_eq!(ended.status.code(), Some(130));
    assert_eq!(serde_json::from_slice::<Value>(&ended.stdout).unwrap()["interrupted"], true);
}
