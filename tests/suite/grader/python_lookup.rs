//! Which Python `check` runs without `--python`.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use super::{get_arcade_solution, get_python_path};
use crate::support::{BINARY_PATH, TestDirectory};

fn write_script(directory: &TestDirectory, name: &str, body: &str) {
    directory.write_file(name, format!("#!/bin/sh\n{body}\n"));
    fs::set_permissions(directory.get_path(name), fs::Permissions::from_mode(0o755)).unwrap();
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn active_environment_before_installing_python() {
    let directory = TestDirectory::with_file("a.py", get_arcade_solution());
    for name in ["installed", "active"] {
        let body = format!("echo {name} >> log; exec '{}' \"$@\"", get_python_path());
        write_script(&directory, &format!("{name}/bin/python3"), &body);
    }
    let shebang = format!("#!{}\n", directory.get_path("installed/bin/python3").display());
    directory.write_file("bin/speeltuin-python", shebang);
    let command_line = format!(
        "cp '{BINARY_PATH}' bin && bin/speeltuin check a.py && VIRTUAL_ENV=$PWD/active bin/speeltuin check a.py"
    );
    assert_eq!(directory.run_shell(&command_line).exit_code, 0);
    assert_eq!(directory.read_file("log"), "installed\nactive\n");
}

#[test]
fn probe_timeout() {
    let directory = TestDirectory::with_file("a.py", get_arcade_solution());
    write_script(&directory, "hanging", "exec sleep 1000");
    directory
        .run_cli(&["check", "--python", "./hanging", "a.py"])
        .assert_stderr_contains(2, "within 10 seconds");
}
