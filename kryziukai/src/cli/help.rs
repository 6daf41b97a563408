//! The main help, with the subcommands in groups. Clap itself can only print one list of them.

use clap::Command;

/// The first subcommand of each group, and the group's heading.
const GROUPS: [(&str, &str); 3] = [
    ("play", "Play, and test your program:"),
    ("solve", "Proof tools:"),
    ("gomocup", "For engine authors:"),
];

/// Gives the command a help that lists its subcommands under the headings of [`GROUPS`].
pub fn in_groups(command: Command) -> Command {
    let styles = command.get_styles();
    let (header, literal) = (styles.get_header(), styles.get_literal());
    let mut template = String::from("{about-with-newline}\n{usage-heading} {usage}\n");
    for subcommand in command.get_subcommands() {
        let name = subcommand.get_name();
        if let Some((_, heading)) = GROUPS.iter().find(|(first, _)| *first == name) {
            template += &format!("\n{header}{heading}{header:#}\n");
        }
        let about = subcommand.get_about().cloned().unwrap_or_default();
        template += &format!("  {literal}{name:8}{literal:#} {about}\n");
    }
    template += &format!("\n{header}Options without a command:{header:#}\n");
    command.help_template(template + "{options}{after-help}")
}
