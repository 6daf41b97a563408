//! What there is to show, in the same form for a live game and for a recorded one.

use super::Button;
use crate::tui::action::Action;
use crate::tui::evaluation::in_words;
use crate::tui::live::LiveGame;
use crate::tui::replay::Replay;
use kryziukai_arena::players::PlayerError;
use kryziukai_coach::Mistake;
use kryziukai_coach::ruling;
use kryziukai_coach::spelled;
use kryziukai_rules::{Board, Cell, CellSet, Mark, Outcome};
use safe_output::escape;
use std::time::Duration;

const LOOKING: &str = "Looking for a hint…";

const HINT: Button = ("h", "Hint", Some(Action::Hint));
const UNDO: Button = ("u", "Undo", Some(Action::Undo));
const NEW: Button = ("n", "New game", Some(Action::New));
const QUIT: Button = ("q", "Quit", Some(Action::Quit));
const PLAYING: &[Button] = &[
    ("←↑↓→", "Select", None),
    ("Enter", "Move", Some(Action::Confirm)),
    HINT,
    UNDO,
    NEW,
    QUIT,
];
const WATCHING: &[Button] = &[
    ("p", "Pause or go on", Some(Action::PlayOrPause)),
    UNDO,
    NEW,
    QUIT,
];
const ENDED: &[Button] = &[("r", "Review", Some(Action::Review)), UNDO, NEW, QUIT];
const REPLAYING: &[Button] = &[
    ("←", "Back", Some(Action::Step(-1, 0))),
    ("→", "Forward", Some(Action::Step(1, 0))),
    ("End", "Result", Some(Action::Jump(1))),
    ("↑", "Previous game", Some(Action::Step(0, -1))),
    ("↓", "Next game", Some(Action::Step(0, 1))),
    QUIT,
];
const REVIEW_BUTTONS: &[Button] = &[
    ("m", "Mistake", Some(Action::Mistake)),
    HINT,
    ("p", "Play on", Some(Action::PlayOrPause)),
];

/// The contents of one frame. Control characters in its text are escaped.
pub struct ViewModel {
    pub board: Board,
    pub cursor: Option<Cell>,
    pub hint: Option<Cell>,
    /// The stones that were mistakes.
    pub mistakes: CellSet,
    /// The names and the clocks of x and o.
    pub players: [(String, Duration); 2],
    pub to_move: Option<Mark>,
    pub status: String,
    pub comment: String,
    pub messages: Vec<String>,
    /// The bottom line's buttons, and those below the messages.
    pub buttons: &'static [Button],
    pub side_buttons: Vec<Button>,
}

impl ViewModel {
    pub fn of_live(live: &LiveGame) -> ViewModel {
        let board = &live.board;
        let mover = live.board.to_move();
        let player = |mark: Mark| (escape(live.players[mark.index()].name()), live.clock(mark));
        let status = match (&live.error, live.hint) {
            (Some(PlayerError::Foul(_)), _) => forfeit(mover),
            (Some(_), _) => format!("{mover} cannot be started"),
            _ if !live.is_running() => status(board),
            (_, Some(hint)) => format!("{}; hint: {hint}", status(board)),
            _ if live.is_thinking() && live.is_human_turn() => LOOKING.into(),
            _ if live.is_thinking() => format!("{mover} is thinking…"),
            _ if live.is_paused => format!("Paused; {}", status(board)),
            _ => status(board),
        };
        ViewModel {
            board: board.clone(),
            cursor: (live.is_running() && !live.has_no_human()).then_some(live.cursor),
            hint: live.hint,
            mistakes: CellSet::EMPTY,
            players: [Mark::X, Mark::O].map(player),
            to_move: live.is_running().then_some(mover),
            status,
            comment: live
                .evaluation
                .as_ref()
                .map(ToString::to_string)
                .unwrap_or_default(),
            messages: live.config.log.lines().iter().cloned().collect(),
            buttons: match (live.is_running(), live.has_no_human()) {
                (false, _) => ENDED,
                (true, true) => WATCHING,
                (true, false) => PLAYING,
            },
            side_buttons: Vec::new(),
        }
    }

    pub fn of_replay(replay: &Replay) -> ViewModel {
        let board = replay.board();
        let record = replay.record();
        let (number, count) = replay.place();
        let mover = board.to_move();
        let foul = record.forfeit.as_ref().filter(|_| replay.is_at_end());
        let foul = foul.map(|foul| format!("{mover} {foul}"));
        let player = |(mark, name): (Mark, &String)| (escape(name), replay.clock(mark));
        let (mistakes, is_proved) = replay.mistakes();
        let notes = foul.iter().chain(&record.notes).map(escape);
        let mut messages = review_messages(replay, &mistakes, is_proved, board.moves().len());
        messages.extend(notes);
        let analysis = replay.hint.as_ref().and_then(|hint| hint.latest());
        let line = analysis.as_ref().map(|a| a.line()).unwrap_or_default();
        let hint = line.first().copied();
        messages.extend(
            analysis.map(|a| format!("Hint: {}; {}", in_words(mover, a.worth()), spelled(line))),
        );
        ViewModel {
            cursor: None,
            hint,
            mistakes: mistakes.iter().map(|mistake| mistake.cell).collect(),
            players: [(Mark::X, &record.x), (Mark::O, &record.o)].map(player),
            to_move: (!replay.is_at_end()).then_some(mover),
            status: if foul.is_some() {
                forfeit(mover)
            } else if let Some(hint) = hint {
                format!("{}; hint: {hint}", status(&board))
            } else if replay.hint.as_ref().is_some_and(|hint| hint.is_running()) {
                LOOKING.into()
            } else if replay.is_at_end() && board.outcome().is_none() {
                ruling::BLOCKED.into()
            } else {
                status(&board)
            },
            comment: format!(
                "Game {number} of {count}, move {} of {}",
                board.moves().len(),
                record.moves.len()
            ),
            messages,
            buttons: REPLAYING,
            side_buttons: REVIEW_BUTTONS.to_vec(),
            board,
        }
    }
}

fn status(board: &Board) -> String {
    match board.outcome() {
        Some(Outcome::Won(mark)) => format!("{mark} wins"),
        Some(Outcome::Drawn) => "A draw".into(),
        None => format!("{} to move", board.to_move()),
    }
}

fn forfeit(loser: Mark) -> String {
    format!("{} wins: {loser} forfeits", !loser)
}

/// What the coach has to say in a replay, the most important last.
fn review_messages(
    replay: &Replay,
    mistakes: &[Mistake],
    is_proved: bool,
    ply: usize,
) -> Vec<String> {
    let current = mistakes.iter().find(|mistake| mistake.number == ply);
    let mut lines = match current {
        Some(mistake) => vec![format!("{} at {}: {mistake}", mistake.mark, mistake.cell)],
        None => Vec::from_iter(
            mistakes
                .iter()
                .map(|mistake| format!("{}: {mistake}", mistake.mark)),
        ),
    };
    lines.extend(current.and_then(Mistake::refutation_text));
    lines.extend(match (replay.is_reviewing(), is_proved) {
        (true, _) => Some("Looking for mistakes…".into()),
        (false, true) => mistakes
            .is_empty()
            .then(|| "No mistakes: that is proved".into()),
        (false, false) => Some("Not every position was proved".into()),
    });
    lines
}
