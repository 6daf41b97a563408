//! Options and reports, with the built-in strategies.

use std::fs;
use std::process::{Command, Stdio};

use serde_json::json;

use crate::casino::{lacks, module, Casino, BLIND, CC, PROGRAM};

#[test]
fn a_seed_always_gives_the_same_million_games() {
    let expected =
        json!({"games": 1000000, "seed": 1, "wins": 33198, "profit": 994788.96, "score": 99});
    assert_eq!(Casino::new().json("--seed 1"), expected);
}

#[test]
fn an_unseeded_contest_prints_the_seed_that_replays_it() {
    let casino = Casino::new();
    let first = casino.json("--games 20000");
    assert_eq!(
        casino.json(&format!("--games 20000 --seed {}", first["seed"])),
        first
    );
}

#[test]
fn the_olympiads_numbers_give_its_result() {
    let expected =
        json!({"games": 1000000, "seed": null, "wins": 33457, "profit": 1108106.64, "score": 100});
    assert_eq!(Casino::new().json("--olympiad"), expected);
}

#[test]
fn a_count_is_read_as_people_write_it() {
    for count in ["2000", "2,000", "2_000", "2e3"] {
        assert_eq!(
            Casino::new().json(&format!("--games {count}"))["games"],
            2000
        );
    }
    for option in ["games", "runs", "show", "seed", "threads", "patience"] {
        Casino::new().refuses_usage(&format!("--{option} 1.000"), "ambiguous");
    }
}

#[test]
fn each_row_is_compared_with_the_optimum() {
    let table = Casino::new().json("--seed 1 --games 50000 --compare");
    let number = |row: usize, key: &str| table["strategies"][row][key].as_f64().unwrap();
    assert_eq!(number(0, "not_optimal"), 0.0);
    assert!(number(2, "not_optimal") > 0.3 && number(3, "not_optimal") > 0.8);
    assert!((0.09..0.11).contains(&number(1, "not_optimal")));
    assert_eq!(
        number(1, "difference"),
        number(1, "wins") - number(0, "wins")
    );
}

#[test]
fn several_contestants_are_compared_without_the_option() {
    let text = Casino::new().text("--games 100 --strategy blind --strategy RANDOM");
    let names: Vec<_> = text
        .lines()
        .skip(2)
        .take(4)
        .map(|it| it.split(' ').next().unwrap())
        .collect();
    assert_eq!(names, ["strategy", "blind", "random", ""]);
}

#[test]
fn shown_games_are_those_that_are_counted() {
    let casino = Casino::new();
    let text = casino.text("--seed 1 --games 200 --show 999");
    assert_eq!(text.matches("\n  0.").count(), 200 * 9);
    assert_eq!(
        text.matches("Verdict: win").count(),
        casino.json("--seed 1 --games 200")["wins"]
    );
}

#[test]
fn the_plot_names_each_strategy_with_its_profit() {
    let casino = Casino::new();
    for games in [1, 1001] {
        let table = casino.json(&format!("--seed 1 --games {games} --compare --plot a.svg"));
        let svg = fs::read_to_string(casino.path("a.svg")).unwrap();
        for row in table["strategies"].as_array().unwrap() {
            assert!(svg.contains(&format!(
                "{}: {}",
                row["strategy"].as_str().unwrap(),
                row["profit"]
            )));
        }
    }
}

#[test]
fn a_plots_path_is_checked_before_hours_of_play() {
    for path in ["absent/a.svg", "tmp", "new/"] {
        let message = format!("cannot write {path}");
        Casino::new().refuses(&format!("--games 1e12 --plot {path}"), &message);
    }
}

#[test]
fn a_plot_replaces_a_file_and_never_writes_into_it() {
    let casino = Casino::with("a.svg", "old");
    fs::hard_link(casino.path("a.svg"), casino.path("old.svg")).unwrap();
    casino.text("--games 10 --plot a.svg");
    let read = |name| fs::read_to_string(casino.path(name)).unwrap();
    assert!(read("a.svg").trim_end().ends_with("</svg>"));
    assert_eq!(read("old.svg"), "old");
    assert_eq!(fs::read_dir(casino.path(".")).unwrap().count(), 3);
}

#[test]
fn a_plot_never_replaces_a_module_or_its_header() {
    let casino = Casino::with("mine.c", "source");
    casino.write("zga.h", "source");
    fs::hard_link(casino.path("mine.c"), casino.path("link.svg")).unwrap();
    for plot in ["mine.c", "./tmp/../mine.c", "link.svg", "zga.h"] {
        casino.refuses(
            &format!("--module mine.c --plot {plot}"),
            "would replace the input",
        );
        assert_eq!(fs::read(casino.path(plot)).unwrap(), b"source");
    }
}

#[test]
#[cfg(unix)]
fn a_plot_may_go_to_standard_output() {
    let [plot, report] = Casino::new().outputs("--games 10 --plot /dev/stdout");
    assert!(plot.starts_with("<svg") && plot.ends_with("</svg>\n"));
    assert!(report.starts_with("Strategy:"), "{report}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_plot_never_replaces_a_read_only_file() {
    let casino = Casino::with("a.svg", "old");
    // Root may write any file, unless it gives up that right.
    let script = "chmod 444 a.svg
        test -w a.svg && as_user='setpriv --bounding-set=-dac_override --inh-caps=-all'
        $as_user \"$0\" --games 10 --plot a.svg";
    let mut shell = casino.command("sh", "-c");
    let output = shell.args([script, PROGRAM]).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(message.contains("a.svg: Permission denied"), "{message}");
    assert_eq!(fs::read(casino.path("a.svg")).unwrap(), b"old");
}

/// Linux first writes a file without a name. Its temporary name, 8 bytes longer, fails at the end.
#[test]
#[cfg(target_os = "linux")]
fn the_result_is_printed_although_the_plot_fails_at_the_end() {
    let casino = Casino::new();
    let arguments = format!("--games 10 --plot {}", "n".repeat(250));
    let run = casino.run(PROGRAM, &arguments).code(2);
    assert!(run.get_output().stdout.starts_with(b"Strategy:"));
}

#[test]
fn control_characters_in_a_name_reach_neither_the_terminal_nor_the_plot() {
    let (name, escaped) = ("ž\x1b[2J\n\u{9b}<&.c", r"ž\u{1b}[2J\n\u{9b}<&.c");
    let assert_escaped = |text: &str, name: &str| {
        let is_control = |c: char| c.is_control() && c != '\n';
        assert!(
            text.contains(name) && !text.contains(is_control),
            "{text:?}"
        );
    };
    let casino = Casino::new();
    assert_escaped(&casino.failure(&format!("--module {name}")), escaped);
    assert_escaped(&casino.failure(&format!("--plot {name}/a.svg")), escaped);
    for option in ["--", "--strategy ", "--games "] {
        assert_escaped(&casino.failure(&format!("{option}{name}")), escaped);
    }
    // Windows allows no such name.
    if cfg!(windows) || lacks(CC) {
        return;
    }

    casino.write(name, module("", BLIND));
    let play = format!("--games 5 --module {name}");
    for report in [
        "--show 1 --plot a.svg",
        "--mistakes",
        "--compare",
        "--runs 2",
    ] {
        assert_escaped(&casino.text(&format!("{play} {report}")), escaped);
    }
    let svg = fs::read_to_string(casino.path("a.svg")).unwrap();
    assert_escaped(&svg, &escaped.replace("<&", "&lt;&amp;"));
    assert_eq!(casino.json(&format!("{play} --mistakes"))["strategy"], name);

    casino.write(name, "does not \x1b[2J compile");
    assert_escaped(&casino.failure(&play), escaped);
}

#[test]
fn a_wrong_option_is_named() {
    let casino = Casino::new();
    casino.refuses_usage("--games 0", "from 1 to");
    casino.refuses_usage("--strategy psychic", "optimal, equal-spacing, blind");
    casino.refuses_usage("--gmes 5", "--games");
    casino.refuses_usage("--olympiad --seed 5", "cannot be used with");
}

#[test]
fn a_closed_output_ends_it_quietly() {
    let mut command = Command::new(PROGRAM);
    command
        .args(["--show", "1000000"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
