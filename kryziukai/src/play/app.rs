//! Which scene is on the screen, and who gets an action.

use super::action::Action;
use super::replay::Replay;
use super::setup::{Seat, Setup};
use super::table::Table;

/// A live game, or a recorded one.
pub enum Scene {
    Table(Box<Table>),
    Replay(Replay),
}

/// All that the visualiser shows.
pub struct App {
    pub scene: Scene,
    /// The new-game form, while it lies over the table.
    pub setup: Option<Setup>,
    /// Whom the form offers. It remembers the programs that the command line named.
    choices: Vec<Seat>,
}

impl App {
    pub fn new(scene: Scene) -> App {
        let choices = match &scene {
            Scene::Table(table) => Seat::choices(&table.seats),
            Scene::Replay(_) => Vec::new(),
        };
        App {
            scene,
            setup: None,
            choices,
        }
    }

    /// Takes in what the players have done since the last frame.
    pub fn advance(&mut self) {
        if let Scene::Table(table) = &mut self.scene {
            table.advance();
        }
    }

    pub fn act(&mut self, action: Action) {
        let table = match &mut self.scene {
            Scene::Table(table) => table,
            Scene::Replay(replay) => return replay.act(action),
        };
        match (&mut self.setup, action) {
            (None, Action::New) => {
                self.setup = Some(Setup::new(table.board.game(), table.seats.clone()))
            }
            (None, _) => table.act(action),
            (Some(_), Action::Cancel) => self.setup = None,
            (Some(setup), Action::Confirm) => match table.successor(setup) {
                Ok(next) => (**table, self.setup) = (next, None),
                Err(error) => setup.complaint = Some(error.to_string()),
            },
            (Some(setup), _) => setup.act(action, &self.choices),
        }
    }
}
