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

#[test]
fn the_tutorial_quotes_the_real_code() {
    let sources = [
        SOLUTION,
        include_str!("../steps/step1.rs"),
        include_str!("../steps/step2.rs"),
        include_str!("../steps/step3.rs"),
        include_str!("../steps/step4.rs"),
        include_str!("../steps/step5.rs"),
    ];
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let code = words(&sources.concat());
    let blocks: Vec<_> = include_str!("../../../docs/tutorial.md")
        .split("```rust")
        .skip(1)
        .collect();
    assert!(!blocks.is_empty());
    for block in blocks {
        let quoted = block.split("```").next().unwrap();
        assert!(code.contains(&words(quoted)), "not in any source:{quoted}");
    }
}
