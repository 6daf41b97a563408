//! The `kryziukai` program.

fn main() -> std::process::ExitCode {
    kryziukai::run()
}
