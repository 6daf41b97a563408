//! What a stone would make on each place of a lane, for every state of the lane.
//!
//! A free place is described by its [`Threat`] and by how many stones each live line through it
//! still lacks. Edges and the opponent's stones only take lines away, so they need no cases of
//! their own, and neither does K. The descriptions that occur are numbered from weak to strong.
//! That number, the *class*, is the measure of a threat, and for K = 5 the network's input.
//! In the row `.xxx......`, for example, the fifth place makes an open four, and so has a higher
//! class than the first place, whose four has one end at the edge.

use super::lane::STATES;
use crate::rules::Cell;
use std::array::from_fn;
use std::sync::OnceLock;

/// The number of classes for K = 5. Class 0 is a place that is taken or lies on no live line.
pub const CLASSES: usize = 109;
/// The K that the network is made for.
pub const TRAINED_K: usize = 5;
/// The potential of a completed line. Each stone that it lacks halves it.
pub const FULL_LINE: i32 = 1 << Cell::SIDE;

/// What a stone makes in one lane. The names are those of K = 5.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Threat {
    None,
    /// A line that lacks two more stones.
    Three,
    /// A three that can become an open four.
    OpenThree,
    /// A line that lacks one more stone.
    Four,
    /// Fours that two different cells complete.
    OpenFour,
    /// A win.
    Five,
}

/// One state of a lane, for one player.
#[derive(Clone, Copy, Default)]
#[repr(C, align(16))]
pub struct Pattern {
    /// The class of each place, and two zeros that fill the pattern up to one register.
    pub classes: [u8; Cell::SIDE + 2],
    /// The places that win at once, a bit each.
    pub fives: u16,
    /// The potential of the live lines in this lane.
    pub potential: u16,
}

/// Every pattern of one K.
pub struct Patterns {
    pub by_state: Box<[Pattern]>,
    /// The first class of each threat, and then the number of classes.
    first_classes: [u8; 7],
}

impl Patterns {
    /// The table for this K, which is built on first use.
    pub fn of(k: usize) -> &'static Patterns {
        const NO_LINE: usize = Cell::SIDE + 1;
        static TABLES: [OnceLock<Patterns>; NO_LINE] = [const { OnceLock::new() }; NO_LINE];
        let k = k.min(NO_LINE);
        TABLES[k - 1].get_or_init(|| Patterns::new(k))
    }

    /// The lowest class that makes this threat.
    pub fn first_class(&self, threat: Threat) -> u8 {
        self.first_classes[threat as usize]
    }

    fn new(k: usize) -> Patterns {
        let descriptions = describe_segments(k);
        let mut known = vec![0];
        for &description in descriptions.as_flattened().iter().filter(|&&it| it != 0) {
            if let Err(place) = known.binary_search(&description) {
                known.insert(place, description);
            }
        }
        let rank = |description| match description {
            0 => 0,
            _ => known.partition_point(|&other| other < description) as u8,
        };
        let first_classes = from_fn(|threat| rank((threat as u32) << THREAT_SHIFT));
        let segments: Vec<_> = (descriptions.iter().enumerate())
            .map(|(segment, places)| Pattern {
                classes: from_fn(|i| places.get(i).map_or(0, |&it| rank(it))),
                fives: completions(segment, k) as u16,
                potential: (gaps(segment, k).map(|gap| FULL_LINE >> gap.count_ones())).sum::<i32>()
                    as u16,
            })
            .collect();
        let by_state = join(&segments);
        Patterns {
            by_state,
            first_classes,
        }
    }
}

/// A *segment* is a run of places between two blocked ones. Its number is a 1 bit followed by a bit
/// for each place, which is set for an own stone: `.xx` is 0b1_110, with place 0 lowest.
const SEGMENTS: usize = 2 << Cell::SIDE;
/// A description is a threat, above five octal digits that count the lines lacking 1 to 5 stones.
const THREAT_SHIFT: u32 = 15;

/// The free places of each line in a segment.
fn gaps(segment: usize, k: usize) -> impl Iterator<Item = usize> {
    let starts = (segment.max(1).ilog2() as usize + 1).saturating_sub(k);
    (0..starts).map(move |start| ((1 << k) - 1) << start & !segment)
}

/// The places of a segment that complete a line.
fn completions(segment: usize, k: usize) -> usize {
    let single = gaps(segment, k).filter(|gap| gap.is_power_of_two());
    single.fold(0, |all, gap| all | gap)
}

/// The description of every place of every segment.
fn describe_segments(k: usize) -> Vec<[u32; Cell::SIDE]> {
    let mut all = vec![[0; Cell::SIDE]; SEGMENTS];
    let mut open_fours = vec![0; SEGMENTS];
    // Fuller segments come first, for an open three is known by what can follow it.
    for segment in (1..SEGMENTS).rev() {
        let mut places = [0u32; Cell::SIDE];
        for gap in gaps(segment, k) {
            let line = 1 << (THREAT_SHIFT - 3 * gap.count_ones().min(5));
            (0..Cell::SIDE).for_each(|place| places[place] += line * (gap >> place & 1) as u32);
        }
        let lacking = |place: usize, stones: u32| places[place] >> (THREAT_SHIFT - 3 * stones) != 0;
        let fives = completions(segment, k);
        let opens = |place: usize| (completions(segment | 1 << place, k) & !fives).count_ones() > 1;
        let fours = (0..Cell::SIDE).filter(|&place| lacking(place, 2) && opens(place));
        open_fours[segment] = fours.fold(0, |all, place| all | 1 << place);
        all[segment] = from_fn(|place| {
            let threat = match (1..4).find(|&stones| lacking(place, stones)) {
                Some(1) => return (Threat::Five as u32) << THREAT_SHIFT,
                Some(2) if open_fours[segment] >> place & 1 != 0 => Threat::OpenFour,
                Some(2) => Threat::Four,
                Some(_) if open_fours[segment | 1 << place] & !open_fours[segment] != 0 => {
                    Threat::OpenThree
                }
                Some(_) => Threat::Three,
                None => Threat::None,
            };
            (threat as u32) << THREAT_SHIFT | places[place]
        });
    }
    all
}

/// The pattern of each state of a lane, from those of its segments.
///
/// This is dynamic programming over the length of a lane. The lanes that are blocked from place n
/// on are the last 3ⁿ states. Each consists of its highest segment, a blocked place, and a shorter
/// such lane, whose pattern is known already. So the table fills from its end, in long runs, which
/// is quick enough for a first move of a few milliseconds.
fn join(segments: &[Pattern]) -> Box<[Pattern]> {
    let mut all = vec![Pattern::default(); STATES];
    let count = |places: usize| 3usize.pow(places as u32);
    for places in 1..=Cell::SIDE {
        for (segment, pattern) in segments.iter().enumerate().take(2 << places).skip(2) {
            let below = places - segment.ilog2() as usize;
            let stones = (below..places).map(|i| (segment >> (i - below) & 1) * count(i));
            let mut classes = [0; 2 * Cell::SIDE + 2];
            classes[below..][..Cell::SIDE + 2].copy_from_slice(&pattern.classes);
            // The place just below the segment, if there is one, is blocked.
            let rests = count(below.saturating_sub(1));
            let first = STATES - count(places) + stones.sum::<usize>() + count(below) - rests;
            for i in 0..rests {
                let mut lane = all[STATES - rests + i];
                (lane.classes.iter_mut().zip(classes)).for_each(|(class, high)| *class |= high);
                lane.fives |= pattern.fives << below;
                lane.potential += pattern.potential;
                all[first + i] = lane;
            }
        }
    }
    all.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_network_has_a_row_for_each_class() {
        assert_eq!(
            usize::from(Patterns::of(TRAINED_K).first_classes[6]),
            CLASSES
        );
    }

    #[test]
    fn the_classes_of_every_k_fit_in_seven_bits() {
        for k in 1..=11 {
            let count = Patterns::of(k).first_classes[6];
            assert!((1..128).contains(&count), "K = {k} has {count}");
        }
    }
}
