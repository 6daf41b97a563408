//! The three calls of `zga.h`, as `libzga.a` exports them.
//!
//! For `x` in (0, 1) they divide only by the width of a gap, which is positive and at least the
//! dividend. That matters under Free Pascal, where a floating-point exception stops the program.

#![allow(unsafe_code)]

casino_harness::export_module!(crate::zga::Zga);
