//! The boundary with JavaScript, which only UTF-8 text crosses.

#![allow(unsafe_code)]

use crate::Service;
use std::cell::RefCell;
use std::panic;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Fills the buffer with the request.
    fn read(start: *mut u8, length: usize);
    /// Copies out the reply, or the message of a panic.
    fn write(start: *const u8, length: usize);
}

thread_local! {
    static SERVICE: RefCell<Service> = {
        panic::set_hook(Box::new(|cause| send(&cause.to_string())));
        RefCell::default()
    };
}

/// Reads a request of `length` bytes from the host, and writes the reply to it.
// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
extern "C" fn serve(length: usize) {
    let mut request = vec![0; length];
    // SAFETY: the buffer has that length, and the host writes nowhere else.
    unsafe { read(request.as_mut_ptr(), length) };
    let request = String::from_utf8_lossy(&request);
    send(&SERVICE.with_borrow_mut(|service| service.reply(&request)));
}

fn send(text: &str) {
    // SAFETY: the host only reads these bytes, and only during the call.
    unsafe { write(text.as_ptr(), text.len()) }
}
