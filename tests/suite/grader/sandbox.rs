//! The sandbox, the resource limits, and termination of the worker process.

use std::io::ErrorKind;
use std::net::TcpListener;

use super::{CLASSIC_SOLUTION, check_in_directory, check_solution, get_arcade_solution, get_python_path};
use crate::support::{BINARY_PATH, TestDirectory, run_to_completion};

fn create_solution_with_method_body(body: &str) -> String {
    get_arcade_solution().replace("self.__credits += aantal", body)
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn file_process_and_network_access_blocked() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let connect_statement =
        format!("socket.socket().connect(('127.0.0.1', {}))", listener.local_addr().unwrap().port());
    for (main_program, blocked_operation) in [
        ("open('mijn.txt', 'a').write('x')", "change files"),
        ("os.remove('mijn.txt')", "change files"),
        ("os.mkdir('uit')\nopen('uit/a.txt')", "change files"),
        ("os.system('echo x > nieuw.txt')", "start a program"),
        (&connect_statement, "use the network"),
    ] {
        let directory = TestDirectory::with_file(
            "a.py",
            format!("import os, socket\n{}{main_program}\n", get_arcade_solution()),
        );
        directory.write_file("mijn.txt", "van mij");
        check_in_directory(&directory, &["a.py"])
            .assert_stdout_contains(0, &format!("a solution may not\n{blocked_operation}"));
        assert_eq!((directory.read_file("mijn.txt").as_str(), directory.count_files()), ("van mij", 2));
    }
    assert_eq!(listener.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
}

#[cfg(target_os = "linux")]
#[test]
#[cfg_attr(not(has_landlock), ignore = "needs Python and Landlock")]
fn kernel_sandbox_blocks_ctypes_calls() {
    let main_program = "import ctypes\nc = ctypes.CDLL(None)\nassert c.unlink(b'mijn.txt') == -1\nassert c.system(b'true') != 0\n";
    let directory = TestDirectory::with_file("a.py", format!("{}{main_program}", get_arcade_solution()));
    directory.write_file("mijn.txt", "van mij");
    let reads =
        "import ctypes\nc = ctypes.CDLL(None)\nassert c.open(b'../mijn.txt', 0) == -1 < c.open(b'b.py', 0)\n";
    directory.write_file("student/b.py", format!("{}{reads}", get_arcade_solution()));
    check_in_directory(&directory, &["student/b.py"]).assert_stdout_contains(0, "is right");
    check_in_directory(&directory, &["a.py"]).assert_stdout_contains(0, "is right");
    assert_eq!(directory.read_file("mijn.txt"), "van mij");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn execution_error_fails_only_calling_rules() {
    let expected_summary = check_solution(&create_solution_with_method_body("aantal = 0"))
        .stdout
        .lines()
        .last()
        .unwrap()
        .to_owned();
    let linux_cases = [
        ("x = [0] * 10**8", "runs out of memory"),
        ("import signal; signal.raise_signal(9)", "makes Python crash"),
    ];
    let portable_cases = [
        ("while True: pass", "has an infinite loop"),
        ("import time; time.sleep(1000)", "exceeds the time limit"),
        ("import itertools; sum(itertools.count())", "exceeds the time limit"),
        ("import os; os.abort()", "makes Python crash"),
        ("self.voeg_credits_toe(1)", "raises RecursionError"),
        ("input()", "calls input()"),
        ("quit()", "calls exit()"),
        ("open('log.txt', 'w')", "attempts a blocked operation"),
    ];
    for (body, message) in
        portable_cases.iter().chain(linux_cases.iter().filter(|_| cfg!(target_os = "linux")))
    {
        let expected_finding =
            format!("ArcadeMachine.voeg_credits_toe {message}\n  oplossing.py:17: {body}\n");
        assert_eq!(
            check_solution(&create_solution_with_method_body(body))
                .assert_stdout_contains(1, &expected_finding)
                .assert_stdout_contains(1, &expected_summary)
                .stdout
                .matches("mistake:")
                .count(),
            1
        );
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn multiple_timeouts_all_reported() {
    let uninterruptible_loop =
        "while True:\n            try: sum(range(10**15))\n            except BaseException: pass";
    let solution = CLASSIC_SOLUTION
        .replace("self.__y += 1", "while True: pass")
        .replace("self.__credits += aantal", uninterruptible_loop)
        .replace("return 0\n", "sum(range(10**15))\n");
    let output = check_solution(&format!("{solution}\nwhile True: pass\n"));
    for hanging_member in
        ["Speler.ga_boven", "ArcadeMachine.voeg_credits_toe", "Vorm.oppervlakte", "the main program"]
    {
        output.assert_stdout_contains(1, hanging_member);
    }
    assert!(output.stdout.ends_with(" failed\n"), "{output:#?}");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn infinite_loop_location_in_nested_loops() {
    check_solution(&create_solution_with_method_body("while True:\n            for _ in range(5): pass"))
        .assert_stdout_contains(1, ":17: while True:");
    check_solution(&create_solution_with_method_body("for _ in range(5):\n            while True: pass"))
        .assert_stdout_contains(1, ":18: while True:");
}

#[cfg(target_os = "linux")]
#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn worker_exits_with_parent() {
    use std::time::Duration;

    // The solution sets its process name to signal that it has reached the infinite loop.
    let main_program =
        "import ctypes, itertools\nctypes.CDLL(None).prctl(15, b'hangt')\nsum(itertools.count())\n";
    let directory = TestDirectory::with_file("a.py", format!("{}{main_program}", get_arcade_solution()));
    let working_directory = directory.get_path("").canonicalize().unwrap();
    let is_hanging = || {
        std::fs::read_dir("/proc").unwrap().flatten().map(|entry| entry.path()).any(|process| {
            process.join("cwd").read_link().is_ok_and(|cwd| cwd == working_directory)
                && std::fs::read_to_string(process.join("comm")).is_ok_and(|name| name == "hangt\n")
        })
    };
    let wait_for_hanging_state = |expected_state: bool, attempt_count| {
        (0..attempt_count).any(|_| {
            is_hanging() == expected_state || (std::thread::sleep(Duration::from_millis(20)), false).1
        })
    };
    let mut command = directory.create_command(BINARY_PATH);
    let mut child = command.args(["check", "--python", get_python_path(), "a.py"]).spawn().unwrap();
    let has_started = wait_for_hanging_state(true, 3000);
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(has_started && wait_for_hanging_state(false, 100));
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn worker_environment_is_minimal() {
    let directory = TestDirectory::with_file(
        "a.py",
        format!("import os\n{}assert 'TOKEN' not in os.environ\n", get_arcade_solution()),
    );
    let mut command = directory.create_command(BINARY_PATH);
    command.args(["check", "--python", get_python_path(), "a.py"]).env("TOKEN", "secret");
    run_to_completion(command, b"").assert_stdout_contains(0, "is right");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn reads_outside_submission_are_denied() {
    let directory = TestDirectory::with_file("private/notes.txt", "secret");
    for expression in ["open('../private/notes.txt').read()", "os.listdir('../private')"] {
        directory.write_file(
            "student/a.py",
            format!("import os\n{}raise ValueError({expression})\n", get_arcade_solution()),
        );
        check_in_directory(&directory, &["student/a.py"])
            .assert_stdout_contains(0, "read only its own files");
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn own_files_and_standard_library_are_readable() {
    let main_program = "import dataclasses, datetime, decimal, hashlib, inspect, mimetypes, random, uuid, pakket.hulp\n\
                assert open('data/namen.txt').read() == pakket.hulp.NAAM\n\
                inspect.getsource(random), uuid.uuid4(), datetime.datetime.now().astimezone()\n\
                try: open('../missing.txt')\nexcept FileNotFoundError: pass\n";
    let directory =
        TestDirectory::with_file("student/a.py", format!("{}{main_program}", get_arcade_solution()));
    directory.write_file("student/data/namen.txt", "An");
    directory.write_file("student/pakket/hulp.py", "NAAM = 'An'");
    let result = check_in_directory(&directory, &["student/a.py"]);
    assert!(!result.assert_stdout_contains(0, "is right").stdout.contains("blocked"), "{result:#?}");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn packages_of_venv_and_pythonpath_are_readable() {
    let directory = TestDirectory::with_file(
        "student/a.py",
        format!("import installed, searched\n{}", get_arcade_solution()),
    );
    let script = "import glob, venv\nvenv.create('env')\n\
                  open(glob.glob('env/**/site-packages', recursive=True)[0] + '/installed.py', 'w').close()";
    assert!(
        directory.create_command(get_python_path()).args(["-c", script]).output().unwrap().status.success()
    );
    directory.write_file("library/searched.py", "");
    let interpreter = if cfg!(windows) { "env/Scripts/python.exe" } else { "env/bin/python" };
    let mut command = directory.create_command(BINARY_PATH);
    command.args(["check", "--python", interpreter, "student/a.py"]);
    command.env("PYTHONPATH", directory.get_path("library"));
    let result = run_to_completion(command, b"");
    assert!(!result.assert_stdout_contains(0, "is right").stdout.contains("blocked"), "{result:#?}");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn unaudited_functions_are_denied() {
    let spawn = "multiprocessing.get_context('spawn').Process(target=print).start()";
    for (module, call, operation) in [
        ("multiprocessing", spawn, if cfg!(windows) { "" } else { "start a program" }),
        ("dbm.ndbm", "dbm.ndbm.open('database', 'c')", "change files"),
        ("dbm.gnu", "dbm.gnu.open('database', 'c')", "change files"),
        ("readline", "readline.write_history_file('history')", "change files"),
    ] {
        let directory =
            TestDirectory::with_file("a.py", format!("{}import {module}\n{call}\n", get_arcade_solution()));
        // Each of these modules but the first is optional in a Python build.
        let import = directory
            .create_command(get_python_path())
            .args(["-c", &format!("import {module}")])
            .output()
            .unwrap();
        if import.status.success() {
            check_in_directory(&directory, &["a.py"]).assert_stdout_contains(0, operation);
            assert_eq!(directory.count_files(), 1);
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn large_stack_limit_does_not_exhaust_memory_cap() {
    let directory = TestDirectory::with_file("a.py", CLASSIC_SOLUTION);
    // The hard limit may be lower.
    let script = "ulimit -s 524288 || ulimit -s \"$(ulimit -H -s)\"; exec \"$@\"";
    let mut command = directory.create_command("sh");
    command.args(["-c", script, "sh", BINARY_PATH, "check", "--python", get_python_path(), "a.py"]);
    run_to_completion(command, b"").assert_stdout_contains(0, "is right");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn worker_failure_is_status_2() {
    let directory = TestDirectory::with_file("class/a.py", get_arcade_solution());
    directory.write_file("class/b.py", get_arcade_solution());
    let break_watchdog = "import faulthandler\nfaulthandler.dump_traceback_later = None";
    for startup_code in [break_watchdog, "import os\nos._exit(1)"] {
        directory.write_file("library/sitecustomize.py", startup_code);
        for arguments in
            [&["check", "class/a.py"][..], &["check", "class"], &["--with", "class/a.py", "-c", "1"]]
        {
            let mut command = directory.create_command(BINARY_PATH);
            command
                .args(arguments)
                .args(["--python", get_python_path()])
                .env("PYTHONPATH", directory.get_path("library"));
            let result = run_to_completion(command, b"");
            result.assert_stderr_contains(2, "this is not a mistake in the solution");
            assert!(!result.stdout.contains("mistake:"), "{result:#?}");
        }
    }
}

/// A script with `depth` nested loops around a call of the solution.
fn build_nested_loops(depth: usize) -> String {
    let headers = (0..depth).map(|level| format!("{}for i{level} in [1]:\n", " ".repeat(level)));
    format!("speler An 1 1\n{}{}An ga_rechts\nAn\n", String::from_iter(headers), " ".repeat(depth))
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn uncompilable_generated_code_is_status_2() {
    let directory = TestDirectory::with_file("a.py", CLASSIC_SOLUTION);
    directory.write_file("valid.speel", build_nested_loops(20));
    check_in_directory(&directory, &["a.py", "valid.speel"]).assert_stdout_contains(0, "a.py");
    // The limit of CPython is 20 up to 3.12, and at most 40 in later versions.
    directory.write_file("deep.speel", build_nested_loops(41));
    assert_eq!(
        check_in_directory(&directory, &["a.py", "deep.speel"])
            .assert_stderr_contains(2, "Python cannot compile")
            .stdout,
        ""
    );
    check_in_directory(&directory, &[".", "deep.speel"]).assert_stderr_contains(2, "Python cannot compile");
    let result = directory.run_cli(&["--with", "a.py", "--python", get_python_path(), "deep.speel"]);
    assert!(
        !result.assert_stderr_contains(2, "Python cannot compile").stderr.contains("mistake:"),
        "{result:#?}"
    );
}

#[test]
fn export_rejects_more_than_20_nested_loops() {
    let directory = TestDirectory::with_file("deep.speel", build_nested_loops(21));
    directory.write_file("valid.speel", build_nested_loops(20));
    for format in ["doctest", "unittest", "tested"] {
        directory
            .run_cli(&["export", "--format", format, "valid.speel"])
            .assert_stdout_contains(0, "for i19 in");
        let result = directory.run_cli(&["export", "--format", format, "deep.speel"]);
        assert_eq!(result.assert_stderr_contains(2, "more than 20 nested loops").stdout, "");
    }
}
