//! casino-harness
