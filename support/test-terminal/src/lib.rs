//! A program on a real pseudo-terminal, for tests that use it as a person would.
//!
//! A full-screen program is watched with [`Terminal::expect`], on the screen that an emulator
//! keeps. One that scrolls is read with [`Terminal::read_until`], byte for byte.
//!
//! ```
//! # #[cfg(unix)] {
//! use std::process::Command;
//! use test_terminal::Terminal;
//!
//! let mut terminal = Terminal::start(Command::new("sh").args(["-c", "read who; echo hi $who"]));
//! terminal.press("there\r");
//! assert_eq!(terminal.expect("hi there"), (0, 1));
//! assert_eq!(terminal.read_until("hi"), "there\r\nhi");
//! assert!(terminal.ending().success());
//! # }
//! ```

pub use portable_pty::ExitStatus;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use std::io::{Read, Write};
use std::process::Command;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};
use std::{env, thread};

/// How long any wait may last before the test fails. It is long enough for a loaded machine.
const TIMEOUT: Duration = Duration::from_secs(120);
/// The escape code that asks for the cursor's position. A Windows console waits for the answer.
const CURSOR_QUERY: &[u8] = b"\x1b[6n";

/// A terminal of 80×24 with a program running on it. Dropping it ends the program.
pub struct Terminal {
    program: Box<dyn Child + Send + Sync>,
    pty: Box<dyn MasterPty + Send>,
    device: Arc<Mutex<Device>>,
    /// The line settings before the program started.
    settings: String,
}

/// The keyboard and the screen.
struct Device {
    keyboard: Box<dyn Write + Send>,
    emulator: vt100::Parser,
    /// The output that [`Terminal::read_until`] has not taken yet.
    unread: Vec<u8>,
}

impl Device {
    fn show(&mut self, bytes: &[u8]) {
        self.emulator.process(bytes);
        self.unread.extend(bytes);
        if end_of(CURSOR_QUERY, bytes).is_some() {
            let (row, column) = self.emulator.screen().cursor_position();
            // A program that has ended needs no answer.
            let _ = write!(self.keyboard, "\x1b[{};{}R", row + 1, column + 1);
        }
    }
}

impl Terminal {
    /// Runs a command, with its arguments, its environment and its folder.
    pub fn start(command: &Command) -> Terminal {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let settings = line_settings(&*pair.master);
        let device = Arc::new(Mutex::new(Device {
            keyboard: pair.master.take_writer().unwrap(),
            emulator: vt100::Parser::default(),
            unread: Vec::new(),
        }));
        let program = pair.slave.spawn_command(for_pty(command)).unwrap();
        let (mut output, shared) = (pair.master.try_clone_reader().unwrap(), device.clone());
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = output.read(&mut bytes) {
                shared.lock().unwrap().show(&bytes[..count]);
            }
        });
        Terminal {
            program,
            pty: pair.master,
            device,
            settings,
        }
    }

    /// The program's process id.
    pub fn id(&self) -> u32 {
        self.program.process_id().unwrap()
    }

    /// The screen as it is now.
    pub fn screen(&self) -> vt100::Screen {
        self.device().emulator.screen().clone()
    }

    /// Waits for a text to appear on the screen, and gives its column and row, from 0.
    #[track_caller]
    pub fn expect(&self, text: &str) -> (usize, usize) {
        let place = wait_for(|| {
            let column = |line: String| Some(line[..line.find(text)?].chars().count());
            let screen = self.screen();
            let mut rows = screen.rows(0, screen.size().1.get()).enumerate();
            rows.find_map(|(row, line)| Some((column(line)?, row)))
        });
        place.unwrap_or_else(|| panic!("no {text:?} in\n{}", self.screen().contents()))
    }

    /// Waits for a text to be written, and takes the output up to its end, escape codes included.
    #[track_caller]
    pub fn read_until(&self, text: &str) -> String {
        let Some(end) = wait_for(|| end_of(text.as_bytes(), &self.device().unread)) else {
            let unread = self.device().unread.escape_ascii().to_string();
            panic!("no {text:?} in {unread}");
        };
        let bytes = self.device().unread.drain(..end).collect();
        String::from_utf8(bytes).unwrap()
    }

    /// Types these keys.
    pub fn press(&self, keys: &str) {
        self.device().keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// Clicks at a column and a row of the screen, from 0.
    pub fn click(&self, (column, row): (usize, usize)) {
        let place = format!("\x1b[<0;{};{}", column + 1, row + 1);
        self.press(&format!("{place}M{place}m"));
    }

    /// Changes the size of the window.
    pub fn resize(&self, cols: u16, rows: u16) {
        let (height, width) = (rows.try_into().unwrap(), cols.try_into().unwrap());
        self.device().emulator.screen_mut().set_size(height, width);
        self.pty
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
    }

    /// Whether the line settings, such as echo, are those from before the program started. They
    /// can be read only on Unix, so elsewhere this is always true.
    pub fn is_as_found(&self) -> bool {
        line_settings(&*self.pty) == self.settings
    }

    /// Waits for the program to end, and checks that it left the terminal as it found it.
    #[track_caller]
    pub fn ending(&mut self) -> ExitStatus {
        let status = wait_for(|| self.program.try_wait().unwrap()).expect("the program ends");
        assert_eq!(line_settings(&*self.pty), self.settings);
        assert!(eventually(|| {
            let screen = self.screen();
            let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
            !(has_mouse || screen.alternate_screen() || screen.hide_cursor())
        }));
        status
    }

    fn device(&self) -> MutexGuard<'_, Device> {
        self.device.lock().unwrap()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.program.try_wait() {
            let _ = self.program.kill().and_then(|()| self.program.wait());
        }
    }
}

/// Whether `holds` becomes true within two minutes.
pub fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    wait_for(|| holds().then_some(())).is_some()
}

fn wait_for<T>(mut poll: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    loop {
        match poll() {
            None if start.elapsed() < TIMEOUT => thread::sleep(Duration::from_millis(10)),
            found => return found,
        }
    }
}

/// Where the first `part` of `bytes` ends.
fn end_of(part: &[u8], bytes: &[u8]) -> Option<usize> {
    (0..=bytes.len()).find(|&end| bytes[..end].ends_with(part))
}

fn for_pty(command: &Command) -> CommandBuilder {
    let mut builder = CommandBuilder::new(command.get_program());
    builder.args(command.get_args());
    let here = env::current_dir().unwrap();
    builder.cwd(command.get_current_dir().unwrap_or(&here));
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => builder.env(name, value),
            None => builder.env_remove(name),
        }
    }
    builder
}

#[cfg(unix)]
fn line_settings(pty: &dyn MasterPty) -> String {
    let it = pty.get_termios().expect("the terminal is open");
    format!(
        "{:?}",
        (
            it.input_flags,
            it.output_flags,
            it.local_flags,
            it.control_chars
        )
    )
}

#[cfg(not(unix))]
fn line_settings(_: &dyn MasterPty) -> String {
    String::new()
}
