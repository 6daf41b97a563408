//! The `war` program.

fn main() -> std::process::ExitCode {
    war::run()
}
