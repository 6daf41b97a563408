//! The second trials, which look for the cause of a foul.

use super::dialect::Dialect;
use super::examiner::{Examiner, Result};
use super::runner::{Ending, Reaction, TrialResult};
use super::trial::Trial;
use crate::audit::plan::is_small;
use crate::players::Foul;
use kryziukai_rules::BadInput;

/// The cells of 3×3, and the referee's first move, which lies outside them.
const MOST_MOVES_ON_3X3: usize = 10;

impl Examiner {
    /// A dialect in which the failure does not happen. It keeps all that the current one changes.
    pub(super) fn find_dialect(
        &mut self,
        trial: &Trial,
        failure: &TrialResult,
    ) -> Result<Option<Dialect>> {
        let is_silent = matches!(failure.ending, Ending::Silent(_));
        if is_silent && let Some(dialect) = self.end_silence(trial, failure)? {
            return Ok(Some(dialect));
        }
        // The notation cannot matter before a cell has been read or printed.
        if !failure.got_beyond(0) || !self.dialect.has_standard_notation() {
            return Ok(None);
        }
        // The standard notation has then served in all the small trials.
        if trial.is_largest() {
            return Ok(None);
        }
        self.find_notation(trial, failure)
    }

    /// Tries a terminal, the program's own mark, and both.
    fn end_silence(&mut self, trial: &Trial, failure: &TrialResult) -> Result<Option<Dialect>> {
        // Each wrong guess costs a wait. A move at the end of the input suggests a buffer.
        let mut guesses = [(false, true), (true, false), (true, true)];
        if let Ending::Silent(Some(Reaction { moved: true, .. })) = failure.ending {
            guesses.swap(0, 1);
        }
        for (on_terminal, own_mark) in guesses {
            let dialect = Dialect {
                on_terminal: self.dialect.on_terminal || on_terminal,
                own_mark: self.dialect.own_mark || own_mark,
                ..self.dialect
            };
            // The mark only explains a missing first move.
            if dialect == self.dialect || own_mark && failure.moves() > 0 {
                continue;
            }
            let result = self.play(trial, dialect)?;
            if result.got_beyond(failure.moves()) && self.is_still_silent(trial)? {
                return Ok(Some(dialect));
            }
        }
        Ok(None)
    }

    /// Finds the buffers that a terminal does not flush, such as Java's `PrintWriter`. The program
    /// waits for input without showing its first move. But if that move wins, the program exits and
    /// the move appears. So it did not need more input to move. Returns the dialect of that game.
    pub(super) fn flushes_only_at_exit(
        &mut self,
        trial: &Trial,
        failure: &TrialResult,
    ) -> Result<Option<Dialect>> {
        if failure.moves() > 0 || !matches!(failure.ending, Ending::Silent(Some(_))) {
            return Ok(None);
        }
        for own_mark in [self.dialect.own_mark, !self.dialect.own_mark] {
            let dialect = Dialect {
                own_mark,
                ..self.dialect
            };
            if self.play(&Trial::instant_win(), dialect)?.got_beyond(0) {
                return Ok(self.is_still_silent(trial)?.then_some(dialect));
            }
        }
        Ok(None)
    }

    /// Gives a silent program all the time that the user allows, before its silence becomes a foul.
    pub(super) fn answers_within_allowance(
        &mut self,
        trial: &Trial,
        failure: &TrialResult,
    ) -> Result<bool> {
        // A program without a reaction has had that time already.
        if !matches!(failure.ending, Ending::Silent(Some(_))) || self.least_wait >= self.allowance {
            return Ok(false);
        }
        self.least_wait = self.allowance;
        Ok(!self.is_still_silent(trial)?)
    }

    /// Whether a program that has passed the trials on 3×3, and failed this one, also fails on 4×4.
    /// If it plays 4×4, its mistake is another one, such as taking every board for a square.
    /// So it is if it fails only after more moves than a program for 3×3 can make.
    pub(super) fn plays_only_3x3(&mut self, failed: &Trial) -> Result<bool> {
        if failed.is_smallest() || !is_small(failed.game) {
            return Ok(false);
        }
        let result = self.play_patiently(&Trial::larger_square())?;
        Ok(result.is_some_and(|result| result.has_foul() && result.moves() <= MOST_MOVES_ON_3X3))
    }

    /// Guards against a machine that was only busy during the earlier silences.
    fn is_still_silent(&mut self, trial: &Trial) -> Result<bool> {
        Ok(matches!(
            self.play(trial, self.dialect)?.ending,
            Ending::Silent(_)
        ))
    }

    /// The simplest notation in which the program plays every trial.
    fn find_notation(&mut self, trial: &Trial, failure: &TrialResult) -> Result<Option<Dialect>> {
        // The trial that failed comes first, as it rejects most wrong guesses.
        let mut trials = [std::slice::from_ref(trial), &self.trials].concat();
        // A fault that only 10×10 shows must not hide the notation.
        trials.retain(|trial| !trial.is_largest());
        // Each silence costs a wait, so an input notation that has caused one is not tried again.
        let mut unreadable =
            Vec::from_iter(ignores_first_input(failure).then_some(self.dialect.input));
        for dialect in self.dialect.with_wrong_notations() {
            if unreadable.contains(&dialect.input) {
                continue;
            }
            match self.first_failure(&trials, dialect)? {
                None => return Ok(Some(dialect)),
                Some(result) if ignores_first_input(&result) => unreadable.push(dialect.input),
                Some(_) => {}
            }
        }
        // A printed 0 is strong evidence, so then 3×3 is enough. Larger boards may show another fault.
        if let Some(Foul::Illegal(BadInput::Outside(0, _, _) | BadInput::Outside(_, 0, _))) =
            failure.game.foul
            && trial.is_smallest()
        {
            trials.retain(Trial::is_smallest);
            for dialect in self.dialect.with_wrong_notations() {
                if dialect.output.from_zero && self.first_failure(&trials, dialect)?.is_none() {
                    return Ok(Some(dialect));
                }
            }
        }
        Ok(None)
    }

    fn first_failure(&mut self, trials: &[Trial], dialect: Dialect) -> Result<Option<TrialResult>> {
        for (index, trial) in trials.iter().enumerate() {
            let result = self.play(trial, dialect)?;
            if index > 0 && result.ending == Ending::Silent(None) && !trial.is_smallest() {
                // It has passed the failed trial and those on 3×3, and is too slow for the rest.
                break;
            } else if result.has_foul() {
                return Ok(Some(result));
            }
        }
        Ok(None)
    }
}

/// Whether the program did not answer the first move that it read.
fn ignores_first_input(result: &TrialResult) -> bool {
    matches!(result.ending, Ending::Silent(_)) && result.moves() <= 2
}
