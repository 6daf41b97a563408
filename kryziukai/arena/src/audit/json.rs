//! The result of an audit as JSON. `docs/coach.md` describes the keys.

use super::game::AuditGame;
use super::level::Placement;
use super::plan::AuditPlan;
use super::ranking::ranks;
use super::report::{BoardReport, ProgramReport, Verdict};
use super::search::{Findings, SearchResult};
use crate::players::{Foul, Level};
use kryziukai_coach::json::MistakeJson;
use kryziukai_coach::record::coordinates;
use kryziukai_coach::{Mistake, game_value, value_name};
use kryziukai_rules::Game;
use serde::Serialize;

#[derive(Serialize)]
struct ClassJson<'a> {
    programs: Vec<RankedJson<'a>>,
}

#[derive(Serialize)]
struct RankedJson<'a> {
    rank: Option<usize>,
    #[serde(flatten)]
    program: ProgramJson<'a>,
}

#[derive(Serialize)]
struct ProgramJson<'a> {
    player: &'a str,
    protocol: Vec<&'static str>,
    /// For each name in `protocol`, what to do about it.
    advice: Vec<String>,
    /// The worst board, with the verdict, the reason and the level of the whole audit.
    #[serde(flatten)]
    summary: BoardJson,
    beaten: Option<Vec<String>>,
    boards: Vec<BoardJson>,
}

#[derive(Serialize)]
struct BoardJson {
    verdict: Verdict,
    reason: String,
    game: String,
    value: &'static str,
    games: u64,
    repeated_itself: bool,
    walked_moves: [Option<usize>; 2],
    #[serde(flatten)]
    level: LevelJson,
    #[serde(flatten)]
    flaw: Option<FlawJson>,
}

#[derive(Serialize)]
struct LevelJson {
    level: Level,
    level_confirmed: bool,
    next_opponent: Option<String>,
    lost_to_next: Option<FlawJson>,
}

#[derive(Serialize)]
struct FlawJson {
    side: String,
    moves: Vec<[usize; 2]>,
    input: Vec<String>,
    foul: Option<String>,
    mistake: Option<MistakeJson>,
}

/// One program's report, or `programs` for a class.
pub fn to_line(plan: &AuditPlan, reports: &[ProgramReport]) -> serde_json::Result<String> {
    if !plan.is_class {
        return crate::json::to_line(&ProgramJson::new(&reports[0]));
    }
    let programs = reports.iter().map(ProgramJson::new).zip(ranks(reports));
    let programs = programs
        .map(|(program, rank)| RankedJson { rank, program })
        .collect();
    crate::json::to_line(&ClassJson { programs })
}

impl<'a> ProgramJson<'a> {
    fn new(report: &ProgramReport<'a>) -> ProgramJson<'a> {
        let unplayed = BoardReport {
            game: report.plan.games[0],
            placement: Placement::default(),
            search: SearchResult {
                findings: Findings {
                    walked_moves: [Some(0); 2],
                    ..Findings::default()
                },
                ..SearchResult::default()
            },
        };
        let board_json = |board| BoardJson::new(board, report.plan);
        let worst = board_json(report.worst_board().unwrap_or(&unplayed));
        let weakest = report.weakest_board();
        let example = report.protocol.example.as_ref();
        ProgramJson {
            player: report.player.name(),
            protocol: report.protocol.names(),
            advice: report
                .protocol
                .faults
                .iter()
                .map(ToString::to_string)
                .collect(),
            summary: BoardJson {
                verdict: report.verdict(),
                reason: report.reason(),
                level: LevelJson::new(weakest.unwrap_or(&unplayed)),
                flaw: worst.flaw.or(example.map(|game| FlawJson::new(game, None))),
                ..worst
            },
            beaten: report
                .beaten()
                .map(|games| games.iter().map(Game::to_string).collect()),
            boards: report.boards.iter().map(board_json).collect(),
        }
    }
}

impl BoardJson {
    fn new(board: &BoardReport, plan: &AuditPlan) -> BoardJson {
        let findings = &board.search.findings;
        let mistake = board.search.mistake.as_ref();
        BoardJson {
            verdict: board.verdict(),
            reason: board.reason(plan),
            game: board.game.to_string(),
            value: game_value(board.game).map_or("unknown", value_name),
            games: board.game_count(),
            repeated_itself: findings.inconsistency.is_none(),
            walked_moves: findings.walked_moves,
            level: LevelJson::new(board),
            flaw: board.flaw().map(|flaw| FlawJson::new(flaw, mistake)),
        }
    }
}

impl LevelJson {
    fn new(board: &BoardReport) -> LevelJson {
        let lost_game = board.placement.lost_to_next();
        LevelJson {
            level: board.level(),
            level_confirmed: board.is_level_confirmed(),
            next_opponent: board.level().next().map(Level::opponent_name),
            lost_to_next: lost_game.map(|game| FlawJson::new(game, None)),
        }
    }
}

impl FlawJson {
    fn new(flaw: &AuditGame, mistake: Option<&Mistake>) -> FlawJson {
        FlawJson {
            side: flaw.side.to_string(),
            moves: flaw
                .board
                .moves()
                .iter()
                .copied()
                .map(coordinates)
                .collect(),
            input: flaw.input(),
            foul: flaw.foul.as_ref().map(Foul::to_string),
            mistake: mistake.map(|mistake| MistakeJson::new(1, mistake)),
        }
    }
}
