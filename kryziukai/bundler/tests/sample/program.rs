use kryziukai_engine::{Stack, DATA};

fn main() {
    let mut stack = Stack::default();
    stack.add_range(3..8);
    print!("{stack} {}\n{}", stack.len(), String::from_utf8_lossy(DATA));
}
