//! Outputs that the program was started with, such as `/dev/stdout` or `/dev/fd/3`.
//!
//! The shell has opened such a file already, and has chosen whether to empty it. Opening its path
//! again would start a second position in the file, so that two writers overwrite each other.
//! It is therefore written through the descriptor that the shell has passed.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use same_file::Handle;

/// Where a command prints its report: standard output, or standard error if one of the command's
/// `outputs` is standard output.
///
/// ```
/// # use std::io::Write;
/// let record: Option<std::path::PathBuf> = None;
/// writeln!(safe_output::report_stream(&record), "2 games")?;
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn report_stream(outputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Box<dyn Write> {
    let is_standard_output = |path: &Path| {
        let handle = Handle::from_file(inherited(path).ok()??).ok()?;
        Some(handle == Handle::stdout().ok()?)
    };
    let mut outputs = outputs.into_iter();
    if outputs.any(|path| is_standard_output(path.as_ref()) == Some(true)) {
        Box::new(io::stderr())
    } else {
        Box::new(io::stdout())
    }
}

/// A duplicate of the descriptor that `path` stands for, if it names one, or if it is the file to
/// which standard output or standard error is redirected.
pub fn inherited(path: &Path) -> io::Result<Option<File>> {
    #[cfg(unix)]
    if let Some(number) = descriptor_number(path) {
        return duplicate(number).map(Some);
    }
    let stream = standard_stream(path);
    stream.map(|it| it.as_file().try_clone()).transpose()
}

fn standard_stream(path: &Path) -> Option<Handle> {
    // Only a regular file is compared, because opening a named pipe would wait for a writer.
    let file = path.is_file().then(|| Handle::from_path(path))?.ok()?;
    let mut streams = [Handle::stdout(), Handle::stderr()].into_iter().flatten();
    streams.find(|stream| *stream == file)
}

/// N, if `path` is `/dev/fd/N` or a link that leads there, and that descriptor is open.
#[cfg(unix)]
fn descriptor_number(path: &Path) -> Option<std::os::fd::RawFd> {
    let descriptors = Path::new("/dev/fd").canonicalize().ok()?;
    let mut names = crate::file::link_chain(path.exists().then_some(path)?);
    let name = names.find(|name| {
        let folder = name.parent().and_then(|folder| folder.canonicalize().ok());
        folder.as_ref() == Some(&descriptors)
    })?;
    name.file_name()?.to_str()?.parse().ok()
}

#[cfg(unix)]
#[expect(unsafe_code, reason = "a descriptor that is known only by its number")]
fn duplicate(number: std::os::fd::RawFd) -> io::Result<File> {
    use rustix::fs::{OFlags, fcntl_getfl};
    // SAFETY: `/dev/fd` has just listed the descriptor, and it is borrowed only to be duplicated.
    let descriptor = unsafe { std::os::fd::BorrowedFd::borrow_raw(number) };
    let file = File::from(descriptor.try_clone_to_owned()?);
    if !fcntl_getfl(&file)?.intersects(OFlags::WRONLY | OFlags::RDWR) {
        return Err(io::Error::other("it is open only for reading"));
    }
    Ok(file)
}
