//! The program on a real pseudo-terminal, whose screen an emulator keeps.

use crate::support::{PROGRAM, eventually};
use pty_process::Size;
use pty_process::blocking::{Command, Pty};
use std::io::{Read, Write};
use std::process::{self, Child, ExitStatus};
use std::sync::{Arc, Mutex};
use std::thread;

/// A terminal of 80×24 with the program running on it.
pub struct Terminal {
    pub child: Child,
    pty: Arc<Pty>,
    emulator: Arc<Mutex<vt100::Parser>>,
    /// The line settings before the program started.
    settings: Vec<u8>,
}

impl Terminal {
    pub fn start(arguments: &[&str]) -> Terminal {
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(Size::new(24, 80)).unwrap();
        let settings = line_settings(&pty);
        let child = Command::new(PROGRAM).args(arguments).spawn(pts).unwrap();
        let (pty, emulator) = (
            Arc::new(pty),
            Arc::new(Mutex::new(vt100::Parser::default())),
        );
        let (source, sink) = (pty.clone(), emulator.clone());
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = (&*source).read(&mut bytes) {
                sink.lock().unwrap().process(&bytes[..count]);
            }
        });
        Terminal {
            child,
            pty,
            emulator,
            settings,
        }
    }

    fn screen(&self) -> vt100::Screen {
        self.emulator.lock().unwrap().screen().clone()
    }

    /// Waits for a text to appear, and gives its column and row.
    #[track_caller]
    pub fn expect(&self, text: &str) -> (usize, usize) {
        let mut place = None;
        eventually(|| {
            let column = |line: String| Some(line[..line.find(text)?].chars().count());
            let screen = self.screen();
            let mut rows = screen.rows(0, screen.size().1.get()).enumerate();
            place = rows.find_map(|(row, line)| Some((column(line)?, row)));
            place.is_some()
        });
        place.unwrap_or_else(|| panic!("no {text:?} in\n{}", self.screen().contents()))
    }

    pub fn press(&self, keys: &str) {
        (&*self.pty).write_all(keys.as_bytes()).unwrap();
    }

    /// Clicks at a column and a row of the screen, from 0.
    pub fn click(&self, (column, row): (usize, usize)) {
        let place = format!("\x1b[<0;{};{}", column + 1, row + 1);
        self.press(&format!("{place}M{place}m"));
    }

    pub fn resize(&self, columns: u16, rows: u16) {
        self.emulator
            .lock()
            .unwrap()
            .screen_mut()
            .set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        self.pty.resize(Size::new(rows, columns)).unwrap();
    }

    /// Waits for the program to end, and checks that it left the terminal as it found it.
    #[track_caller]
    pub fn ending(&mut self) -> ExitStatus {
        assert!(eventually(|| self.child.try_wait().unwrap().is_some()));
        assert_eq!(line_settings(&self.pty), self.settings);
        assert!(eventually(|| {
            let screen = self.screen();
            let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
            !(has_mouse || screen.alternate_screen() || screen.hide_cursor())
        }));
        self.child.wait().unwrap()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

fn line_settings(pty: &Pty) -> Vec<u8> {
    let terminal = std::os::fd::AsFd::as_fd(pty).try_clone_to_owned().unwrap();
    let output = process::Command::new("stty")
        .arg("-g")
        .stdin(terminal)
        .output()
        .unwrap();
    assert!(output.status.success());
    output.stdout
}
