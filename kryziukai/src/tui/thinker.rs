//! A player on a thread of its own.

use kryziukai_arena::players::{Answer, LINGERED, Spec, Stop, Terms, Trouble};
use kryziukai_engine::rules::Board;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

type Reply = Result<Answer, Trouble>;

enum Request {
    Move(Board, Stop, Sender<Reply>),
    Leave(Board),
    Quit,
}

/// Dropping it waits until the player's program is gone, so drop its [`Thought`] first.
pub struct Thinker {
    requests: Sender<Request>,
    thread: Option<JoinHandle<()>>,
}

/// A move that is being thought about. Dropping it stops the thinking.
pub struct Thought {
    stop: Stop,
    reply: Receiver<Reply>,
}

impl Thinker {
    pub fn new(spec: Spec, terms: Terms) -> Thinker {
        let (requests, inbox) = mpsc::channel();
        let thread = Some(thread::spawn(move || serve(&spec, &terms, inbox)));
        Thinker { requests, thread }
    }

    /// Asks for a move in a game that is not over.
    pub fn ask(&self, board: &Board) -> Thought {
        let (stop, (sender, reply)) = (Stop::default(), mpsc::channel());
        self.send(Request::Move(board.clone(), stop.clone(), sender));
        Thought { stop, reply }
    }

    /// Shows the end of the game.
    pub fn dismiss(&self, board: &Board) {
        self.send(Request::Leave(board.clone()));
    }

    fn send(&self, request: Request) {
        // The thread lives until it is told to quit.
        let _ = self.requests.send(request);
    }
}

fn serve(spec: &Spec, terms: &Terms, inbox: Receiver<Request>) {
    let mut player = spec.seat(terms.clone());
    for request in inbox {
        match request {
            Request::Move(board, stop, reply) => _ = reply.send(player.answer(&board, &stop)),
            Request::Leave(board) => {
                if !player.leave(&board) {
                    terms.log.push(&format!("{spec} {LINGERED}"));
                }
            }
            Request::Quit => return,
        }
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.send(Request::Quit);
        self.thread.take().map(JoinHandle::join);
    }
}

impl Thought {
    /// The reply, if it is ready.
    pub fn reply(&self) -> Option<Reply> {
        self.reply.try_recv().ok()
    }
}

impl Drop for Thought {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}
