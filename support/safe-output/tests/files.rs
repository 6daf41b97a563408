//! No file is lost, whatever the path is and however the writing ends.

use std::fs;
use std::io::Write;

use safe_output::{WholeFile, ensure_not_input, remove_temporary_files, save};
use tempfile::tempdir;

#[test]
fn a_path_that_names_no_file_fails_before_any_work() {
    let folder = tempdir().unwrap();
    for path in ["", "missing/", "missing/.", "missing/file"] {
        let created = WholeFile::create(&folder.path().join(path));
        assert!(created.is_err(), "{path}");
    }
}

#[test]
fn of_two_writers_the_one_that_commits_gives_the_whole_file() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("file");
    fs::write(&path, "old").unwrap();
    let permissions = path.metadata().unwrap().permissions();

    let first = WholeFile::create(&path).unwrap();
    first.file().write_all(b"first").unwrap();
    let second = WholeFile::create(&path).unwrap();
    second.file().write_all(b"half of the second").unwrap();
    drop(second);
    assert_eq!(fs::read(&path).unwrap(), b"old");

    first.commit().unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"first");
    assert_eq!(path.metadata().unwrap().permissions(), permissions);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_failed_rename_removes_its_own_temporary_file_and_no_other() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("file");
    let of_another_writer = folder.path().join(".file.a1B2c3");
    fs::write(&of_another_writer, "half").unwrap();
    let output = WholeFile::create(&path).unwrap();
    fs::create_dir(&path).unwrap();
    assert!(output.commit().is_err());
    assert!(of_another_writer.exists());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn only_the_temporary_files_of_one_path_are_removed() {
    let folder = tempdir().unwrap();
    let kept = ["file", ".file.swp", ".file.old.gz", ".other.a1B2c3"];
    for name in kept.iter().chain(&[".file.a1B2c3", ".file.ZZZZZZ"]) {
        fs::write(folder.path().join(name), "text").unwrap();
    }
    remove_temporary_files(&folder.path().join("file"));
    assert!(kept.iter().all(|name| folder.path().join(name).exists()));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), kept.len());
}

#[test]
fn an_input_is_recognised_under_another_name() {
    let folder = tempdir().unwrap();
    let [input, alias, other, new] = ["a", "b", "c", "d"].map(|name| folder.path().join(name));
    save(&input, b"text").unwrap();
    save(&other, b"text").unwrap();
    fs::hard_link(&input, &alias).unwrap();
    assert!(ensure_not_input(&alias, [&other, &input]).is_err());
    assert!(ensure_not_input(&other, [&input, &new]).is_ok());
    assert!(ensure_not_input(&new, [&input]).is_ok());
}

#[cfg(unix)]
mod unix {
    use super::*;
    use std::os::unix::fs::symlink;
    use std::process::Command;

    #[test]
    fn a_link_stays_and_its_target_is_replaced_only_by_a_commit() {
        let folder = tempdir().unwrap();
        let [link, middle, target] = ["link", "middle", "target"].map(|n| folder.path().join(n));
        symlink("middle", &link).unwrap();
        symlink(&target, &middle).unwrap();
        save(&link, b"through a dangling link").unwrap();
        drop(WholeFile::create(&link).unwrap());
        assert_eq!(fs::read(&target).unwrap(), b"through a dangling link");
        save(&link, b"new").unwrap();
        assert_eq!(fs::read(&target).unwrap(), b"new");
        assert!(link.is_symlink() && middle.is_symlink());
        assert!(ensure_not_input(&link, [&target]).is_err());

        fs::remove_file(&target).unwrap();
        symlink("link", &target).unwrap();
        assert!(save(&link, b"into a loop").is_err());
    }

    #[test]
    fn a_named_pipe_is_written_directly() {
        let folder = tempdir().unwrap();
        let pipe = folder.path().join("pipe");
        let made = Command::new("mkfifo").arg(&pipe).status().unwrap();
        assert!(made.success());
        ensure_not_input(&pipe, [&pipe]).unwrap();
        std::thread::scope(|scope| {
            scope.spawn(|| save(&pipe, b"piped").unwrap());
            assert_eq!(fs::read(&pipe).unwrap(), b"piped");
        });
        assert!(WholeFile::create("/dev/null".as_ref()).unwrap().is_direct());
    }

    /// Runs [`child_process`] alone, so that it can have its own output and libraries.
    fn child_saving(path: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut child = Command::new(std::env::current_exe().unwrap());
        child.args(["--ignored", "child_process"]);
        child.env("SAVE_TO", path);
        child
    }

    #[test]
    #[ignore = "other tests run it"]
    fn child_process() {
        if let Some(path) = std::env::var_os("SAVE_TO") {
            save(path.as_ref(), b"<saved>").unwrap();
        }
    }

    #[test]
    fn standard_output_may_be_a_pipe_or_the_end_of_a_log() {
        let piped = child_saving("/dev/stdout").output().unwrap();
        assert!(String::from_utf8_lossy(&piped.stdout).contains("<saved>"));

        let mut log = tempfile::NamedTempFile::new().unwrap();
        write!(log, "earlier").unwrap();
        let end = log.as_file().try_clone().unwrap();
        child_saving("/dev/stdout").stdout(end).status().unwrap();
        let text = fs::read_to_string(&log).unwrap();
        assert!(text.starts_with("earlier") && text.contains("<saved>"));
        assert!(text.contains("1 passed"), "{text}");
    }

    #[test]
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    fn a_disk_that_is_full_only_at_fsync_or_close_keeps_the_old_file() {
        for call in ["fsync", "close"] {
            let folder = tempdir().unwrap();
            let [path, library] = ["file", "full.so"].map(|name| folder.path().join(name));
            let mut compiler = Command::new("cc");
            compiler.args(["-shared", "-fPIC", &format!("-DCALL={call}")]);
            compiler.args(["tests/full_disk.c", "-o"]).arg(&library);
            assert!(compiler.status().unwrap().success());

            fs::write(&path, "old").unwrap();
            let child = child_saving(&path).env("LD_PRELOAD", &library).output();
            let report = String::from_utf8(child.unwrap().stdout).unwrap();
            assert!(report.contains("No space left"), "{call}: {report}");
            assert_eq!(fs::read(&path).unwrap(), b"old");
            assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
        }
    }
}
