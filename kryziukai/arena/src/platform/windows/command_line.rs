//! A command as people type it, rewritten so that `cmd.exe` understands it.
//!
//! | Typed | Why | Run |
//! |---|---|---|
//! | `./bot.exe` | PowerShell takes forward slashes | `".\bot.exe"` |
//! | `C:\My Bots\bot.exe -q` | The user's shell has removed the quotes | `"C:\My Bots\bot.exe" -q` |
//! | `python 'my bot.py'` | Only single quotes survive Windows PowerShell | `python "my bot.py"` |

use std::fmt;
use std::path::Path;

/// Commands of `cmd.exe` itself with which a player's command may start.
const BUILT_IN: [&str; 11] = [
    "call", "cd", "chdir", "echo", "exit", "for", "if", "pushd", "set", "start", "type",
];

/// A command, with its first word apart.
pub struct CommandLine {
    pub program: String,
    is_quoted: bool,
    rest: String,
}

impl CommandLine {
    pub fn new(typed: &str) -> CommandLine {
        let text = with_double_quotes(typed.trim());
        let quoted = text.strip_prefix('"').and_then(|text| text.split_once('"'));
        let mut splits = (text.match_indices(' ').map(|(end, _)| end))
            .chain([text.len()])
            .map(|end| text.split_at(end));
        let first_word = splits.clone().next().unwrap_or_default();
        let file = quoted.or_else(|| splits.find(|(start, _)| is_program_file(start)));
        let (program, rest) = file.unwrap_or(first_word);
        CommandLine {
            program: program.replace('/', "\\"),
            is_quoted: file.is_some(),
            rest: rest.into(),
        }
    }

    /// Whether the first word is certainly nothing that can be run.
    pub fn lacks_program(&self) -> bool {
        let program = self.program.to_ascii_lowercase();
        let is_syntax = BUILT_IN.contains(&&*program) || program.contains(['%', '(', '@']);
        (self.is_quoted || !is_syntax)
            && !is_program_file(&self.program)
            && which::which(&self.program).is_err()
    }
}

impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let quote = if self.is_quoted { "\"" } else { "" };
        write!(f, "{quote}{}{quote}{}", self.program, self.rest)
    }
}

fn is_program_file(name: &str) -> bool {
    let is_file = |extension| Path::new(&format!("{name}{extension}")).is_file();
    ["", ".exe", ".bat", ".cmd"].into_iter().any(is_file)
}

/// The text with `'a whole word'` turned into `"a whole word"`. Apostrophes stay.
fn with_double_quotes(mut text: &str) -> String {
    let mut result = String::new();
    while let Some(first) = text.chars().next() {
        let starts_word = result.is_empty() || result.ends_with([' ', '=']);
        let is_in_quotes = result.matches('"').count() % 2 == 1;
        let inside = (text.strip_prefix('\'')).filter(|_| starts_word && !is_in_quotes);
        let word = inside.and_then(|inside| {
            let end = inside
                .find("' ")
                .or(inside.strip_suffix('\'').map(str::len));
            Some(&inside[..end?])
        });
        if let Some(word) = word {
            result.extend(["\"", word, "\""]);
            text = &text[word.len() + 2..];
        } else {
            result.push(first);
            text = &text[first.len_utf8()..];
        }
    }
    result
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_are_rewritten_for_cmd() {
        for (typed, run) in [
            ("python bot.py /fast", "python bot.py /fast"),
            ("./no/bot --in a/b", r".\no\bot --in a/b"),
            (r#""C:\a b\bot.exe" -q"#, r#""C:\a b\bot.exe" -q"#),
            (r"'C:\O'Neil\a b' ''", r#""C:\O'Neil\a b" """#),
            (
                "bot --moves='1,1 2,2' it's",
                r#"bot --moves="1,1 2,2" it's"#,
            ),
            (r#"py -c "print( 'a' )""#, r#"py -c "print( 'a' )""#),
        ] {
            assert_eq!(CommandLine::new(typed).to_string(), run);
        }
    }

    #[test]
    fn only_a_name_that_is_nowhere_is_lacking() {
        let lacks = |command| CommandLine::new(command).lacks_program();
        assert!(lacks("no-such-program -q") && lacks(r#""C:\Bots (x86)\none.exe""#));
        assert!(!lacks("cmd /c exit") && !lacks("cd bots && bot") && !lacks("%BOT% -q"));
    }
}
