//! Detects the programs that some tests need, so that those tests are reported as ignored without them.

use std::process::Command;

/// Each `cfg` name, and the Python that has to succeed for it.
const PROBES: [(&str, &str); 3] = [
    ("has_python", "import sys; assert sys.version_info >= (3, 8)"),
    ("has_pytest", "import pytest, yaml"),
    // Asks `landlock_create_ruleset` for its version.
    (
        "has_landlock",
        "import ctypes, sys; assert sys.platform == 'linux' and ctypes.CDLL(None).syscall(444, 0, 0, 1) > 0",
    ),
];

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-env-changed=CI");
    println!("cargo::rerun-if-env-changed=VIRTUAL_ENV");
    for (name, probe) in PROBES {
        println!("cargo::rustc-check-cfg=cfg({name})");
        // CI installs Python and pytest, so a test that lacks them has to fail there.
        let is_required = std::env::var_os("CI").is_some() && name != "has_landlock";
        if is_required
            || Command::new("python3")
                .args(["-c", probe])
                .output()
                .is_ok_and(|output| output.status.success())
        {
            println!("cargo::rustc-cfg={name}");
        }
    }
}
