//! A number with its noun, in the singular or the plural.

/// `1 step`, but `2 steps`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
