use serde_json::{Value, json};

use crate::run::{assert_refused, output};

fn odds(arguments: &str) -> Value {
    serde_json::from_str(&output(&format!("odds --json {arguments}"))).unwrap()
}

#[test]
fn the_riddlers_question_is_answered_exactly() {
    let odds = odds("-n 3 --from 2 --to any --within 7");
    assert_eq!(odds["mean_exact"], "637/9");
    assert_eq!(odds["variance_exact"], "233878/81");
    assert_eq!((&odds["fewest_moves"], &odds["fewest_proved"]), (&json!("7"), &json!(true)));
    assert_eq!(odds["quantiles"]["0.5"], 56);
    // Either first move will do; each of the other six must be the right one of three.
    let perfect = 10f64.powf(odds["perfect_game_log10"].as_f64().unwrap());
    for chance in [perfect, odds["chance_within"].as_f64().unwrap()] {
        assert!((chance * 729.0 - 1.0).abs() < 1e-12);
    }
}

#[test]
fn the_text_gives_the_mean_as_a_decimal_and_as_a_fraction() {
    let text = output("odds -n 3 --from 2 --to any");
    assert!(text.contains("≈ 70.77777778") && text.contains("637/9"), "{text}");
    assert!(output("odds -n 64 --to any").contains("≈ 4.065758147 × 10⁴⁴"));
}

#[test]
fn half_of_the_monks_games_end_within_the_median() {
    let median = odds("-n 64")["quantiles"]["0.5"].as_f64().unwrap();
    let chance = odds(&format!("-n 64 --within {median:e}"))["chance_within"].as_f64().unwrap();
    assert!((chance - 0.5).abs() < 1e-12);
}

#[test]
fn each_goal_has_its_chance() {
    let two_goals = odds("--from 231 --to 1,3");
    assert_eq!(two_goals["goal_chances_exact"], json!({"111": "53/98", "333": "45/98"}));
    assert!((two_goals["goal_chances"]["111"].as_f64().unwrap() - 53.0 / 98.0).abs() < 1e-15);
    let text = output("odds --from 231 --to 1,3");
    let row = text.lines().find(|line| line.starts_with("Chance to end on peg 3"));
    assert!(row.unwrap().ends_with("≈ 0.4591836735") && text.contains("45/98"), "{text}");

    // On a line, the nearer goal bars the way to the other.
    let barred = odds("-n 2 --rules adjacent --to 2,3");
    assert_eq!(barred["goal_chances"], json!({"22": 1.0, "33": 0.0}));
    assert_eq!(odds("-n 8 --pegs 4")["goal_chances"], json!({"44444444": 1.0}));
}

#[test]
fn a_large_scramble_has_every_figure() {
    let puzzle = format!("--rules cyclic --from {} --to {}", "1232".repeat(9), "321".repeat(12));
    let figures = odds(&format!("{puzzle} --within 1e25"));
    for (key, figure) in figures.as_object().unwrap() {
        assert!(!figure.is_null(), "{key}");
    }
    let text = output(&format!("odds {puzzle}"));
    let variance = figures["variance_exact"].as_str().unwrap();
    assert!(text.contains("which --json prints") && !text.contains(variance), "{text}");
}

#[test]
fn what_cannot_be_had_is_null_and_the_text_says_why() {
    let large = odds("--from 11111112 --pegs 4 --to any --within 100");
    for key in ["mean", "variance_exact", "std_dev", "quantiles", "chance_within", "goal_chances"] {
        assert_eq!(large.get(key), Some(&Value::Null), "{key}");
    }
    let text = output("odds -n 20 --pegs 5");
    for part in ["59,049 positions", "7,776 positions", "best known"] {
        assert!(text.contains(part), "{text}");
    }
}

#[test]
fn the_other_players_have_their_figures_up_to_a_limit_that_is_named() {
    let no_undo = odds("--from 231 --to 1,3 --no-undo");
    assert_eq!(no_undo["mean_exact"], "2190/77");
    assert_eq!(no_undo["goal_chances_exact"], json!({"111": "1832/3449", "333": "1617/3449"}));
    assert_eq!(odds("-n 2 --pegs 4 --skill .8")["mean_exact"], "93175/25284");
    assert_eq!(odds("-n 20 --skill 0"), odds("-n 20"));
    let text = output("odds -n 64 --skill 0.5");
    assert!(text.contains("to peg 3, skill 0.5") && text.contains("10 disks on 3 pegs"), "{text}");
}

#[test]
fn a_bad_player_is_refused() {
    for command in ["odds", "simulate", "chain"] {
        assert_refused(&format!("{command} --skill 0.5 --no-undo"), "cannot be used with");
    }
    for skill in ["-0.1", "1.01", "50", "0,5", "NaN", "inf", "0.1234567", "good"] {
        assert_refused(&format!("odds --skill {skill}"), "from 0 to 1");
    }
}

#[test]
fn a_bad_count_of_moves_is_refused() {
    for moves in ["-1", "1.5", "1,5", "1e999", "inf", "NaN", "soon"] {
        assert_refused(&format!("odds --within {moves}"), "a whole number from 0");
    }
}
