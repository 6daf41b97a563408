//! The page's Rust side. It takes requests in JSON, and answers them from the engine and the coach.
//!
//! An analysis or a review is answered in slices. Each reply holds what is known so far, and the
//! request `more` goes on from there, so the page interrupts one by asking for something else.
//! `page/engine/protocol.ts` has the same messages as TypeScript types.
//!
//! ```
//! let mut service = kryziukai_web::Service::default();
//! let reply = service.reply(r#"{"kind":"move","game":"3,3,3","moves":"1,1 2,1 2,2","player":"medium","seed":1}"#);
//! assert!(reply.contains(r#""cell":"3,3""#));
//! ```

mod catalogue;
mod coaching;
#[cfg(target_family = "wasm")]
mod exports;
mod opponent;
mod position;
mod records;

use anyhow::Context;
use coaching::{Job, Task};
use kryziukai_coach::{Analysis, Review};
use opponent::{MoveRequest, Opponents};
use position::Position;
use records::WriteRequest;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Request {
    Position {
        #[serde(flatten)]
        position: Position,
        #[serde(default)]
        forfeited: bool,
    },
    Catalogue,
    Move(MoveRequest),
    Analyse(Position),
    Review {
        #[serde(flatten)]
        position: Position,
        opening: usize,
    },
    More,
    Read {
        text: String,
    },
    Write(WriteRequest),
}

#[derive(Serialize)]
struct Reply {
    answer: Value,
    /// Whether `more` would add nothing.
    done: bool,
}

/// Answers requests, and keeps the engine's proofs and the coach's tables between them.
#[derive(Debug, Default)]
pub struct Service {
    opponents: Opponents,
    job: Option<Job>,
}

impl Service {
    /// The reply to one request: `{"answer": …, "done": …}`, or `{"error": …}` with the cause.
    pub fn reply(&mut self, request: &str) -> String {
        match self.answer(request) {
            Ok(reply) => json!(reply),
            Err(error) => json!({ "error": error.to_string() }),
        }
        .to_string()
    }

    fn answer(&mut self, request: &str) -> anyhow::Result<Reply> {
        let answer = match serde_json::from_str(request)? {
            Request::Position {
                position,
                forfeited,
            } => position::describe(&position.board()?, forfeited),
            Request::Catalogue => json!(catalogue::listings()),
            Request::Move(request) => self.opponents.choose(&request)?,
            Request::Read { text } => records::read(&text),
            Request::Write(request) => records::write(request)?,
            Request::Analyse(position) => {
                return Ok(self.begin(Task::Analysis(Analysis::new(&position.board()?).into())));
            }
            Request::Review { position, opening } => {
                return Ok(self.begin(Task::Review(Review::new(&position.board()?, opening))));
            }
            Request::More => {
                return Ok(self.job.as_mut().context("nothing was begun")?.run_slice());
            }
        };
        Ok(Reply { answer, done: true })
    }

    fn begin(&mut self, task: Task) -> Reply {
        let job = Job::new(task, self.job.take());
        self.job.insert(job).run_slice()
    }
}
