//! Counts, records and shows each game when it ends, and decides when a match is over.
//!
//! A match that may end early counts its games in the order of their numbers. A game that ends out
//! of turn waits for the earlier ones, and is dropped if the match ends before it. So the match
//! stops after the same game at any concurrency.

use super::GameEnding;
use super::game::{NoGame, PlayedGame};
use super::plan::{Match, Tournament};
use super::schedule::Schedule;
use super::standings::CrossTable;
use super::summary::Summary;
use super::tally::Tally;
use crate::json;
use crate::record::Recorder;
use crate::signals::Signals;
use anyhow::ensure;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::Write;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

pub struct Scoreboard<'a> {
    tournament: &'a Tournament,
    matches: &'a [Match<'a>],
    schedule: &'a Mutex<Schedule>,
    /// One for each match.
    tallies: Vec<Tally>,
    /// For each match, whether it takes no more games.
    is_over: Vec<bool>,
    /// The games that have ended out of turn, by their match and their number.
    waiting: BTreeMap<(usize, u64), PlayedGame>,
    /// For each player, why it does not compile or start, if it does not.
    errors: Vec<Option<String>>,
    recorder: Option<Recorder>,
    out: &'a mut dyn Write,
    bar: ProgressBar,
    signals: Signals,
}

impl<'a> Scoreboard<'a> {
    pub fn new(
        matches: &'a [Match<'a>],
        schedule: &'a Mutex<Schedule>,
        recorder: Option<Recorder>,
        out: &'a mut dyn Write,
    ) -> anyhow::Result<Scoreboard<'a>> {
        let tournament = matches[0].tournament;
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len}  {msg}  {elapsed}")?;
        let games = tournament.games.saturating_mul(matches.len() as u64);
        Ok(Scoreboard {
            tournament,
            matches,
            schedule,
            tallies: matches.iter().map(|_| Tally::default()).collect(),
            is_over: vec![false; matches.len()],
            waiting: BTreeMap::new(),
            errors: vec![None; tournament.players.len()],
            recorder,
            out,
            bar: ProgressBar::new(games).with_style(style),
            signals: Signals::catch()?,
        })
    }

    /// Compiles the source files, so that no compiler slows down a game.
    pub fn compile_players(&mut self) -> anyhow::Result<()> {
        for (player, spec) in self.tournament.players.iter().enumerate() {
            self.bar.set_message(format!("preparing {spec}"));
            let compiled = spec.compile(&self.signals.stop_flag());
            self.signals.check()?;
            if let Err(error) = compiled {
                self.withdraw(NoGame { player, error })?;
            }
        }
        self.bar.set_message("");
        Ok(())
    }

    /// Takes the games as they end, until every match is over.
    pub fn follow(&mut self, endings: &Receiver<GameEnding>) -> anyhow::Result<()> {
        while self.is_over.contains(&false) {
            self.signals.check()?;
            match endings.recv_timeout(Duration::from_millis(50)) {
                Ok(Ok(played)) => self.receive(played)?,
                Ok(Err(error)) => self.withdraw(error.downcast()?)?,
                Err(RecvTimeoutError::Timeout) => self.bar.tick(),
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        Ok(())
    }

    /// Prints the result, and makes sure of the record. `ending` tells how play has ended.
    pub fn conclude(mut self, ending: anyhow::Result<()>) -> anyhow::Result<()> {
        // After an interruption, the games that were waiting for earlier ones count too.
        let waiting = std::mem::take(&mut self.waiting);
        let counted = waiting.values().try_for_each(|played| self.count(played));
        self.bar.finish_and_clear();
        let synced = self.recorder.as_ref().map_or(Ok(()), Recorder::sync);
        let as_json = self.tournament.json;
        let printed = match (self.matches, &self.tallies[..]) {
            (_, tallies) if tallies.iter().all(|tally| tally.games() == 0) => Ok(()),
            ([plan], [tally]) => print(&Summary::new(plan, tally), as_json, self.out),
            (matches, tallies) => {
                let table = CrossTable::new(matches, tallies, &self.errors);
                print(&table, as_json, self.out)
            }
        };
        synced.and(ending).and(counted).and(printed)
    }

    /// Ends the matches of a player that cannot play. Fails if no two players are left.
    fn withdraw(&mut self, NoGame { player, error }: NoGame) -> anyhow::Result<()> {
        if self.errors[player].is_some() {
            return Ok(());
        }
        self.errors[player] = Some(error.to_string());
        let players = self.tournament.players.iter().zip(&self.errors);
        let complaints =
            Vec::from_iter(players.filter_map(|(spec, error)| {
                Some(format!("player \"{spec}\" {}", error.as_ref()?))
            }));
        let players_left = self.errors.len() - complaints.len();
        ensure!(players_left >= 2, complaints.join("; "));
        let name = &self.tournament.players[player];
        self.bar.println(format!("{name} {error}"));
        for (index, plan) in self.matches.iter().enumerate() {
            if plan.indices.contains(&player) {
                self.end_match(index);
                // All the others must have the same opponents, so its games so far do not count.
                self.tallies[index] = Tally::default();
            }
        }
        Ok(())
    }

    fn receive(&mut self, played: PlayedGame) -> anyhow::Result<()> {
        let index = played.match_index;
        if self.is_over[index] {
            return Ok(());
        }
        if self.tournament.max_repeats.is_none() {
            return self.count(&played);
        }
        self.waiting.insert((index, played.number), played);
        while let Some(next) = self.waiting.remove(&(index, self.tallies[index].games())) {
            self.count(&next)?;
        }
        Ok(())
    }

    fn count(&mut self, played: &PlayedGame) -> anyhow::Result<()> {
        let index = played.match_index;
        let plan = &self.matches[index];
        let tally = &mut self.tallies[index];
        tally.add(played);
        if plan.is_over(tally) {
            self.end_match(index);
        }
        if let Some(recorder) = &mut self.recorder {
            recorder.append(&played.record(plan))?;
        }
        self.show(played)
    }

    fn end_match(&mut self, index: usize) {
        if !self.is_over[index] {
            self.is_over[index] = true;
            self.waiting.retain(|&(of_match, _), _| of_match != index);
            let mut schedule = self.schedule.lock().expect("no thread panics");
            schedule.cancel(index);
            let unplayed = self.tournament.games - self.tallies[index].games();
            self.bar.dec_length(unplayed);
        }
    }

    fn show(&mut self, played: &PlayedGame) -> anyhow::Result<()> {
        let plan = &self.matches[played.match_index];
        let tally = &self.tallies[played.match_index];
        let (heading, progress) = if self.matches.len() == 1 {
            let score = format!("+{} ={} -{}", tally.wins, tally.draws, tally.losses);
            (String::new(), score)
        } else {
            let [a, b] = plan.players();
            let rounds = self.tournament.games.div_ceil(2);
            let round = format!("round {} of {rounds}", played.number / 2 + 1);
            (format!("{}, A: {a}, B: {b}\n", plan.game), round)
        };
        if let Some((side, foul)) = &played.foul {
            let number = played.number + 1;
            let line = format!("{heading}Game {number}: {side:?} {foul}");
            self.bar.println(line);
        }
        self.bar.set_message(progress);
        self.bar.inc(1);
        if self.tournament.show {
            let print = || writeln!(self.out, "{heading}{played}");
            self.bar.suspend(print)?;
        }
        Ok(())
    }
}

fn print(
    result: &(impl Display + Serialize),
    as_json: bool,
    out: &mut dyn Write,
) -> anyhow::Result<()> {
    let text = if as_json {
        json::to_line(result)?
    } else {
        result.to_string()
    };
    Ok(writeln!(out, "{text}")?)
}
