//! A player on a thread of its own.

use kryziukai_arena::players::{Answer, PlayerConfig, PlayerError, Spec, Stop};
use kryziukai_rules::Board;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

type Reply = Result<Answer, PlayerError>;

enum Request {
    Move(Board, Stop, Sender<Reply>),
    Finish(Board),
    Quit,
}

/// Dropping it waits until the player's program is gone, so drop its [`PendingMove`] first.
pub struct PlayerThread {
    requests: Sender<Request>,
    thread: Option<JoinHandle<()>>,
}

/// A move that was asked for. Dropping it cancels the request.
pub struct PendingMove {
    stop: Stop,
    reply: Receiver<Reply>,
}

impl PlayerThread {
    pub fn new(spec: Spec, config: PlayerConfig) -> PlayerThread {
        let (requests, inbox) = mpsc::channel();
        let thread = Some(thread::spawn(move || serve(&spec, &config, inbox)));
        PlayerThread { requests, thread }
    }

    /// Asks for a move in a game that is not over.
    pub fn ask(&self, board: &Board) -> PendingMove {
        let stop = Stop::default();
        let (sender, reply) = mpsc::channel();
        self.send(Request::Move(board.clone(), stop.clone(), sender));
        PendingMove { stop, reply }
    }

    /// Tells the player how the game ended.
    pub fn finish(&self, board: &Board) {
        self.send(Request::Finish(board.clone()));
    }

    fn send(&self, request: Request) {
        // The thread lives until it is told to quit.
        let _ = self.requests.send(request);
    }
}

fn serve(spec: &Spec, config: &PlayerConfig, inbox: Receiver<Request>) {
    let mut player = spec.create(config.clone());
    for request in inbox {
        match request {
            Request::Move(board, stop, reply) => _ = reply.send(player.answer(&board, &stop)),
            Request::Finish(board) => {
                if let Err(exit) = player.finish(&board, &Stop::default()) {
                    config.log.push(&format!("{spec} {exit}"));
                }
            }
            Request::Quit => return,
        }
    }
}

impl Drop for PlayerThread {
    fn drop(&mut self) {
        self.send(Request::Quit);
        self.thread.take().map(JoinHandle::join);
    }
}

impl PendingMove {
    /// The reply, if it is ready.
    pub fn reply(&self) -> Option<Reply> {
        self.reply.try_recv().ok()
    }
}

impl Drop for PendingMove {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}
