//! kryziukai
