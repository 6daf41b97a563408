//! Source files and folders as players.

use crate::{PROGRAM, audit};
use serde_json::{Value, json};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Command, Output};
use std::{env, fs};

trials![
    each_language_plays_under_any_name_and_leaves_no_file,
    each_compiler_s_first_error_is_quoted,
    a_missing_compiler_is_named,
    a_source_is_compiled_once,
    a_folder_means_its_programs,
    a_program_gets_its_modules_and_no_classmate_s_program,
    a_command_is_preferred_to_a_folder_of_its_name,
];

/// The extension, the compiler, and a program that wins (3,3,1) as x.
const LANGUAGES: [[&str; 3]; 6] = [
    [
        "pas",
        "fpc",
        "program Mine;\nbegin\n  WriteLn(2, ' ', 3);\nend.\n",
    ],
    [
        "c",
        "cc",
        "#include <stdio.h>\nint main(void) {\n  puts(\"2 3\");\n}\n",
    ],
    [
        "CPP",
        "c++",
        "#include <cstdio>\nint main() {\n  std::puts(\"2 3\");\n}\n",
    ],
    [
        "rs",
        "rustc",
        "// Mine\nfn main() {\n  println!(\"2 3\");\n}\n",
    ],
    ["py", "python3", "# Mine\n\nprint(2, 3)\n"],
    [
        "java",
        "javac",
        "package school;\npublic class Mine { public static void main(String[] a) {\n  \
         System.out.println(\"2 3\");\n}}\n",
    ],
];

/// The languages whose compilers are installed. In CI that must be all of them.
fn installed() -> impl Iterator<Item = [&'static str; 3]> {
    LANGUAGES.into_iter().filter(|[_, compiler, _]| {
        let is_installed = Command::new(compiler).arg("-version").output().is_ok();
        assert!(
            is_installed || env::var_os("CI").is_none(),
            "CI needs {compiler}"
        );
        is_installed
    })
}

fn play_in(folder: &Path, player: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args("match 3 3 1 --games 1 --margin-ms 100000 --json".split(' '));
    command.args([&format!("--player={player}"), "--player=random"]);
    command.current_dir(folder);
    command
}

fn json_of(output: &Output) -> Value {
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
}

fn error_of(mut command: Command) -> String {
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(2), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

fn each_language_plays_under_any_name_and_leaves_no_file() {
    for [extension, _, source] in installed() {
        let folder = tempfile::tempdir().unwrap();
        let temporary = tempfile::tempdir().unwrap();
        let name = format!("-Ąžuolas's $(touch x) {{moves}}.{extension}");
        let as_windows_saves_it = format!("\u{feff}{}", source.replace('\n', "\r\n"));
        fs::write(folder.path().join(&name), as_windows_saves_it).unwrap();
        let mut command = play_in(folder.path(), &name);
        let summary = json_of(&command.env("TMPDIR", temporary.path()).output().unwrap());
        assert_eq!(summary["players"][0], name);
        assert_eq!(summary["wins"], 1, "{summary}");
        assert_eq!(summary["forfeits"], 0, "{summary}");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "{name}");
        assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0, "{name}");
    }
}

fn each_compiler_s_first_error_is_quoted() {
    for [extension, _, source] in installed() {
        let folder = tempfile::tempdir().unwrap();
        let name = format!("Mine.{extension}");
        fs::write(
            folder.path().join(&name),
            source.replace("(2", "(?").replace("(\"", "(?\""),
        )
        .unwrap();
        let mut command = audit("3 3 3", &name);
        command.current_dir(&folder);
        let error = error_of(command);
        let lines = [":3:", "(3,"].map(|line| format!("does not compile: {name}{line}"));
        assert!(lines.iter().any(|line| error.contains(line)), "{error}");
    }
}

fn a_missing_compiler_is_named() {
    for [extension, compiler, source] in LANGUAGES {
        let folder = tempfile::tempdir().unwrap();
        let name = format!("mine.{extension}");
        fs::write(folder.path().join(&name), source).unwrap();
        let mut command = play_in(folder.path(), &name);
        command.env("PATH", folder.path());
        let error = error_of(command);
        let cause = format!("needs `{compiler}`, which is not installed");
        assert!(error.contains(&cause), "{error}");
    }
}

fn write_script(path: &Path, script: &str) {
    fs::write(path, format!("#!/bin/sh\n{script}\n")).unwrap();
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
}

fn a_source_is_compiled_once() {
    let folder = tempfile::tempdir().unwrap();
    let path = env::var("PATH").unwrap();
    let counting_compiler = format!("echo >>compilations; PATH='{path}' exec cc \"$@\"");
    write_script(&folder.path().join("cc"), &counting_compiler);
    fs::write(folder.path().join("mine.c"), include_str!("beginner.c")).unwrap();
    let mut command = audit("3 3 3 --also 4,3,3 --concurrency 4 --json", "mine.c");
    command.current_dir(&folder).env("PATH", folder.path());
    assert_eq!(json_of(&command.output().unwrap())["protocol"], json!([]));
    assert_eq!(fs::read(folder.path().join("compilations")).unwrap(), b"\n");
}

fn a_folder_means_its_programs() {
    let folder = tempfile::tempdir().unwrap();
    let class = folder.path().join("7 b");
    fs::create_dir_all(class.join("second/src")).unwrap();
    for (name, text) in [
        ("first.c", include_str!("beginner.c")),
        ("second/main.c", "no program"),
        ("._first.c", "what macOS adds"),
        ("first.o", ""),
        ("first.zip", ""),
        ("notes.txt", ""),
    ] {
        fs::write(class.join(name), text).unwrap();
    }
    write_script(&class.join("first"), "echo compiled from first.c");
    write_script(&class.join("third"), "exit 4");

    let mut command = audit("3 3 3 --json", "7 b");
    let output = command.current_dir(&folder).output().unwrap();
    let report = json_of(&output);
    let programs = report["programs"].as_array().unwrap();
    let column = |key| Value::from_iter(programs.iter().map(|program| program[key].clone()));
    assert_eq!(
        column("player"),
        json!(["first.c", "second/main.c", "third"])
    );
    assert_eq!(
        column("protocol"),
        json!([[], ["does_not_compile"], ["other"]])
    );
    assert_eq!(column("rank"), json!([1, 3, 2]));
    let notes = String::from_utf8(output.stderr).unwrap();
    assert_eq!(notes.matches("left out").count(), 3, "{notes}");
    for name in ["first.zip", "notes.txt", "second/src"] {
        assert!(notes.contains(&format!("left out 7 b/{name}:")), "{notes}");
    }

    let empty = tempfile::tempdir().unwrap();
    let error = error_of(audit("3 3 3", empty.path().to_str().unwrap()));
    assert!(error.contains("holds no program"), "{error}");
}

/// The extension, and three files: a program that wins (3,3,1) as x, its module `Cells`, and a
/// classmate's program that has the name of a library which the first one uses.
const WITH_MODULES: [(&str, [[&str; 2]; 3]); 3] = [
    (
        "pas",
        [
            [
                "mine",
                "uses Math, cells;\nbegin WriteLn(Max(1, COLUMN), ' 3') end.",
            ],
            [
                "cells",
                "{ Mine }\nUnit Cells; interface const COLUMN = 2; implementation end.",
            ],
            ["math", "begin end."],
        ],
    ),
    (
        "py",
        [
            [
                "mine",
                "import random\nimport cells\nprint(random.choice([cells.COLUMN]), 3)",
            ],
            ["cells", "COLUMN = int('2')"],
            ["random", "exit(1)"],
        ],
    ),
    (
        "java",
        [
            [
                "mine",
                "/* public class Old */ class A { public static void main(String[] a) {} }\n\
                 public class Mine { public static void main(String[] a) {\n\
                 System.out.println(Math.max(1, Cells.COLUMN) + \" 3\"); }}",
            ],
            ["Cells", "public class Cells { static int COLUMN = 2; }"],
            [
                "Math",
                "class Math { public static void main(String[] a) {} }",
            ],
        ],
    ),
];

fn a_program_gets_its_modules_and_no_classmate_s_program() {
    for (extension, files) in WITH_MODULES {
        if !installed().any(|[known, ..]| known == extension) {
            continue;
        }
        let folder = tempfile::tempdir().unwrap();
        for [name, text] in files {
            fs::write(folder.path().join(name).with_extension(extension), text).unwrap();
        }
        let mine = format!("mine.{extension}");
        let summary = json_of(&play_in(folder.path(), &mine).output().unwrap());
        assert_eq!(summary["wins"], 1, "{summary}");

        let output = audit("3 3 1 --json", ".").current_dir(&folder).output();
        let report = json_of(&output.unwrap());
        assert_eq!(report["programs"].as_array().unwrap().len(), 2, "{report}");
    }
}

fn a_command_is_preferred_to_a_folder_of_its_name() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("kryziukai")).unwrap();
    let mut command = play_in(folder.path(), "kryziukai");
    command.env("PATH", Path::new(PROGRAM).parent().unwrap());
    assert_eq!(json_of(&command.output().unwrap())["wins"], 1);
}
