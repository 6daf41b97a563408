//! A file that is written whole or not at all.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use same_file::Handle;

/// An output file. The bytes go to a private temporary file, and [`WholeFile::commit`] renames it.
/// Until then the path keeps what it had, even if several programs write to it at once.
///
/// A symbolic link stays, and its target is replaced. A device, a pipe and the program's own
/// standard output cannot be replaced, so they are written directly.
pub struct WholeFile(Destination);

enum Destination {
    Temporary(AtomicWriteFile),
    Direct(File),
}

impl WholeFile {
    /// Starts an empty file. Fails at once if the path cannot be written.
    pub fn create(path: &Path) -> io::Result<WholeFile> {
        let destination = match fs::metadata(path) {
            Ok(existing) if !existing.is_file() => Destination::Direct(File::create(path)?),
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            _ => match standard_stream(path) {
                Some(stream) => Destination::Direct(stream.as_file().try_clone()?),
                None => Destination::Temporary(AtomicWriteFile::open(link_target(path)?)?),
            },
        };
        Ok(WholeFile(destination))
    }

    /// Where to write.
    pub fn file(&self) -> &File {
        match &self.0 {
            Destination::Temporary(temporary) => temporary.as_file(),
            Destination::Direct(file) => file,
        }
    }

    /// Whether the bytes go straight to a device or a pipe.
    pub fn is_direct(&self) -> bool {
        matches!(self.0, Destination::Direct(_))
    }

    /// Waits until the bytes are on the disk, and then gives the file its name.
    pub fn commit(self) -> io::Result<()> {
        let Destination::Temporary(temporary) = self.0 else {
            return Ok(());
        };
        // A network disk may report that it is full only at `fsync` or `close`. Both are tried
        // here, while an error still removes the temporary file. Dropping a `File` ignores the
        // result of `close`, so a duplicate of it is closed explicitly.
        temporary.sync_all()?;
        #[cfg(unix)]
        nix::unistd::close(temporary.as_file().try_clone()?)?;
        temporary.commit()
    }
}

/// Standard output or standard error, if it is redirected to the file at `path`. That is the case
/// for `/dev/stdout` in a command that ends with `>> log`.
fn standard_stream(path: &Path) -> Option<Handle> {
    let file = Handle::from_path(path).ok()?;
    let mut streams = [Handle::stdout(), Handle::stderr()].into_iter().flatten();
    streams.find(|stream| *stream == file)
}

/// Follows symbolic links to a file's own path. Unlike `canonicalize`, it allows that the file
/// does not exist yet. A loop of links has already failed in `fs::metadata`.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    while let Ok(target) = fs::read_link(&path) {
        path.pop();
        path.push(target);
    }
    // `Path` ignores a final `/` or `/.`, but with either the path means a folder.
    let whole_path = path.as_os_str().as_encoded_bytes();
    match path.file_name() {
        Some(name) if whole_path.ends_with(name.as_encoded_bytes()) => Ok(path),
        _ => Err(io::Error::other("the path does not end in a file's name")),
    }
}
