//! `kryziukai match`: which player is better.

use super::args::{BoardsArgs, BudgetArgs, thread_count};
use anyhow::{Context, ensure};
use kryziukai_arena::players::{PLAYERS_HELP, Spec};
use kryziukai_arena::record::Recorder;
use kryziukai_arena::referee::{self, OpeningSource, Sprt, StoneCount, Tournament, read_openings};
use kryziukai_rules::Game;
use std::fs::File;
use std::io::BufReader;
use std::path::PathBuf;
use std::time::Duration;

/// Without --games, a match ends when this many games in a row have repeated earlier ones.
const MAX_REPEATS: u64 = 8;
/// The same for a sequential test, which may need thousands of games.
const MAX_REPEATS_OF_SPRT: u64 = 200;

const EXAMPLES: &str = "\
Examples:
  kryziukai match 10 10 5 --player engine --player medium --games 10 --time-ms 20
  kryziukai match 7 7 4 --player easy --player 'kryziukai --nodes 500 --moves {moves}' --openings 2
  kryziukai match 9 9 5 --player engine:nodes=4000 --player engine:nodes=1000 --openings 2-4 --sprt
  kryziukai match 3 3 3 --also 5,5,4 --player easy --player medium --player ./mine --games 10";

/// Referee a match between two players, or a round robin of more
#[derive(Debug, clap::Args)]
#[command(after_help = format!("{PLAYERS_HELP}\n\n{EXAMPLES}"))]
pub struct MatchArgs {
    #[command(flatten)]
    boards: BoardsArgs,
    /// Give two: A and then B. The results are A's. Three or more play a round robin
    #[arg(long = "player", value_name = "PLAYER", required = true)]
    players: Vec<Spec>,
    /// Games of each two players on each board; A is x in the odd ones [default: 100, or fewer if
    /// they only repeat; two for each line of --openings-file; up to 20000 with --sprt]
    #[arg(long, value_name = "N", value_parser = count::within(1..=u64::MAX))]
    games: Option<u64>,
    #[command(flatten)]
    budget: BudgetArgs,
    /// How late a move may come before it forfeits the game, in milliseconds
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = count::parse::<u32>)]
    margin_ms: u32,
    /// Start each pair of games from N random central stones, or from a range such as 2-4
    #[arg(long, value_name = "N", default_value = "0")]
    openings: StoneCount,
    /// Start each pair of games from the next line of this file, such as 3,3 2,2
    #[arg(long, value_name = "FILE", conflicts_with = "openings")]
    openings_file: Option<PathBuf>,
    /// Fill the board even when every line is blocked, instead of calling the draw
    #[arg(long)]
    play_out: bool,
    /// Seed of the openings and of the players' random choices [default: random, and printed]
    #[arg(long, value_name = "S", value_parser = count::parse::<u64>)]
    seed: Option<u64>,
    /// Games played at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = thread_count())]
    concurrency: usize,
    /// Stop once a sequential test decides between --elo0 and --elo1
    #[arg(long)]
    sprt: bool,
    /// A's advantage under the test's null hypothesis
    #[arg(long, value_name = "ELO", default_value_t = 0.0)]
    #[arg(requires = "sprt", allow_negative_numbers = true)]
    elo0: f64,
    /// A's advantage under the test's alternative
    #[arg(long, value_name = "ELO", default_value_t = 10.0)]
    #[arg(requires = "sprt", allow_negative_numbers = true)]
    elo1: f64,
    /// Append each game to this file as a JSON line
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Print each game's moves and its final board
    #[arg(long, conflicts_with = "json")]
    show: bool,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(mut args: MatchArgs) -> anyhow::Result<()> {
    args.players = Spec::with_folders_opened(&args.players)?;
    let tournament = args.tournament()?;
    let programs = args.players.iter().flat_map(Spec::files);
    let inputs = Vec::from_iter(programs.chain(args.openings_file));
    let mut out = safe_output::report_stream(&args.record);
    let recorder = args.record.map(|path| Recorder::open(&path, &inputs));
    referee::run(&tournament, recorder.transpose()?, &mut out)
}

impl MatchArgs {
    /// Checks that the options fit together, and fills in the defaults.
    fn tournament(&self) -> anyhow::Result<Tournament> {
        let games = self.boards.games()?;
        let players = self.players.len();
        ensure!(
            players >= 2,
            "a match needs two --player options, not {players}"
        );
        ensure!(
            !self.sprt || (players, games.len()) == (2, 1),
            "--sprt compares two players on one board"
        );
        let &MatchArgs { elo0, elo1, .. } = self;
        ensure!(
            -1000.0 <= elo0 && elo0 < elo1 && elo1 <= 1000.0,
            "--elo0 must be below --elo1, and both from -1000 to 1000"
        );
        let openings = self.openings(&games)?;
        for (&game, openings) in games.iter().zip(&openings) {
            for player in &self.players {
                player.check(game, openings.has_stones())?;
            }
        }
        Ok(Tournament {
            players: self.players.clone(),
            games: self.games.unwrap_or(self.default_games(&openings[0])),
            max_repeats: self.max_repeats(),
            boards: games.into_iter().zip(openings).collect(),
            budget: self.budget.budget(),
            margin: Duration::from_millis(self.margin_ms.into()),
            play_out: self.play_out,
            seed: self.seed.unwrap_or_else(|| rand::random::<u32>().into()),
            sprt: self.sprt.then_some(Sprt { elo0, elo1 }),
            concurrency: self.concurrency,
            show: self.show,
            json: self.json,
        })
    }

    /// The openings for each of the games.
    fn openings(&self, games: &[Game]) -> anyhow::Result<Vec<OpeningSource>> {
        let Some(path) = &self.openings_file else {
            return Ok(vec![OpeningSource::Random(self.openings); games.len()]);
        };
        let read = || read_openings(BufReader::new(File::open(path)?), games);
        let lists = read().with_context(|| format!("cannot take openings from {path:?}"))?;
        Ok(lists
            .into_iter()
            .map(|list| OpeningSource::Listed(list.into()))
            .collect())
    }

    fn max_repeats(&self) -> Option<u64> {
        let has_set_length = self.games.is_some() || self.openings_file.is_some();
        if self.sprt {
            Some(MAX_REPEATS_OF_SPRT)
        } else {
            (!has_set_length).then_some(MAX_REPEATS)
        }
    }

    fn default_games(&self, openings: &OpeningSource) -> u64 {
        match openings {
            _ if self.sprt => 20_000,
            OpeningSource::Listed(boards) => 2 * boards.len() as u64,
            OpeningSource::Random(_) => 100,
        }
    }
}
