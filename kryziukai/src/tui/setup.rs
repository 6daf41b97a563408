//! The form for a new game.

use super::action::Action;
use super::field::Field;
use super::player_slot::PlayerSlot;
use kryziukai_rules::{BadGame, Cell, Game};

/// The form as it is filled in so far.
#[derive(Debug)]
pub struct Setup {
    width: usize,
    height: usize,
    k: usize,
    pub players: [PlayerSlot; 2],
    pub focus: Field,
    /// Why the game could not be started.
    pub error: Option<String>,
}

impl Setup {
    pub fn new(game: Game, players: [PlayerSlot; 2]) -> Setup {
        let width = game.width();
        let height = game.height();
        let k = game.k();
        Setup {
            width,
            height,
            k,
            players,
            focus: Field::Width,
            error: None,
        }
    }

    pub fn game(&self) -> Result<Game, BadGame> {
        Game::new(self.width, self.height, self.k)
    }

    /// A field's label and its value.
    pub fn entry(&self, field: Field) -> (&'static str, String) {
        match field {
            Field::Width => ("Width", self.width.to_string()),
            Field::Height => ("Height", self.height.to_string()),
            Field::K => ("In a row", self.k.to_string()),
            Field::X => ("Player x", self.players[0].name().into()),
            Field::O => ("Player o", self.players[1].name().into()),
        }
    }

    pub fn act(&mut self, action: Action, choices: &[PlayerSlot]) {
        match action {
            Action::Step(0, down) => self.focus = cycled(&Field::ALL, &self.focus, down),
            Action::Step(right, _) => self.turn(self.focus, right, choices),
            Action::Turn(field, by) => self.turn(field, by, choices),
            _ => {}
        }
    }

    fn turn(&mut self, field: Field, by: isize, choices: &[PlayerSlot]) {
        let turned =
            |number: usize, least| number.saturating_add_signed(by).clamp(least, Cell::SIDE);
        match field {
            Field::Width => self.width = turned(self.width, *Game::SIDES.start()),
            Field::Height => self.height = turned(self.height, *Game::SIDES.start()),
            Field::K => self.k = turned(self.k, 1),
            Field::X => self.players[0] = cycled(choices, &self.players[0], by),
            Field::O => self.players[1] = cycled(choices, &self.players[1], by),
        }
        if matches!(field, Field::Width | Field::Height) {
            self.k = self.k.min(self.width.max(self.height));
        }
        self.focus = field;
        self.error = None;
    }
}

/// The item that is `by` places after `current`. The first item follows the last.
fn cycled<T: Clone + PartialEq>(items: &[T], current: &T, by: isize) -> T {
    let index = items.iter().position(|item| item == current).unwrap_or(0);
    items[(index as isize + by).rem_euclid(items.len() as isize) as usize].clone()
}
