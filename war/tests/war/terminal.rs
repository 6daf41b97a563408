//! The program on a real pseudo-terminal.

use std::fs::File;
use std::io::{BufReader, Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ExitStatus};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use rustix::fs::{Mode, OFlags};
use rustix::process::{self, Pid, Signal, WaitOptions};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, LocalModes, Winsize};

use crate::program::war;
use crate::{DRAWN_DECK, WON_DECK};

const PROMPT: &str = "k: stop";
const PATIENCE: Duration = Duration::from_secs(120);
const USUAL: LocalModes = LocalModes::ICANON.union(LocalModes::ECHO);

struct Terminal {
    program: Child,
    keyboard: File,
    screen: Receiver<u8>,
    device: File,
}

/// The user's end and the program's end.
fn open_pty() -> (File, File) {
    let master =
        pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
    pty::grantpt(&master)
        .and_then(|()| pty::unlockpt(&master))
        .unwrap();
    termios::tcsetwinsize(
        &master,
        Winsize {
            ws_row: 24,
            ws_col: 80,
            ws_xpixel: 0,
            ws_ypixel: 0,
        },
    )
    .unwrap();
    let name = pty::ptsname(&master, []).unwrap();
    let device = rustix::fs::open(
        name,
        OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC,
        Mode::empty(),
    );
    (master.into(), device.unwrap().into())
}

impl Terminal {
    fn start(arguments: &[&str], no_color: &str) -> Self {
        let (keyboard, device) = open_pty();
        let stream = || device.try_clone().unwrap();
        let mut command = war(arguments);
        command.env("TERM", "xterm").env("NO_COLOR", no_color);
        let program = command
            .stdin(stream())
            .stdout(stream())
            .stderr(stream())
            .spawn()
            .unwrap();

        let (sender, screen) = mpsc::channel();
        let shown = BufReader::new(keyboard.try_clone().unwrap()).bytes();
        thread::spawn(move || {
            shown
                .map_while(Result::ok)
                .try_for_each(|byte| sender.send(byte))
        });
        Self {
            program,
            keyboard,
            screen,
            device,
        }
    }

    /// A game that is waiting for its first key.
    fn playing(deck: &str) -> Self {
        let terminal = Self::start(&["--deck", deck], "1");
        terminal.read_until(PROMPT);
        assert!(!terminal.is_as_usual());
        terminal
    }

    fn read_until(&self, text: &str) -> String {
        let mut shown = Vec::new();
        while !shown.ends_with(text.as_bytes()) {
            let byte = self.screen.recv_timeout(PATIENCE);
            shown.push(byte.unwrap_or_else(|_| panic!("no {text:?} in {}", shown.escape_ascii())));
        }
        String::from_utf8(shown).unwrap()
    }

    fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    fn signal(&self, signal: Signal) {
        process::kill_process(Pid::from_child(&self.program), signal).unwrap();
    }

    fn is_as_usual(&self) -> bool {
        termios::tcgetattr(&self.device)
            .unwrap()
            .local_modes
            .contains(USUAL)
    }

    /// Waits for the program to end, and holds it to have put the terminal back.
    fn finish(mut self) -> ExitStatus {
        let status = self.program.wait().unwrap();
        assert!(self.is_as_usual());
        status
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.program.kill().and_then(|()| self.program.wait());
    }
}

#[test]
fn keys_act_at_once_in_either_case_and_others_are_ignored() {
    let mut terminal = Terminal::playing(WON_DECK);
    terminal.press("n");
    assert!(
        terminal
            .read_until(PROMPT)
            .contains("player 1 lays A♠ 9♣ K♣")
    );
    terminal.press("z \r\x1b[AN");
    let second_step = terminal.read_until(PROMPT);
    assert!(second_step.contains("Step 2") && !second_step.contains('z'));
    terminal.press("K");
    terminal.read_until("Result: stopped after 2 steps");
    assert!(terminal.finish().success());
}

#[test]
fn the_last_step_is_not_followed_by_a_wait() {
    let mut terminal = Terminal::playing(DRAWN_DECK);
    terminal.press("n");
    assert!(!terminal.read_until("Result: draw").contains(PROMPT));
    assert!(terminal.finish().success());
}

#[test]
fn ctrl_d_stops_the_game() {
    let mut terminal = Terminal::playing(WON_DECK);
    terminal.press("\x04");
    terminal.read_until("Result: stopped");
    assert!(terminal.finish().success());
}

#[test]
fn cards_are_in_colour_unless_no_color_is_set() {
    let first_screen =
        |no_color| Terminal::start(&["--deck", WON_DECK], no_color).read_until(PROMPT);
    assert!(first_screen("").contains("\x1b[31m\x1b[107mA♥\x1b[0m"));
    let plain = first_screen("1");
    assert!(plain.contains("A♥") && !plain.contains('\x1b'));
}

#[test]
fn a_signal_leaves_the_terminal_as_it_was() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let terminal = Terminal::playing(WON_DECK);
        terminal.signal(signal);
        assert_eq!(terminal.finish().signal(), Some(signal.as_raw()));
    }
}

#[test]
fn a_bad_deck_leaves_the_terminal_as_it_was() {
    assert_eq!(
        Terminal::start(&["--deck", "AS"], "").finish().code(),
        Some(2)
    );
}

#[test]
fn a_suspended_game_gives_the_terminal_back_and_takes_it_again() {
    let mut terminal = Terminal::playing(WON_DECK);
    terminal.signal(Signal::TSTP);
    process::waitpid(
        Some(Pid::from_child(&terminal.program)),
        WaitOptions::UNTRACED,
    )
    .unwrap();
    assert!(terminal.is_as_usual());
    terminal.signal(Signal::CONT);
    terminal.read_until(PROMPT);
    assert!(!terminal.is_as_usual());
    terminal.press("n");
    terminal.read_until("Step 1");
}

#[test]
fn a_survey_shows_its_progress_and_reports_on_ctrl_c() {
    let terminal = Terminal::start(&["--games", "1e12", "--threads", "1"], "");
    terminal.read_until("of 1,000,000,000,000 games");
    terminal.signal(Signal::INT);
    let report = terminal.read_until("Every heap is whole again.");
    assert!(report.contains("Interrupted") && report.contains("player 1 wins"));
    assert_eq!(terminal.finish().code(), Some(130));
}
