//! A file that is written whole or not at all, and one that grows.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use same_file::Handle;

use crate::stream::inherited;

/// An output file. The bytes go to a private temporary file, and [`WholeFile::commit`] renames it.
/// Until then the path keeps what it had, even if several programs write to it at once.
///
/// A symbolic link stays, and its target is replaced. A device, a pipe and a descriptor such as
/// `/dev/stdout` cannot be replaced, so they are written directly.
pub struct WholeFile(Destination);

enum Destination {
    /// The temporary file, and the path that it will replace.
    Temporary(AtomicWriteFile, PathBuf),
    Direct(File),
}

impl WholeFile {
    /// Starts an empty file. Fails at once wherever the shell's `>` would.
    pub fn create(path: &Path) -> io::Result<WholeFile> {
        if let Some(stream) = inherited(path)? {
            return Ok(WholeFile(Destination::Direct(stream)));
        }
        // A rename ignores the old file's permissions, so that file is opened, but not changed.
        match File::options().write(true).open(path) {
            Ok(old) if !old.metadata()?.is_file() => Ok(WholeFile(Destination::Direct(old))),
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
            _ => {
                let target = link_target(path)?;
                let temporary = AtomicWriteFile::open(&target)?;
                Ok(WholeFile(Destination::Temporary(temporary, target)))
            }
        }
    }

    /// Where to write.
    pub fn file(&self) -> &File {
        match &self.0 {
            Destination::Temporary(temporary, _) => temporary.as_file(),
            Destination::Direct(file) => file,
        }
    }

    /// Whether the bytes go straight to a device, a pipe or a descriptor.
    pub fn is_direct(&self) -> bool {
        matches!(self.0, Destination::Direct(_))
    }

    /// Waits until the bytes are on the disk, and then gives the file its name. If that fails, the
    /// path keeps what it had, and no temporary file is left.
    pub fn commit(self) -> io::Result<()> {
        sync(self.file())?;
        let Destination::Temporary(temporary, target) = self.0 else {
            return Ok(());
        };
        let ours = Handle::from_file(temporary.as_file().try_clone()?)?;
        // After a failed rename, `AtomicWriteFile` neither removes its file nor tells its name.
        temporary.commit().inspect_err(|_| {
            let is_ours = |path: &PathBuf| Handle::from_path(path).is_ok_and(|file| file == ours);
            let _ = temporary_files(&target).find(is_ours).map(fs::remove_file);
        })
    }
}

/// Removes the temporary files of every [`WholeFile`] for `path`, as far as it can. A killed
/// program leaves one on a file system that has no unnamed files, such as NFS. A program that is
/// still writing will fail to commit, so call this only when its result is no longer needed.
pub fn remove_temporary_files(path: &Path) {
    for file in temporary_files(path) {
        let _ = fs::remove_file(file);
    }
}

/// The files beside `path` that are named as `AtomicWriteFile` names its own: `.NAME.a1B2c3`.
fn temporary_files(path: &Path) -> impl Iterator<Item = PathBuf> {
    let name = path.file_name().unwrap_or_default();
    let prefix = [b".", name.as_encoded_bytes(), b"."].concat();
    let is_temporary = move |entry: &fs::DirEntry| {
        let name = entry.file_name();
        let suffix = name.as_encoded_bytes().strip_prefix(&prefix[..]);
        suffix.is_some_and(|it| it.len() == 6 && it.iter().all(u8::is_ascii_alphanumeric))
    };
    let entries = fs::read_dir(path.with_file_name(".")).into_iter().flatten();
    entries.flatten().filter(is_temporary).map(|it| it.path())
}

/// Opens or creates a file for writing at its end.
pub fn open_to_append(path: &Path) -> io::Result<File> {
    let open = || File::options().append(true).create(true).open(path);
    inherited(path)?.map_or_else(open, Ok)
}

/// Waits until a file's bytes are on the disk. A network disk may report that it is full only at
/// `fsync` or at `close`, so both are tried. A pipe or a device needs neither.
pub fn sync(file: &File) -> io::Result<()> {
    if file.metadata()?.is_file() {
        file.sync_all()?;
        #[cfg(unix)]
        close(file.try_clone()?)?;
    }
    Ok(())
}

#[cfg(unix)]
#[expect(
    unsafe_code,
    reason = "dropping a `File` ignores the result of `close`"
)]
fn close(file: File) -> io::Result<()> {
    use std::os::fd::IntoRawFd;
    // SAFETY: the file gives up its descriptor, so nothing uses that after the call.
    Ok(unsafe { rustix::io::try_close(file.into_raw_fd()) }?)
}

/// `path`, and then each path that its symbolic links lead to. A loop of links would never end, so
/// the caller must have tried `path` on the system, which refuses one.
pub fn link_chain(path: &Path) -> impl Iterator<Item = PathBuf> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow)
}

/// A file's own path. Unlike `canonicalize`, it allows that the file does not exist yet.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    let path = link_chain(path).last().unwrap_or_default();
    // `Path` ignores a final `/` or `/.`, but with either the path means a folder.
    let whole_path = path.as_os_str().as_encoded_bytes();
    match path.file_name() {
        Some(name) if whole_path.ends_with(name.as_encoded_bytes()) => Ok(path),
        _ => Err(io::Error::other("the path does not end in a file's name")),
    }
}
