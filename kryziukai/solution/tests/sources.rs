//! What the documentation promises about the source files.

const SOLUTION: &str = include_str!("../kryziukai.rs");

#[test]
fn the_solution_is_short() {
    assert!(SOLUTION.lines().count() <= 500);
}

#[test]
fn make_dist_finds_one_line_with_the_time_limit() {
    let lines: Vec<_> = SOLUTION
        .lines()
        .filter(|line| line.contains("const TIME_MS"))
        .collect();
    assert_eq!(lines, ["const TIME_MS: u64 = 1000;"]);
}
