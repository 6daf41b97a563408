//! Which scene is on the screen, and who gets an action.

use super::action::Action;
use super::live::LiveGame;
use super::player_slot::PlayerSlot;
use super::replay::Replay;
use super::setup::Setup;
use anyhow::{Context, anyhow};
use kryziukai_arena::players::{PlayerConfig, Spec};
use kryziukai_arena::record::{Record, Recorder};
use kryziukai_arena::signals::Signals;
use kryziukai_coach::spelled;
use kryziukai_rules::Board;

/// A live game, or a recorded one.
pub enum Scene {
    Live(Box<LiveGame>),
    Replay(Box<Replay>),
}

/// All that the visualiser shows.
pub struct App {
    pub scene: Scene,
    /// The scene from which this one was entered, and to which Esc goes back.
    pub previous: Option<Scene>,
    /// The new-game form, while it lies over the game.
    pub setup: Option<Setup>,
    /// The players that the form offers, including the programs named on the command line.
    choices: Vec<PlayerSlot>,
    config: PlayerConfig,
    recorder: Option<Recorder>,
    /// The number of games that have been saved.
    saved: u64,
    /// The last game that was left before its end, and so could not be saved.
    pub unsaved: Option<UnfinishedGame>,
}

/// What it takes to go on with a game.
pub struct UnfinishedGame {
    pub board: Board,
    pub players: [PlayerSlot; 2],
}

impl App {
    /// Each game that ends goes to the recorder.
    pub fn new(scene: Scene, config: PlayerConfig, recorder: Option<Recorder>) -> App {
        let choices = match &scene {
            Scene::Live(live) => PlayerSlot::choices(&live.players),
            Scene::Replay(_) => PlayerSlot::choices(&[]),
        };
        App {
            scene,
            previous: None,
            setup: None,
            choices,
            config,
            recorder,
            saved: 0,
            unsaved: None,
        }
    }

    /// Compiles the players that are source files.
    pub fn compile(&self, signals: &Signals) -> anyhow::Result<()> {
        for spec in self.choices.iter().filter_map(PlayerSlot::program) {
            let compiled = spec.compile(&signals.stop_flag());
            signals.check()?;
            compiled.map_err(|error| anyhow!("player \"{spec}\" {error}"))?;
        }
        Ok(())
    }

    /// Applies what the players have done since the last frame.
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
            (Scene::Live(live), Some(setup), Action::Confirm) => match live.next_game(setup) {
                Ok(next) => {
                    self.save(true)?;
                    self.scene = Scene::Live(Box::new(next));
                    self.setup = None;
                }
                Err(error) => setup.error = Some(error.to_string()),
            },
            (_, Some(setup), _) => setup.act(action, &self.choices),
            (Scene::Live(live), None, Action::New) => {
                self.setup = Some(Setup::new(live.board.game(), live.players.clone()));
            }
            (Scene::Live(live), None, Action::Review) if !live.is_running() => {
                if let Some(record) = live.record() {
                    let replay = Replay::of(&record, self.config.budget)?;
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

    /// Saves the live game if it has ended. If the user `is_leaving`, a game in which every line
    /// is blocked counts as a draw.
    pub fn save(&mut self, is_leaving: bool) -> anyhow::Result<()> {
        let (Scene::Live(live), Some(recorder)) = (&mut self.scene, &mut self.recorder) else {
            return Ok(());
        };
        if live.is_saved || live.is_running() && !is_leaving {
            return Ok(());
        }
        live.is_saved = true;
        let Some(record) = live.record() else {
            if !live.board.moves().is_empty() {
                self.unsaved = Some(UnfinishedGame {
                    board: live.board.clone(),
                    players: live.players.clone(),
                });
            }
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
            .and_then(|()| recorder.sync())
            .with_context(moves)
    }

    /// Lets the person take the side to move against the engine. A click is their first move.
    fn play_on(&mut self, board: Board, action: Action) -> anyhow::Result<()> {
        let is_taken = matches!(action, Action::Place(cell) if !board.free().contains(cell));
        if board.outcome().is_none() && !is_taken {
            let mut players = [PlayerSlot::Human, PlayerSlot::Program(Spec::engine())];
            players.rotate_left(board.to_move().index());
            let mut live = LiveGame::new(board, players, self.config.clone())?;
            live.act(action);
            self.enter(Scene::Live(Box::new(live)));
        }
        Ok(())
    }

    fn enter(&mut self, scene: Scene) {
        self.previous = Some(std::mem::replace(&mut self.scene, scene));
    }

    fn go_back(&mut self) -> anyhow::Result<()> {
        if let Some(scene) = self.previous.take() {
            self.save(true)?;
            self.scene = scene;
        }
        Ok(())
    }
}
