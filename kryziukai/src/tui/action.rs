//! What keys and clicks mean.

use super::field::Field;
use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use kryziukai_rules::Cell;
use ratatui::layout::{Position, Rect};

/// What the user asks for. A scene ignores the actions that make no sense in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// An arrow key: the step to the right and the step down, each −1, 0 or 1.
    Step(isize, isize),
    /// Home (−1) or End (1).
    Jump(isize),
    Confirm,
    Cancel,
    Place(Cell),
    /// Sets a field of the new-game form to its previous (−1) or next (1) value.
    Turn(Field, isize),
    Undo,
    Hint,
    /// Pauses two programs or lets them go on; in a replay, plays on from the board.
    PlayOrPause,
    /// Goes to the next mistake of a replay.
    Mistake,
    /// Opens the game that has just ended as a replay.
    Review,
    New,
    Quit,
}

/// The places on the screen that can be clicked. Later ones lie on top.
pub type Targets = Vec<(Rect, Action)>;

impl Action {
    pub fn of(event: &Event, targets: &Targets) -> Option<Action> {
        match event {
            Event::Key(key) => Action::of_key(key),
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
                let position = Position::new(mouse.column, mouse.row);
                let hit = targets.iter().rfind(|(area, _)| area.contains(position));
                hit.map(|&(_, action)| action)
            }
            _ => None,
        }
    }

    fn of_key(key: &KeyEvent) -> Option<Action> {
        if key.modifiers.contains(KeyModifiers::CONTROL) {
            return matches!(key.code, KeyCode::Char('c' | 'd')).then_some(Action::Quit);
        }
        Some(match key.code {
            KeyCode::Left => Action::Step(-1, 0),
            KeyCode::Right => Action::Step(1, 0),
            KeyCode::Up => Action::Step(0, -1),
            KeyCode::Down | KeyCode::Tab => Action::Step(0, 1),
            KeyCode::Home => Action::Jump(-1),
            KeyCode::End => Action::Jump(1),
            KeyCode::Enter | KeyCode::Char(' ') => Action::Confirm,
            KeyCode::Esc => Action::Cancel,
            KeyCode::Backspace | KeyCode::Char('u' | 'U') => Action::Undo,
            KeyCode::Char('h' | 'H') => Action::Hint,
            KeyCode::Char('p' | 'P') => Action::PlayOrPause,
            KeyCode::Char('m' | 'M') => Action::Mistake,
            KeyCode::Char('r' | 'R') => Action::Review,
            KeyCode::Char('n' | 'N') => Action::New,
            KeyCode::Char('q' | 'Q') => Action::Quit,
            _ => return None,
        })
    }
}
