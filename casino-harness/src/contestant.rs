//! A player in a contest: a built-in strategy or a user's module.

use std::fmt;

use anyhow::Result;

use crate::console::{Progress, is_interrupted};
use crate::module::Module;
use crate::series::Series;
use crate::{Contest, Game, Seed, Strategy, Tally};

/// A built-in strategy plays this many games between updates of the progress bar and checks for Ctrl-C.
const GAMES_PER_STEP: u64 = 1 << 14;

/// A built-in strategy, which `--strategy` can name.
pub struct Entry {
    pub(crate) name: &'static str,
    pub(crate) chance: f64,
    player: Box<dyn Fn(Seed) -> Box<dyn Strategy> + Sync>,
}

impl Entry {
    /// A strategy that wins a game with the exact probability `chance`. `player` makes a new
    /// instance of it for the contest with a given seed.
    pub fn new(
        name: &'static str,
        chance: f64,
        player: impl Fn(Seed) -> Box<dyn Strategy> + Sync + 'static,
    ) -> Self {
        Self {
            name,
            chance,
            player: Box::new(player),
        }
    }

    pub(crate) fn player(&self, seed: Seed) -> Box<dyn Strategy> {
        (self.player)(seed)
    }
}

/// A built-in strategy or a module. It displays as its name, with control characters escaped.
#[derive(Clone, Copy)]
pub enum Contestant<'a> {
    BuiltIn(&'a Entry),
    Module(&'a Module),
}

impl<'a> Contestant<'a> {
    /// The name exactly as it was given, for JSON.
    pub fn name(self) -> &'a str {
        match self {
            Self::BuiltIn(entry) => entry.name,
            Self::Module(module) => module.name(),
        }
    }

    /// Plays `series` from a fresh start, and passes every game to `each`. Ctrl-C ends it early.
    pub fn play(
        self,
        series: Series,
        progress: &Progress,
        mut each: impl FnMut(&Game) -> Result<()>,
    ) -> Result<()> {
        let mut player = match self {
            _ if is_interrupted() => return Ok(()),
            Self::Module(module) => {
                return module.play(series, progress, Some(&mut each)).map(drop);
            }
            Self::BuiltIn(entry) => entry.player(series.source.seed()),
        };
        series.play(&mut *player, |index, game| {
            each(game)?;
            if !(index + 1).is_multiple_of(GAMES_PER_STEP) {
                return Ok(true);
            }
            progress.add(GAMES_PER_STEP);
            Ok(!is_interrupted())
        })?;
        progress.add(series.games % GAMES_PER_STEP);
        Ok(())
    }

    /// Plays the first game of `seed` from a fresh start. It is `None` after Ctrl-C.
    pub fn first_game(self, seed: Seed) -> Result<Option<Game>> {
        match self {
            Self::Module(module) => module.first_game(seed),
            Self::BuiltIn(entry) => {
                let contest = Contest { games: 1, seed };
                Ok(contest.games(&mut *entry.player(seed)).next())
            }
        }
    }

    /// Like [`Contestant::play`], but only counts the wins, which is quicker for a module.
    pub fn tally(self, series: Series, progress: &Progress) -> Result<Tally> {
        if let Self::Module(module) = self {
            return module.play(series, progress, None);
        }
        let mut tally = Tally::default();
        self.play(series, progress, |game| {
            tally.record(game.is_won());
            Ok(())
        })?;
        Ok(tally)
    }
}

impl fmt::Display for Contestant<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&safe_output::escape(self.name()))
    }
}
