//! Starts Python under the restrictions that the operating system enforces. The worker applies the others.

use std::io;
use std::path::PathBuf;
use std::process::{Child, Command};

use super::access::ReadAccess;

/// Starts `command` in a process group of its own: a Ctrl-C at the prompt is not meant for it.
///
/// On Linux it cannot write, reach the network, send signals, execute anything but `executable_paths`, or read
/// outside `access`.
pub(super) fn spawn_sandboxed(
    mut command: Command,
    executable_paths: &[PathBuf],
    access: &ReadAccess,
) -> io::Result<Child> {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(&mut command, 0x200); // CREATE_NEW_PROCESS_GROUP

    // Landlock restricts the calling thread and its children, so spawn from a dedicated thread.
    std::thread::scope(|scope| {
        let spawn_thread =
            scope.spawn(|| restrict_current_thread(executable_paths, access).and_then(|()| command.spawn()));
        spawn_thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// An older kernel enforces the subset of the ruleset that it supports.
#[cfg(target_os = "linux")]
fn restrict_current_thread(executable_paths: &[PathBuf], access: &ReadAccess) -> io::Result<()> {
    use landlock::{
        ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, Scope, path_beneath_rules,
    };

    let abi = ABI::V10;
    let apply_ruleset = || {
        Ruleset::default()
            .handle_access(AccessFs::from_write(abi) | AccessFs::from_read(abi))?
            .handle_access(AccessNet::from_all(abi))?
            .scope(Scope::from_all(abi))?
            .create()?
            .add_rules(path_beneath_rules(executable_paths, AccessFs::Execute | AccessFs::ReadFile))?
            .add_rules(path_beneath_rules(&access.readable, AccessFs::ReadFile))?
            .add_rules(path_beneath_rules(
                access.listable.iter().filter(|path| path.is_dir()),
                AccessFs::ReadDir,
            ))?
            .add_rules(path_beneath_rules(["/dev/null"], AccessFs::WriteFile | AccessFs::Truncate))?
            .restrict_self()
    };
    apply_ruleset().map(drop).map_err(io::Error::other)
}

#[cfg(not(target_os = "linux"))]
fn restrict_current_thread(_: &[PathBuf], _: &ReadAccess) -> io::Result<()> {
    Ok(())
}
