//! The note that follows a report when a module's answers show that something basic is wrong.

use crate::ILE_LICZB;

/// What a module has answered, over any number of contests.
#[derive(Default)]
pub struct AnswerCounts {
    pub games: u64,
    /// How many answers were outside 1 to 9.
    pub out_of_range: u64,
    /// In how many games every answer was 1.
    pub games_of_ones: u64,
}

impl AnswerCounts {
    /// The note on the module called `name`, if it needs one.
    pub fn note(&self, name: &str) -> Option<String> {
        if self.games > 0 && self.games_of_ones >= self.games {
            Some(format!(
                "{name} always answered 1, so it seems to be still the empty template; \
                 write your strategy in kolejna_liczba"
            ))
        } else if self.out_of_range > 0 {
            Some(format!(
                "{} of the {} answers of {name} were outside 1 to 9, and lost their games; \
                 the smallest number has rank 1",
                self.out_of_range,
                self.games * ILE_LICZB as u64
            ))
        } else {
            None
        }
    }
}
