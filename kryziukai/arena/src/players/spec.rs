//! The names of players.

use super::built_in::BuiltIn;
use super::command::PLACEHOLDER;
use super::folder;
use super::gomocup::GomocupProgram;
use super::judge::JudgeProgram;
use super::ladder::{LadderPlayer, Level};
use super::overrides::Overrides;
use super::{Player, PlayerConfig, PlayerError, Program, Stop};
use anyhow::{Context, bail, ensure};
use kryziukai_coach::players::{Handicap, Style};
use kryziukai_engine::judge::Budget;
use kryziukai_engine::player::Options;
use kryziukai_rules::Game;
use safe_output::escape;
use std::fmt;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::str::FromStr;

/// The part of a subcommand's help that lists the players.
pub const PLAYERS_HELP: &str = "\
Players:
  engine            Our engine. With limits of its own: engine:time-ms=30,nodes=20000,threads=2
  easy, medium      Our search, weakened so that a beginner or a careful player can win
  random            Any free cell
  first-free        The first free cell, row by row
  level:N           The opponent of level N in an audit, from 1 (random) to 8 (the engine)
  FILE              A source file in Pascal, C, C++, Rust, Python or Java. It is compiled for you
  FOLDER            Each program in the folder, for audit and match
  COMMAND           A command line that speaks the judge's protocol; {moves} becomes the opening
  judge:COMMAND     Any of those three. With more time to start: judge:start-ms=5000:COMMAND
  gomocup:COMMAND   A command line that speaks the Gomocup protocol. With limits of its own:
                    gomocup:time-ms=30,nodes=20000,start-ms=30000:COMMAND";

/// A player as the command line names it. It is displayed with control characters escaped.
#[derive(Clone, Debug, PartialEq)]
pub struct Spec {
    name: String,
    kind: Kind,
    /// What replaces the common budget.
    own_budget: Option<Budget>,
}

#[derive(Clone, Debug, PartialEq)]
enum Kind {
    BuiltIn(Style),
    Ladder(Level),
    Judge(Program),
    Gomocup(Program),
}

impl Spec {
    /// Our engine, on the common budget.
    pub fn engine() -> Spec {
        "engine".parse().expect("it is a name")
    }

    /// The players that need no command line, strongest first.
    pub fn built_in() -> impl Iterator<Item = Spec> {
        ["engine", "medium", "easy", "random", "first-free"]
            .into_iter()
            .flat_map(str::parse)
    }

    /// The name exactly as it was given, for JSON and for records.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The paths that the player's command may mean. No output may be written to one of them.
    pub fn files(&self) -> Vec<PathBuf> {
        self.program().map(Program::files).unwrap_or_default()
    }

    /// Whether the name is that of a folder.
    pub fn is_folder(&self) -> bool {
        self.program().and_then(Program::folder).is_some()
    }

    /// The players, with each folder replaced by the programs in it. These are named by their paths
    /// within the folder, or by their whole paths if there are several folders. Files that are no
    /// programs are named on standard error.
    pub fn with_folders_opened(players: &[Spec]) -> anyhow::Result<Vec<Spec>> {
        let folder_count = players.iter().filter(|player| player.is_folder()).count();
        let mut opened = Vec::new();
        for player in players {
            match player.program().and_then(Program::folder) {
                Some(folder) => opened.extend(player.programs_in(folder, folder_count == 1)?),
                None => opened.push(player.clone()),
            }
        }
        Ok(opened)
    }

    /// A player for each program in the folder, with this player's protocol and settings.
    fn programs_in(&self, folder: &Path, short_names: bool) -> anyhow::Result<Vec<Spec>> {
        let contents = folder::read(folder).with_context(|| format!("cannot read {folder:?}"))?;
        for path in contents.left_out {
            let reason = if path.is_dir() {
                "programs are looked for only one folder deep"
            } else {
                "it is not a program"
            };
            let path = escape(path.display());
            // The work does not depend on the note.
            let _ = writeln!(io::stderr(), "kryziukai: left out {path}: {reason}");
        }
        ensure!(!contents.programs.is_empty(), "{folder:?} holds no program");
        let prefix = if short_names { folder } else { Path::new("") };
        let players = contents.programs.into_iter().map(|(path, origin)| {
            let mut player = self.clone();
            player.name = path
                .strip_prefix(prefix)
                .unwrap_or(&path)
                .display()
                .to_string();
            if let Kind::Judge(program) | Kind::Gomocup(program) = &mut player.kind {
                program.origin = origin;
            }
            player
        });
        Ok(players.collect())
    }

    /// Compiles the player if it is a source file. Otherwise its first game does that.
    pub fn compile(&self, stop: &Stop) -> Result<(), PlayerError> {
        match self.program() {
            Some(program) => program.command(&[], stop).map(drop),
            None => Ok(()),
        }
    }

    /// Whether a game can begin with marks on the board.
    pub fn takes_opening(&self) -> bool {
        self.judge_program().is_none_or(Program::takes_opening)
    }

    /// The program, unless the player is built in.
    pub(crate) fn program(&self) -> Option<&Program> {
        match &self.kind {
            Kind::BuiltIn(_) | Kind::Ladder(_) => None,
            Kind::Judge(program) | Kind::Gomocup(program) => Some(program),
        }
    }

    /// The program, if the player is one that speaks the judge's protocol.
    pub(crate) fn judge_program(&self) -> Option<&Program> {
        match &self.kind {
            Kind::Judge(program) => Some(program),
            _ => None,
        }
    }

    /// Fails if the player cannot play this game, from an opening if there is one.
    pub fn check(&self, game: Game, from_opening: bool) -> anyhow::Result<()> {
        match &self.kind {
            _ if from_opening && !self.takes_opening() => {
                bail!(
                    "player \"{self}\" cannot be given an opening: its command line has no {PLACEHOLDER}"
                )
            }
            Kind::Gomocup(_) if game.k() != crate::gomocup::K => {
                bail!(
                    "player \"{self}\" cannot play {game}: the Gomocup protocol is for five in a row"
                )
            }
            _ => Ok(()),
        }
    }

    /// A line for standard error, if this is our engine and it has too little time to guarantee
    /// the game's value. `budget` is the common one.
    pub fn warning(&self, game: Game, budget: Budget) -> Option<String> {
        let is_engine = matches!(self.kind, Kind::BuiltIn(Style::Engine(_)));
        let budget = self.own_budget.unwrap_or(budget);
        budget.warning(game).filter(|_| is_engine)
    }

    /// Creates the player, for one side of one game.
    pub fn create(&self, mut config: PlayerConfig) -> Box<dyn Player> {
        config.budget = self.own_budget.unwrap_or(config.budget);
        match &self.kind {
            Kind::BuiltIn(style) => Box::new(BuiltIn::new(*style, config)),
            Kind::Ladder(level) => Box::new(LadderPlayer::new(*level, config.seed)),
            Kind::Judge(program) => Box::new(JudgeProgram::new(program.clone(), config)),
            Kind::Gomocup(program) => Box::new(GomocupProgram::new(program.clone(), config)),
        }
    }
}

impl FromStr for Spec {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Spec> {
        let name = text.trim();
        let (head, tail) = name.split_once(':').unwrap_or((name, ""));
        let built_in = |style| (Kind::BuiltIn(style), Overrides::default());
        let (kind, settings) = match (head.to_ascii_lowercase().as_str(), tail.trim()) {
            ("", "") => bail!("the command line is empty"),
            ("engine", settings) => {
                let settings: Overrides = settings.parse()?;
                ensure!(settings.start_up.is_none(), "only a program takes start-ms");
                let threads = settings.threads.unwrap_or(1);
                (
                    Kind::BuiltIn(Style::Engine(Options {
                        threads,
                        ..Options::default()
                    })),
                    settings,
                )
            }
            ("easy", "") => built_in(Style::Weak(Handicap::EASY)),
            ("medium", "") => built_in(Style::Weak(Handicap::MEDIUM)),
            ("random", "") => built_in(Style::Random),
            ("first-free", "") => built_in(Style::FirstFree),
            ("level", number) if name.contains(':') => {
                let level = number.parse().ok().and_then(Level::with_opponent);
                let level =
                    level.with_context(|| format!("a level is from 1 to {}", Level::TOP))?;
                (Kind::Ladder(level), Overrides::default())
            }
            ("gomocup", rest) => {
                let (settings, program) = Overrides::in_front_of(rest)?;
                (Kind::Gomocup(program), settings)
            }
            ("judge", rest) if name.contains(':') => {
                let (settings, program) = Overrides::in_front_of(rest)?;
                (Kind::Judge(program), settings)
            }
            _ => (Kind::Judge(name.into()), Overrides::default()),
        };
        let Overrides { time, nodes, .. } = settings;
        let own_budget = (time.is_some() || nodes.is_some()).then_some(Budget { time, nodes });
        Ok(Spec {
            name: name.into(),
            kind,
            own_budget,
        })
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&escape(&self.name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    #[test]
    fn the_engine_takes_settings() {
        let spec: Spec = "engine:threads=2,nodes=500".parse().unwrap();
        let options = Options {
            threads: 2,
            ..Options::default()
        };
        assert_eq!(spec.kind, Kind::BuiltIn(Style::Engine(options)));
        assert_eq!(spec.own_budget, Some(Budget::new(None, Some(500))));
        assert_eq!(Spec::engine().own_budget, None);
    }

    #[test]
    fn settings_are_counts_as_people_write_them() {
        let budget = |name: &str| name.parse::<Spec>().unwrap().own_budget.unwrap();
        for count in ["20000", "2e4", "20,000", "20_000"] {
            let name = format!("engine:nodes={count},threads=2");
            assert_eq!(budget(&name).nodes, Some(20_000));
        }
    }

    #[test]
    fn other_names_are_command_lines() {
        let kind = |name: &str| name.parse::<Spec>().unwrap().kind;
        assert_eq!(kind("./a --at b:c"), Kind::Judge("./a --at b:c".into()));
        assert_eq!(kind("gomocup: ./a b:c"), Kind::Gomocup("./a b:c".into()));
        assert_eq!(kind("gomocup:nodes=5:./a"), Kind::Gomocup("./a".into()));
        assert_eq!(kind(r"gomocup:C:\a"), Kind::Gomocup(r"C:\a".into()));
        assert_eq!(kind("judge:random"), Kind::Judge("random".into()));
        assert_eq!(kind("judge"), Kind::Judge("judge".into()));
    }

    #[test]
    fn bad_names_are_refused() {
        for name in [
            "",
            "gomocup:",
            "level:",
            "level:0",
            "level:9",
            "gomocup:nodes=5:",
            "engine:speed=2",
            "engine:threads=0",
            "engine:nodes",
            "engine:nodes=1.000",
            "engine:start-ms=5",
            "judge:threads=2:./a",
        ] {
            assert!(name.parse::<Spec>().is_err(), "{name}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn any_text_is_refused_or_is_a_name_that_reads_back(
            text in "(engine:|gomocup:)?((nodes|time-ms|threads)=[0-9]{0,22}[,:]){0,2}(?s:.{0,9})"
        ) {
            match text.parse::<Spec>() {
                Ok(spec) => prop_assert_eq!(spec.name().parse::<Spec>().unwrap(), spec),
                Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
            }
        }
    }
}
