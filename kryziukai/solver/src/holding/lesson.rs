//! What the trainer of the guide learns from: positions that the solver meets, and their costs.
//!
//! A walk goes down a game's proof at random. On the way, a position costs the sum of what the
//! present guide says of its cases, so that rounds of training carry costs upwards (fitted value
//! iteration). At the end the solver proves the rest from an empty table, and each position in that
//! search costs the nodes that it took.

use super::case::OpenCase;
use super::duel::Duel;
use super::grid::Grid;
use super::ground::Ground;
use super::guide::{BLOCKING, COUNTS, Codes, Guide, Sight};
use super::node::Node;
use super::outline::{Dice, expand};
use super::search::prove;
use super::tools::{Observer, Tools};
use crate::key::Key;
use crate::limits::Limits;
use crate::position::{Position, Role};
use crate::shared::{Meter, Shared};
use kryziukai_rules::{Board, Cell, Game};
use std::collections::HashSet;
use std::ops::Range;
use std::sync::atomic::AtomicBool;

/// A walk ends at a difficulty drawn from this range.
const SOLVED_DIFFICULTY: Range<f32> = 8.0..14.0;
const MOST_NODES: u64 = 8000;
/// Positions of the search are all kept from this difficulty on. Easier ones are too many.
const KEPT_DIFFICULTY: f32 = 6.0;
/// Walks through harder positions than this teach only that they are hopeless.
const HOPELESS: f32 = 40.0;
/// A cost counts as no more than so many doublings above its guess, or a lost position would
/// outweigh all others. This and the next are for blocking, and for a duel.
const MOST_SURPRISE: [f32; 2] = [6.0, 3.0];
/// The share of the cases' costs that is taken to be left when they transpose into each other.
const UNSHARED: [f32; 2] = [1.0, 0.7];
/// The difficulty of a reply that loses.
const LOST: f32 = 99.0;
/// How often a walk takes another reply than the best, and gives a lesson on replies.
const STRAY: f32 = 0.3;
const REPLY_LESSONS: f32 = 0.5;

/// A cell's codes for each side.
pub type CellCodes<const SIDES: usize> = [[u8; 4]; SIDES];

/// A position with the attacker to move.
pub struct CostLesson<const SIDES: usize> {
    /// Its counts.
    pub counts: [[f32; COUNTS]; SIDES],
    /// The codes of its cells.
    pub cells: Vec<CellCodes<SIDES>>,
    /// The binary logarithm of its cost.
    pub difficulty: f32,
}

/// A position with the defender to move.
pub struct ReplyLesson<const SIDES: usize> {
    /// Whether it is far from a pairing.
    pub is_far: bool,
    /// The codes of each reply, and the difficulty after it.
    pub replies: Vec<(CellCodes<SIDES>, f32)>,
}

/// What some walks have found.
#[derive(Default)]
pub struct Lessons<const SIDES: usize> {
    /// For the cost model.
    pub costs: Vec<CostLesson<SIDES>>,
    /// For the reply model.
    pub replies: Vec<ReplyLesson<SIDES>>,
}

impl Lessons<1> {
    /// Adds the lessons of one walk, from a board with the attacker to move.
    pub fn walk(&mut self, board: &Board, guide: &Guide<1>, seed: u64) {
        let start = Position::new(board, Role::Attacker);
        if let Some(grid) = Grid::new(board.game(), &start.own) {
            self.walk_from(board.game(), Node::new(&grid), guide, seed);
        }
    }
}

impl Lessons<2> {
    /// The same by the full rules.
    pub fn walk(&mut self, board: &Board, guide: &Guide<2>, seed: u64) {
        let start = Position::new(board, Role::Attacker);
        let grids = [start.own, start.other].map(|lines| Grid::new(board.game(), &lines));
        if let [Some(attack), Some(defence)] = &grids {
            self.walk_from(board.game(), Duel::new(attack, defence), guide, seed);
        }
    }
}

impl<const SIDES: usize> Lessons<SIDES> {
    fn walk_from<'a>(
        &mut self,
        game: Game,
        mut ground: impl Ground<'a, SIDES>,
        guide: &Guide<SIDES>,
        seed: u64,
    ) -> Option<()> {
        let (shared, limits) = (Shared::scratch(game), Limits::default());
        let (done, dice) = (AtomicBool::new(false), &mut Dice(seed));
        let mut meter = Meter::new(&shared, &limits, &done).uncounted();
        let tools = &mut Tools::new(&mut meter, guide);
        let Range { start: low, end } = SOLVED_DIFFICULTY;
        let goal = low + (end - low) * dice.roll();
        while guide.difficulty(&ground.sight()) > goal {
            ground = self.descend(ground, dice, tools)?;
        }
        self.solve(ground.clone(), dice.roll().to_bits().into(), &shared, guide);
        // Replies matter most in the small positions, of which proofs mostly consist.
        let below = self.descend(ground, dice, tools)?;
        self.descend(below, dice, tools).map(drop)
    }

    /// Goes on by a move, drawn by its cost, and a reply.
    fn descend<'a, G: Ground<'a, SIDES>>(
        &mut self,
        mut ground: G,
        dice: &mut Dice,
        tools: &mut Tools<SIDES>,
    ) -> Option<G> {
        let guide = tools.guide;
        let mut lesson = CostLesson::guessed(&ground.open_sight()?, guide);
        let blocked = (SIDES > 1).then(|| ground.node().open_sight()).flatten();
        let by_blocking = blocked.map_or(f32::INFINITY, |sight| BLOCKING.cost(&sight));
        let cases = expand(&mut ground, &mut Vec::new(), tools);
        if lesson.difficulty > SOLVED_DIFFICULTY.start {
            let total = |cases: &Vec<OpenCase>| cases.iter().map(|case| 1.0 + case.cost()).sum();
            let by_cases = cases.as_ref().map_or(f32::INFINITY, total);
            lesson.correct((by_cases * UNSHARED[SIDES - 1]).min(by_blocking));
            let is_hopeless = lesson.difficulty >= HOPELESS;
            self.costs.push(lesson);
            if is_hopeless && dice.roll() < 0.5 {
                return None;
            }
        }
        let (cases, weight) = (cases?, |case: &OpenCase| case.cost().powf(0.7));
        let mut left = dice.roll() * cases.iter().map(weight).sum::<f32>();
        let case = cases.iter().find(|case| {
            left -= weight(case);
            left < 0.0
        })?;
        if dice.roll() < REPLY_LESSONS {
            self.compare_replies(&ground.attacked(case.cell), guide);
        }
        let stray = (dice.roll() < STRAY).then(|| 1 + (3.0 * dice.roll()) as usize);
        let place = stray.filter(|&place| case.replies[place].1.cost.is_finite());
        let (reply, _) = case.replies[place.unwrap_or(0)];
        Some(ground.attacked(case.cell).defended(reply))
    }

    fn solve<'a>(
        &mut self,
        ground: impl Ground<'a, SIDES>,
        seed: u64,
        shared: &Shared,
        guide: &Guide<SIDES>,
    ) {
        let mut recorder = Recorder {
            guide,
            dice: Dice(seed),
            seen: HashSet::new(),
            entered: Vec::new(),
            lessons: &mut self.costs,
        };
        let (limits, done) = (Limits::nodes(MOST_NODES), AtomicBool::new(false));
        let mut meter = Meter::new(shared, &limits, &done);
        let mut tools = Tools::new(&mut meter, guide);
        tools.observer = Some(&mut recorder);
        prove(ground, Role::Attacker, &mut tools);
    }

    fn compare_replies<'a, G: Ground<'a, SIDES>>(&mut self, ground: &G, guide: &Guide<SIDES>) {
        let codes = ground.codes();
        let weigh = |reply: Cell| {
            let mut after = ground.clone();
            let changed = after.reply(reply);
            let difficulty = match after.threat() {
                Some(_) => LOST,
                None if after.node_mut().repair(changed, G::BRIEF) => 0.0,
                None => guide.difficulty(&after.sight()).max(1.0),
            };
            (codes_of(&codes, reply), difficulty)
        };
        let candidates = ground.urgent_replies().unwrap_or(ground.free());
        if candidates.has_several() {
            self.replies.push(ReplyLesson {
                is_far: ground.node().is_far(),
                replies: candidates.iter().map(weigh).collect(),
            });
        }
    }
}

fn codes_of<const SIDES: usize>(codes: &[Codes; SIDES], cell: Cell) -> CellCodes<SIDES> {
    codes.each_ref().map(|side| side[cell.index()])
}

impl<const SIDES: usize> CostLesson<SIDES> {
    /// A lesson that says what the guide does.
    fn guessed(sight: &Sight<SIDES>, guide: &Guide<SIDES>) -> Self {
        let cells = sight.cells.iter();
        CostLesson {
            counts: sight.counts,
            cells: cells.map(|cell| codes_of(&sight.codes, cell)).collect(),
            difficulty: guide.difficulty(sight).max(0.0),
        }
    }

    fn correct(&mut self, cost: f32) {
        let most = HOPELESS.min(self.difficulty + MOST_SURPRISE[SIDES - 1]);
        self.difficulty = (1.0 + cost).log2().min(most);
    }
}

/// Makes lessons of the positions of a search, on their first visit.
struct Recorder<'a, const SIDES: usize> {
    guide: &'a Guide<SIDES>,
    dice: Dice,
    seen: HashSet<Key>,
    entered: Vec<Option<CostLesson<SIDES>>>,
    lessons: &'a mut Vec<CostLesson<SIDES>>,
}

impl<const SIDES: usize> Observer<SIDES> for Recorder<'_, SIDES> {
    fn enter(&mut self, key: Key, sight: Option<Sight<SIDES>>) {
        let odds =
            |lesson: &CostLesson<SIDES>| ((lesson.difficulty - KEPT_DIFFICULTY) / 2.0).exp2();
        let is_new = self.seen.insert(key);
        let lesson = sight.map(|sight| CostLesson::guessed(&sight, self.guide));
        (self.entered).push(lesson.filter(|lesson| is_new && self.dice.roll() < odds(lesson)));
    }

    fn leave(&mut self, cost: f32) {
        if let Some(mut lesson) = self.entered.pop().flatten() {
            lesson.correct(cost);
            self.lessons.push(lesson);
        }
    }
}
