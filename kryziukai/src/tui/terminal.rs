//! Switching the terminal to full-screen mode and back.

use anyhow::{Context, ensure};
use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::{DefaultTerminal, Frame, Terminal};
use std::io::{self, IsTerminal};
use std::mem::ManuallyDrop;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{panic, thread};

/// The full screen. Dropping it restores the terminal, and so does a panic.
pub struct Screen {
    /// Its own `drop` only shows the cursor, and panics if the terminal has been closed.
    terminal: ManuallyDrop<DefaultTerminal>,
    events: Receiver<io::Result<Event>>,
}

impl Screen {
    pub fn open() -> anyhow::Result<Screen> {
        ensure!(
            io::stdin().is_terminal() && io::stdout().is_terminal(),
            "play needs a terminal for its input and output"
        );
        let (sender, events) = mpsc::sync_channel(0);
        let terminal = ManuallyDrop::new(Terminal::new(CrosstermBackend::new(io::stdout()))?);
        let screen = Screen { terminal, events };
        restore_before_panics();
        terminal::enable_raw_mode().context("cannot set up the terminal")?;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        // Reading never returns from a terminal that has been closed, so it has its own thread.
        thread::spawn(move || while sender.send(event::read()).is_ok() {});
        Ok(screen)
    }

    /// Draws a frame at the terminal's current size, and passes on what `paint` returns.
    pub fn draw<T: Default>(&mut self, paint: impl FnOnce(&mut Frame) -> T) -> io::Result<T> {
        let mut result = T::default();
        self.terminal.draw(|frame| result = paint(frame))?;
        Ok(result)
    }

    /// The next event, if one comes in this time.
    pub fn event(&self, timeout: Duration) -> io::Result<Option<Event>> {
        let event = self.events.recv_timeout(timeout).ok().transpose()?;
        // Windows reports a key once more when it is let go.
        Ok(event.filter(|event| !event.is_key_release()))
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        if !thread::panicking() {
            restore();
        }
    }
}

/// Lets the message of a panic on this thread appear on the ordinary screen.
fn restore_before_panics() {
    let owner = thread::current().id();
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |details| {
        if thread::current().id() == owner {
            restore();
        }
        report(details);
    }));
}

fn restore() {
    // These fail only on a terminal that is gone.
    let _ = execute!(
        io::stdout(),
        DisableMouseCapture,
        LeaveAlternateScreen,
        cursor::Show
    );
    let _ = terminal::disable_raw_mode();
}
