//! JSON that is safe to print on a terminal.

use serde::Serialize;

/// The value as one line of JSON. `serde_json` escapes the control characters below U+0020, as the
/// format demands. The others, such as U+009B, can control a terminal too, and are escaped here.
pub fn to_line(value: &impl Serialize) -> serde_json::Result<String> {
    let mut line = String::new();
    for character in serde_json::to_string(value)?.chars() {
        if character.is_control() {
            line += &format!("\\u{:04x}", u32::from(character));
        } else {
            line.push(character);
        }
    }
    Ok(line)
}
