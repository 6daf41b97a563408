//! Stepping through recorded games, while the coach reviews the current one.

use super::action::Action;
use super::background::Background;
use super::game_list::GameList;
use crate::coach;
use kryziukai_arena::record::{self, Record};
use kryziukai_coach::{Analysis, Mistake, Review};
use kryziukai_engine::judge::Budget;
use kryziukai_engine::limits::Limits;
use kryziukai_rules::{Board, Mark};
use std::path::Path;
use std::time::Duration;

/// The most work for the review of a game: about ten seconds.
const REVIEW_NODES: u64 = 20_000_000;

/// The games of a file, and a place in one of them.
pub struct Replay {
    /// At least one.
    games: GameList,
    index: usize,
    shown: ShownGame,
    /// How many moves are shown.
    ply: usize,
    /// What a hint may cost.
    budget: Budget,
    /// The analysis of the current board, if a hint was asked for.
    pub hint: Option<Background<Analysis>>,
}

struct ShownGame {
    record: Record,
    /// The board at its end.
    board: Board,
    /// The mistakes so far, and whether every position is proved.
    review: Background<(Vec<Mistake>, bool)>,
}

impl ShownGame {
    fn new((record, board): (Record, Board)) -> ShownGame {
        let mut review = Review::new(&board, record.opening);
        let review = Background::start(Limits::nodes(REVIEW_NODES), move |limits, publish| {
            let mut coach = coach::new_coach();
            publish((review.mistakes(), review.is_proved()));
            while !review.is_done() && !limits.reached(coach.nodes()) {
                review.step(&mut coach, limits);
                publish((review.mistakes(), review.is_proved()));
            }
        });
        ShownGame {
            record,
            board,
            review,
        }
    }
}

impl Replay {
    pub fn open(path: &Path, budget: Budget) -> anyhow::Result<Replay> {
        let mut games = GameList::new();
        record::read(path, |entry| Ok(games.push(&entry.record)?))?;
        Replay::new(games, budget)
    }

    /// The replay of one game, at its end.
    pub fn of(record: &Record, budget: Budget) -> anyhow::Result<Replay> {
        let mut games = GameList::new();
        games.push(record)?;
        let ply = record.moves.len();
        Ok(Replay {
            ply,
            ..Replay::new(games, budget)?
        })
    }

    fn new(mut games: GameList, budget: Budget) -> anyhow::Result<Replay> {
        let shown = ShownGame::new(games.get(0)?);
        let ply = shown.record.opening.min(shown.record.moves.len());
        Ok(Replay {
            games,
            index: 0,
            shown,
            ply,
            budget,
            hint: None,
        })
    }

    pub fn record(&self) -> &Record {
        &self.shown.record
    }

    /// The number of the current game, from 1, and how many there are.
    pub fn place(&self) -> (usize, usize) {
        (self.index + 1, self.games.len())
    }

    /// The current board.
    pub fn board(&self) -> Board {
        let mut board = self.shown.board.clone();
        (self.ply..board.moves().len()).for_each(|_| _ = board.undo());
        board
    }

    pub fn is_at_end(&self) -> bool {
        self.ply == self.record().moves.len()
    }

    /// The game's mistakes so far, and whether it is proved that there are no others.
    pub fn mistakes(&self) -> (Vec<Mistake>, bool) {
        self.shown.review.latest().unwrap_or_default()
    }

    pub fn is_reviewing(&self) -> bool {
        self.shown.review.is_running()
    }

    /// The time that a side had thought up to the current move.
    pub fn clock(&self, mark: Mark) -> Duration {
        let times = (self.record().opening..self.ply).zip(&self.record().times_ms);
        let own = times.filter(|(ply, _)| ply % 2 == mark.index());
        Duration::try_from_secs_f64(own.map(|(_, millis)| millis / 1e3).sum()).unwrap_or_default()
    }

    pub fn act(&mut self, action: Action) -> anyhow::Result<()> {
        match action {
            Action::Step(0, down) => self.show_game(self.index.saturating_add_signed(down))?,
            Action::Step(right, _) => self.step(right),
            Action::Jump(right) => self.step(right * isize::MAX),
            Action::Confirm => self.step(1),
            Action::Undo => self.step(-1),
            Action::Mistake => self.show_next_mistake(),
            Action::Hint => self.ask_for_hint(),
            _ => {}
        }
        Ok(())
    }

    fn show_game(&mut self, index: usize) -> anyhow::Result<()> {
        if index != self.index && index < self.games.len() {
            self.shown = ShownGame::new(self.games.get(index)?);
            self.index = index;
        }
        self.show_move(self.record().opening);
        Ok(())
    }

    fn step(&mut self, by: isize) {
        self.show_move(self.ply.saturating_add_signed(by));
    }

    /// Goes to the next mistake, or after the last to the first.
    fn show_next_mistake(&mut self) {
        let (mistakes, _) = self.mistakes();
        let next = mistakes.iter().find(|mistake| mistake.number > self.ply);
        if let Some(mistake) = next.or(mistakes.first()) {
            self.show_move(mistake.number);
        }
    }

    fn show_move(&mut self, ply: usize) {
        self.ply = ply.min(self.record().moves.len());
        self.hint = None;
    }

    fn ask_for_hint(&mut self) {
        let board = self.board();
        if self.hint.is_none() && board.outcome().is_none() {
            self.hint = Some(Background::start(
                self.budget.start(),
                move |limits, publish| {
                    publish(Analysis::run(&board, &mut coach::new_coach(), limits));
                },
            ));
        }
    }
}
