//! Which scene is on the screen, and who gets an action.

use super::action::Action;
use super::live::LiveGame;
use super::replay::Replay;
use super::seat::Seat;
use super::setup::Setup;
use anyhow::Context;
use kryziukai_arena::players::{Spec, Terms};
use kryziukai_arena::record::{Record, Recorder};
use kryziukai_coach::spelled;
use kryziukai_engine::rules::Board;

/// A live game, or a recorded one.
pub enum Scene {
    Live(Box<LiveGame>),
    Replay(Box<Replay>),
}

/// All that the visualiser shows.
pub struct App {
    pub scene: Scene,
    /// The scene from which this one was entered, and to which Esc goes back.
    pub behind: Option<Scene>,
    /// The new-game form, while it lies over the game.
    pub setup: Option<Setup>,
    /// Whom the form offers. It remembers the programs that the command line named.
    choices: Vec<Seat>,
    terms: Terms,
    recorder: Option<Recorder>,
    saved: u64,
    /// The last game that was left before its end, and so could not be saved.
    pub unsaved: Option<Board>,
}

impl App {
    /// Each game that ends goes to the recorder.
    pub fn new(scene: Scene, terms: Terms, recorder: Option<Recorder>) -> App {
        let choices = match &scene {
            Scene::Live(live) => Seat::choices(&live.seats),
            Scene::Replay(_) => Seat::choices(&[]),
        };
        App {
            scene,
            behind: None,
            setup: None,
            choices,
            terms,
            recorder,
            saved: 0,
            unsaved: None,
        }
    }

    /// Takes in what the players have done since the last frame.
    pub fn advance(&mut self) -> anyhow::Result<()> {
        if let Scene::Live(live) = &mut self.scene {
            live.advance();
        }
        self.save(false)
    }

    pub fn act(&mut self, action: Action) -> anyhow::Result<()> {
        match (&mut self.scene, &mut self.setup, action) {
            (_, Some(_), Action::Cancel) => self.setup = None,
            (_, None, Action::Cancel) => self.go_back()?,
            (Scene::Live(live), Some(setup), Action::Confirm) => match live.successor(setup) {
                Ok(next) => {
                    self.save(true)?;
                    (self.scene, self.setup) = (Scene::Live(Box::new(next)), None);
                }
                Err(error) => setup.complaint = Some(error.to_string()),
            },
            (_, Some(setup), _) => setup.act(action, &self.choices),
            (Scene::Live(live), None, Action::New) => {
                self.setup = Some(Setup::new(live.board.game(), live.seats.clone()));
            }
            (Scene::Live(live), None, Action::Review) if !live.goes_on() => {
                if let Some(record) = live.record() {
                    let replay = Replay::of(&record, self.terms.budget)?;
                    self.enter(Scene::Replay(Box::new(replay)));
                }
            }
            (Scene::Live(live), None, _) => live.act(action),
            (Scene::Replay(replay), None, Action::PlayOrPause | Action::Place(_)) => {
                let board = replay.board();
                self.play_on(board, action)?;
            }
            (Scene::Replay(replay), None, _) => replay.act(action)?,
        }
        self.save(false)
    }

    /// Saves the live game if it has ended. One that `is_left` may also end as a blocked draw.
    pub fn save(&mut self, is_left: bool) -> anyhow::Result<()> {
        let (Scene::Live(live), Some(recorder)) = (&mut self.scene, &mut self.recorder) else {
            return Ok(());
        };
        if live.is_saved || live.goes_on() && !is_left {
            return Ok(());
        }
        live.is_saved = true;
        let Some(record) = live.record() else {
            self.unsaved = Some(live.board.clone());
            return Ok(());
        };
        self.saved += 1;
        let moves = || {
            format!(
                "the game {} is not saved",
                spelled(live.board.moves().to_vec())
            )
        };
        recorder
            .append(&Record {
                game: self.saved,
                ..record
            })
            .with_context(moves)
    }

    /// Lets the person take the side to move against the engine. A click is their first move.
    fn play_on(&mut self, board: Board, action: Action) -> anyhow::Result<()> {
        let is_taken = matches!(action, Action::Place(cell) if !board.free().contains(cell));
        if board.outcome().is_none() && !is_taken {
            let mut seats = [Seat::Human, Seat::Program(Spec::engine())];
            seats.rotate_left(board.to_move().index());
            let mut live = LiveGame::new(board, seats, self.terms.clone())?;
            live.act(action);
            self.enter(Scene::Live(Box::new(live)));
        }
        Ok(())
    }

    fn enter(&mut self, scene: Scene) {
        self.behind = Some(std::mem::replace(&mut self.scene, scene));
    }

    fn go_back(&mut self) -> anyhow::Result<()> {
        if let Some(scene) = self.behind.take() {
            self.save(true)?;
            self.scene = scene;
        }
        Ok(())
    }
}
