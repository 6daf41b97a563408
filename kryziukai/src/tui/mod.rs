//! The full-screen board in a terminal.
//!
//! The loop draws the state and turns each key or click into an action on it. Players think on
//! threads of their own, so nothing in the loop ever waits for them.

mod action;
mod app;
mod background;
mod evaluation;
mod field;
mod game_list;
mod live;
mod player_slot;
mod player_thread;
mod replay;
mod setup;
mod terminal;
mod view;

pub use app::{App, Scene, UnfinishedGame};
pub use live::LiveGame;
pub use player_slot::PlayerSlot;
pub use replay::Replay;

use action::Action;
use kryziukai_arena::players::Orphans;
use kryziukai_arena::signals::Signals;
use std::time::Duration;
use terminal::Screen;

/// The longest time between two frames.
const TICK: Duration = Duration::from_millis(50);

/// Shows the app until the person quits. Afterwards `on_unsaved` gets the last game that could not
/// be saved because it had not ended, if there is one.
pub fn run(app: App, on_unsaved: impl FnOnce(&UnfinishedGame)) -> anyhow::Result<()> {
    let signals = Signals::catch()?;
    let _orphans = Orphans::adopt();
    // Declared after `_orphans`, so that the players are dropped first.
    let mut app = app;
    app.compile(&signals)?;
    let ending = show(&mut app, &signals).and(app.save(true));
    if let Some(game) = &app.unsaved {
        on_unsaved(game);
    }
    ending
}

fn show(app: &mut App, signals: &Signals) -> anyhow::Result<()> {
    let mut screen = Screen::open()?;
    loop {
        signals.check()?;
        app.advance()?;
        let targets = screen.draw(|frame| view::draw(frame, app))?;
        let event = screen.event(TICK)?;
        match event.and_then(|event| Action::of(&event, &targets)) {
            Some(Action::Quit) => return Ok(()),
            Some(action) => app.act(action)?,
            None => {}
        }
    }
}
