//! `--mistakes` leads with the idea that a module lacks, and its advice is enough for 100 points.

use zga::c_source;

use crate::casino::{lacks, module, Casino, CC};

const FIRST_TRY: &str = include_str!("../../examples/first_try.c");

/// A module that has followed the first advice. It remembers the game, finds the neighbours of `x`
/// and the `n` free ranks between them, and lets `choice` set `rank`.
fn remembering(globals: &str, choice: &str) -> String {
    let body = format!(
        "static double numbers[10];
        static int ranks[10];
        double low = 0, high = 1;
        int low_rank = 0, high_rank = 10, rank;
        for (int i = 1; i < turn; i++) {{
            if (low < numbers[i] && numbers[i] < x) low = numbers[i], low_rank = ranks[i];
            if (x < numbers[i] && numbers[i] < high) high = numbers[i], high_rank = ranks[i];
        }}
        int n = high_rank - low_rank - 1;
        if (n < 1) rank = 1; else {{ {choice} }}
        numbers[turn] = x;
        return ranks[turn] = rank;"
    );
    module(globals, &body)
}

const NEAREST_FREE_RANK: &str = "rank = 1 + (int)(9 * x);
    if (rank <= low_rank) rank = low_rank + 1;
    if (rank >= high_rank) rank = high_rank - 1;";

/// A module that gives each free rank an equal part of the gap, except where `switches` has an entry.
fn switching(switches: &str) -> String {
    remembering(
        &format!("static const double at[10][10] = {{ {{0}}, {switches} }};"),
        "double position = (x - low) / (high - low);
        rank = low_rank + 1;
        for (int k = 1; k < n; k++) rank += position > (at[n][k] ? at[n][k] : (double)k / n);",
    )
}

/// What follows the score.
fn advice(source: &str) -> String {
    let text =
        Casino::with("zga.c", source).text("--seed 1 --games 100000 --mistakes --module zga.c");
    text.split_once("\n\n").unwrap().1.to_owned()
}

#[track_caller]
fn assert_leads_with(advice: &str, idea: &str) {
    assert!(
        advice.starts_with(&format!("Your module{idea}")),
        "{advice}"
    );
    assert_eq!(advice.matches("Your module").count(), 1, "{advice}");
    let (before, _) = advice.split_once("docs/zgadywanka.md").unwrap();
    assert!(!before.contains("you switch"), "{advice}");
}

/// The optimum's switches that `advice` lists, as initialisers of a C array.
fn listed_switches(advice: &str) -> String {
    let word_after = |text: &str, words| {
        let (_, rest) = text.split_once(words).unwrap();
        rest.split([' ', ';']).next().unwrap().to_owned()
    };
    let initialiser = |item: &str| {
        let (n, k) = (word_after(item, ""), word_after(item, "from free rank "));
        format!("[{n}][{k}] = {},", word_after(item, "optimum switches at "))
    };
    advice.split(". with ").skip(1).map(initialiser).collect()
}

#[test]
fn the_advice_alone_takes_the_first_try_to_full_marks() {
    if lacks(CC) {
        return;
    }
    let first = advice(FIRST_TRY);
    assert_leads_with(&first, " ignores its earlier answers");
    assert!(first.contains("These are its free ranks"), "{first}");
    assert!(first.contains("not free; the best answer"), "{first}");

    let second = advice(&remembering("", NEAREST_FREE_RANK));
    assert_leads_with(&second, " does not choose by where x lies");

    let mut latest = advice(&switching(""));
    assert_leads_with(&latest, " divides a gap equally");

    // Of the 36 thresholds, 4 are halves and already right. The advice lists ten at a time.
    let mut switches = String::new();
    for _ in 0..4 {
        switches += &listed_switches(&latest);
        latest = advice(&switching(&switches));
    }
    let on_flaws: Vec<_> = latest
        .lines()
        .filter(|it| !it.starts_with("Luck"))
        .collect();
    assert!(
        matches!(on_flaws[..], [line] if line.starts_with("Nothing to change")),
        "{latest}"
    );

    let casino = Casino::with("zga.c", &switching(&switches));
    assert_eq!(casino.json("--olympiad --module zga.c")["score"], 100);
    let report = casino.json("--seed 1 --games 100000 --mistakes --module zga.c");
    assert!(report["flaws"][1].is_object(), "JSON keeps the tiny flaws");
}

/// `source` with `x` rounded to so many decimal `places` before the module looks at it.
fn rounding(source: &str, places: u32) -> String {
    let start = source.rfind("kolejna_liczba(double x)").unwrap();
    let rounded = format!("{{ x = (long long)(x * 1e{places} + 0.5) / 1e{places};");
    source[..start].to_owned() + &source[start..].replacen('{', &rounded, 1)
}

/// The optimal module without these statements of its `nowa_rozgrywka`.
fn not_resetting(statements: &str) -> String {
    assert!(c_source().contains(statements));
    c_source().replace(statements, "")
}

/// Modules with one usual mistake each, and the words with which their advice must begin.
pub fn usual_mistakes() -> Vec<(String, &'static str)> {
    let answering = |answer| switching("").replace("return ranks[turn] = rank", answer);
    let next_unused = module(
        "static int used[10];",
        "int rank = 1 + (int)(9 * x);
        while (used[rank] == game) rank = rank % 9 + 1;
        used[rank] = game;
        return rank;",
    );
    let nearest_unused = module(
        "#include <math.h>\nstatic int used[10];",
        "int best = 0;
        for (int r = 1; r <= 9; r++)
            if (used[r] != game && (!best || fabs(r - 0.5 - 9 * x) < fabs(best - 0.5 - 9 * x)))
                best = r;
        used[best] = game;
        return best;",
    );
    let monte_carlo = remembering(
        "",
        "int counts[9] = {0}, best = 0;
        for (int trial = 0; trial < 10; trial++) {
            int below = 0;
            for (int i = 1; i < n; i++) below += low + (high - low) * rand() / RAND_MAX < x;
            if (++counts[below] > counts[best]) best = below;
        }
        rank = low_rank + 1 + best;",
    );
    let rarely_lowest =
        "rank = low_rank + 1 + (game % 500 ? (int)(n * (x - low) / (high - low)) : 0);";
    let the_list = "    placed[1] = placed[last];\n    last = 1;\n";
    let everything = format!("{the_list}    lost = 0;\n");
    vec![
        (module("", "return 1;"), " always answers 1"),
        (
            module("", "return 9 - (int)(9 * x);"),
            " counts from the largest",
        ),
        (
            answering("return 10 - (ranks[turn] = rank)"),
            " counts from the largest",
        ),
        (
            answering("return (ranks[turn] = rank) - 1"),
            " counts from 0",
        ),
        (not_resetting(&everything), " remembers the previous game"),
        (not_resetting(the_list), " remembers the previous game"),
        (
            not_resetting("    lost = 0;\n"),
            " remembers the previous game",
        ),
        (
            module("", "return 1 + rand() % 9;"),
            " ignores its earlier answers",
        ),
        (next_unused, " does not keep its answers in order"),
        (nearest_unused, " does not keep its answers in order"),
        (rounding(&c_source(), 3), " loses precision"),
        (rounding(&switching(""), 2), " loses precision"),
        (
            remembering("", "rank = low_rank + (n + 1) / 2;"),
            " does not choose by where x lies",
        ),
        (monte_carlo, "'s answers are noisy"),
        (rounding(&switching(""), 3), " divides a gap equally"),
        (remembering("", rarely_lowest), " divides a gap equally"),
        (switching("[3][1] = 0.2"), " has the right method"),
        (
            rounding(&c_source().replace("0.27272", "0.37272"), 4),
            " has the right method",
        ),
    ]
}

#[test]
fn other_usual_mistakes_get_their_own_idea() {
    if lacks(CC) {
        return;
    }
    for (source, idea) in usual_mistakes() {
        let casino = Casino::with("zga.c", &source);
        let [text, _] = casino.outputs("--seed 1 --games 5000 --mistakes --module zga.c");
        assert_leads_with(text.split_once("\n\n").unwrap().1, idea);
    }
}

#[test]
fn the_optimum_on_rounded_numbers_hears_only_of_precision() {
    if lacks(CC) {
        return;
    }
    for places in [4, 6] {
        let casino = Casino::with("zga.c", &rounding(&c_source(), places));
        let text = casino.text("--olympiad --mistakes --module zga.c");
        assert!(
            text.contains("Score:    100\n\nYour module loses precision"),
            "{text}"
        );
    }
}

#[test]
fn near_ties_do_not_hide_the_thresholds_of_a_module_that_rounds() {
    if lacks(CC) {
        return;
    }
    let casino = Casino::with("zga.c", &rounding(&switching(""), 3));
    let [json, _] = casino.outputs("--seed 1 --games 100000 --mistakes --json --module zga.c");
    let report: serde_json::Value = serde_json::from_str(&json).unwrap();
    let flaws = report["flaws"].as_array().unwrap();
    assert!(flaws.iter().all(|flaw| flaw["kind"] != "no_thresholds"));
    let moved: Vec<_> = flaws.iter().filter(|it| it["kind"] == "moved").collect();
    assert!(moved.len() >= 32, "{report}");
    for flaw in moved {
        let free_ranks = flaw["free_ranks"].as_f64().unwrap();
        let observed = flaw["observed"].as_f64().unwrap();
        let equal_part = (observed * free_ranks).round() / free_ranks;
        assert!((observed - equal_part).abs() < 0.003, "{flaw}");
    }
}
