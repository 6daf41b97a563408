//! `solve --estimate`.

use super::SolveArgs;
use indicatif::{HumanCount, HumanDuration};
use kryziukai_arena::signals::Signals;
use kryziukai_prove::certificate::value_name;
use kryziukai_prove::estimate::{Estimate, Size, estimate};
use kryziukai_rules::Board;
use serde_json::json;
use std::time::Duration;

const DEFAULT_TIME: Duration = Duration::from_secs(60);

/// Samples, and tells what it found. Told to end, it gives the estimate so far.
pub fn report(args: &SolveArgs, board: &Board) -> anyhow::Result<String> {
    let resources = args.resources(&Signals::catch()?, Some(DEFAULT_TIME));
    let estimate = estimate(board, &resources);
    Ok(if args.json {
        as_json(estimate)
    } else {
        as_text(board, estimate)
    })
}

fn as_json(estimate: Estimate) -> String {
    let (value, range, tree) = match estimate.size {
        Size::Solved(value, nodes) => (Some(value), Some((nodes as f64, 1.0)), None),
        Size::Sampled {
            nodes,
            spread,
            tree,
        } => (None, Some((nodes, spread)), Some(tree.round())),
        Size::Unknown => (None, None, None),
    };
    json!({
        "value": value_name(value),
        "nodes": range.map(|(nodes, _)| nodes.round()),
        "nodes_low": range.map(|(nodes, spread)| (nodes / spread).round()),
        "nodes_high": range.map(|(nodes, spread)| (nodes * spread).round()),
        "tree_nodes": tree,
        "seconds": range.map(|(nodes, _)| nodes / estimate.nodes_per_second),
        "nodes_per_second": estimate.nodes_per_second.round(),
        "dives": estimate.dives,
    })
    .to_string()
}

fn as_text(board: &Board, estimate: Estimate) -> String {
    let rate = estimate.nodes_per_second;
    let dives = estimate.dives;
    match estimate.size {
        Size::Solved(value, nodes) => format!(
            "Value: {} for {}\nNodes: {nodes}, so few that it was solved",
            value_name(Some(value)),
            board.to_move()
        ),
        Size::Sampled { nodes, spread, .. } => {
            let low = nodes / spread;
            let high = nodes * spread;
            let [time, least, most] = [nodes, low, high].map(|nodes| time_in_words(nodes / rate));
            let rate = HumanCount(rate as u64);
            format!(
                "If it is a draw, by {dives} dives:\n\
                 Nodes: about {nodes:.1e}, likely {low:.1e} to {high:.1e}\n\
                 Time: about {time}, likely {least} to {most}, at {rate} nodes a second"
            )
        }
        Size::Unknown => {
            "No estimate: sampling found no defence, and a win cannot be sampled".into()
        }
    }
}

fn time_in_words(seconds: f64) -> String {
    const YEAR: f64 = 365.25 * 24.0 * 3600.0;
    match seconds / YEAR {
        years if years >= 1000.0 => format!("{years:.0e} years"),
        _ => HumanDuration(Duration::from_secs_f64(seconds.max(1.0))).to_string(),
    }
}
