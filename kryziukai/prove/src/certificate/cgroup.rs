//! The memory limit of Linux's control groups, by which Slurm and containers cap a job.
//!
//! Such a limit refuses no allocation: the process is killed once it has touched too many pages.
//! So it has to be read. Slurm sets it on the job's group, and runs the task in a group below.

use std::fs;
use std::path::Path;

/// The least limit of this process's group and of those above it, in bytes.
pub fn memory_limit() -> Option<usize> {
    let groups = fs::read_to_string("/proc/self/cgroup").ok()?;
    least_limit(&groups, Path::new("/sys/fs/cgroup"))
}

/// `groups` has a line `number:controllers:path` for each hierarchy. Version 2 names no controllers.
fn least_limit(groups: &str, mount: &Path) -> Option<usize> {
    let of_hierarchy = |line: &str| {
        let (controllers, path) = line.split_once(':')?.1.split_once(":/")?;
        let (mount, file) = match controllers {
            "" => (mount.to_owned(), "memory.max"),
            "memory" => (mount.join("memory"), "memory.limit_in_bytes"),
            _ => return None,
        };
        let read = |group| fs::read_to_string(mount.join(group).join(file)).ok();
        let limits = Path::new(path).ancestors().filter_map(read);
        limits.filter_map(|text| text.trim().parse().ok()).min()
    };
    groups.lines().filter_map(of_hierarchy).min()
}

#[test]
fn the_limit_may_be_set_on_any_group_above() {
    let mount = tempfile::tempdir().unwrap();
    for (file, limit) in [
        ("job/memory.max", "500\n"),
        ("job/step/memory.max", "700\n"),
        ("job/step/task/memory.max", "max\n"),
        ("memory/old/memory.limit_in_bytes", "300\n"),
    ] {
        let file = mount.path().join(file);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, limit).unwrap();
    }
    let limit = |groups| least_limit(groups, mount.path());
    assert_eq!(limit("0::/job/step/task\n"), Some(500));
    assert_eq!(limit("5:cpu:/job\n4:memory:/old/task\n0::/\n"), Some(300));
    assert_eq!(limit("0::/other\n"), None);
}
