//! How a module's source is compiled, and what the user sees when that fails.

use zga::pascal_source;

use crate::casino::{lacks, module, Casino, CC, CXX, FPC, PROGRAM};

#[test]
fn a_compilers_errors_reach_the_user() {
    for (compiler, file, source) in [
        (CC, "zga.c", module("", "return misspelt;")),
        (CXX, "zga.cpp", module("", "return misspelt;")),
        (
            FPC,
            "zga.pas",
            pascal_source().replace("Exit(1)", "Exit(misspelt)"),
        ),
    ] {
        if !lacks(compiler) {
            let message = Casino::with(file, &source).failure(&format!("--module {file}"));
            assert!(
                message.contains("misspelt") && message.contains(file),
                "{message}"
            );
            assert!(message.ends_with("could not compile it\n"), "{message}");
        }
    }
}

#[test]
#[cfg(unix)]
fn cpp_is_modern_even_if_the_compilers_default_is_not() {
    if lacks(CXX) {
        return;
    }
    let casino = Casino::with(
        "zga.cpp",
        &module("constexpr auto modern = 5;", "return modern;"),
    );
    casino.write("old.sh", "exec c++ -std=c++98 \"$@\"");
    let succeeds = |compiler| {
        let mut command = casino.command(PROGRAM, "--games 1 --module zga.cpp");
        command
            .env("CXX", compiler)
            .output()
            .unwrap()
            .status
            .success()
    };
    assert!(succeeds("sh old.sh"));
    assert!(!succeeds("c++ -std=c++98"), "the user's own choice wins");
}

#[test]
fn a_missing_compiler_is_named() {
    for (file, compiler) in [("zga.c", CC), ("zga.cpp", CXX), ("zga.pas", FPC)] {
        let casino = Casino::with(file, "");
        let mut command = casino.command(PROGRAM, &format!("--module {file}"));
        command
            .env("PATH", casino.path("tmp"))
            .env_remove("CC")
            .env_remove("CXX")
            .env_remove("FPC");
        let output = command.output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(2));
        assert!(
            message.contains(&format!("the compiler `{compiler}` was not found")),
            "{message}"
        );
    }
}

#[test]
#[cfg(unix)]
fn a_compiler_may_be_named_relative_to_the_current_folder() {
    use crate::casino::RUSTC;

    for (variable, compiler, file, source) in [
        ("FPC", FPC, "zga.pas", pascal_source()),
        ("CC", CC, "zga.c", zga::c_source()),
        (
            "RUSTC",
            RUSTC,
            "zga.rs",
            include_str!("../../examples/first_try.rs").into(),
        ),
    ] {
        if lacks(compiler) {
            continue;
        }
        let casino = Casino::with(file, &source);
        casino.write("mine", format!("#!/bin/sh\nexec {compiler} \"$@\""));
        // A file that this process has written may still be open in another test's child.
        casino.run("install", "mine my-compiler").success();
        let path = format!("{}:.", std::env::var("PATH").unwrap());
        for choice in [
            "./my-compiler",
            "./my-compiler -g",
            "sh mine",
            "my-compiler",
        ] {
            let mut command = casino.command(PROGRAM, &format!("--games 1 --module {file}"));
            let output = command
                .env(variable, choice)
                .env("PATH", &path)
                .output()
                .unwrap();
            assert!(output.status.success(), "{variable}={choice}: {output:?}");
        }
    }
}

#[test]
fn a_stray_file_does_not_hide_a_unit_of_free_pascal() {
    if !lacks(FPC) {
        let casino = Casino::with("mine.pas", &pascal_source());
        casino.write("math.pas", "program homework; begin end.");
        assert_eq!(casino.json("--games 5 --module mine.pas")["games"], 5);
    }
}
