"""Blocks file, process and network operations, limits the memory, and makes the process exit with its parent."""

from __future__ import annotations

import _imp
import _thread
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from .access import Roots
    from .protocol import BlockedOperation

MEMORY_LIMIT = 512 << 20
THREAD_STACK_SIZE = 8 << 20
MIN_FREE_MEMORY = 64 << 20
SQLITE_ATTACH = 24
WRITE_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_APPEND | os.O_CREAT | os.O_TRUNC

# Python's audit events, by operation.
BLOCKED_EVENTS: dict[BlockedOperation, str] = {
    "write_file": "open sqlite3.connect os.chflags os.chmod os.chown os.link os.mkdir os.remove os.removexattr os.rename "
    "os.rmdir os.setxattr os.symlink os.truncate os.utime shutil.rmtree shutil.move shutil.copyfile shutil.copytree "
    "tempfile.mkstemp tempfile.mkdtemp _winapi.CreateFile _winapi.CreateJunction winreg.CreateKey winreg.DeleteKey "
    "winreg.DeleteValue winreg.SaveKey winreg.SetValue syslog.syslog",
    "start_process": "os.exec os.fork os.forkpty os.posix_spawn os.spawn os.startfile os.system pty.spawn "
    "subprocess.Popen _posixsubprocess.fork_exec _winapi.CreateProcess webbrowser.open cpython.PyInterpreterState_New",
    "kill_process": "os.kill os.killpg _winapi.TerminateProcess",
    "use_network": "socket.bind socket.connect socket.getaddrinfo socket.gethostbyaddr socket.gethostbyname "
    "socket.getnameinfo socket.sendmsg socket.sendto",
    "set_resource_limit": "resource.prlimit resource.setrlimit",
}

# Functions of C modules that raise no audit event, in at least one supported version.
UNAUDITED_FUNCTIONS: dict[str, tuple[BlockedOperation, str]] = {
    "os": ("write_file", "mkfifo mknod"),
    "posix": ("write_file", "mkfifo mknod"),
    "_dbm": ("write_file", "open"),
    "_gdbm": ("write_file", "open"),
    "_posixshmem": ("write_file", "shm_open shm_unlink"),
    "_winapi": ("write_file", "CopyFile2"),
    "readline": ("write_file", "append_history_file write_history_file read_history_file read_init_file"),
    "_posixsubprocess": ("start_process", "fork_exec"),
    "_interpreters": ("start_process", "create"),
    "_xxsubinterpreters": ("start_process", "create"),
    "_tkinter": ("open_window", "create"),  # Tcl has its own file and process commands.
}


def install_audit_hook(block_operation: Callable[[BlockedOperation], None], readable: Roots, listable: Roots) -> None:
    """Calls `block_operation` before each of `BLOCKED_EVENTS`, and before a read outside the given roots."""
    operations = {event: operation for operation, events in BLOCKED_EVENTS.items() for event in events.split()}
    read_events = {"open": readable, "os.listdir": listable, "os.scandir": listable}
    checked_events = {*operations, *read_events}

    def audit_event(event: str, arguments: tuple[Any, ...]) -> None:
        # Each test statement raises an event.
        if event not in checked_events:
            return
        if event in operations and not is_allowed_event(event, arguments):
            block_operation(operations[event])
        if event in read_events and not isinstance(arguments[0], int):
            path = os.fsdecode(arguments[0] or ".")
            if not read_events[event].allows_path(path):
                if path.endswith(".pyc"):
                    raise PermissionError(path)  # Not reported: `import` falls back to the source file.
                block_operation("read_file")

    sys.addaudithook(audit_event)
    patch_c_modules(block_operation)


def patch_c_modules(block_operation: Callable[[BlockedOperation], None]) -> None:
    """Patches the modules that are loaded, and each other one when it is imported."""

    def authorize_sql(action: int, database: str | None, *_: object) -> int:
        """ATTACH and VACUUM INTO open a file from an in-memory database. 1 is SQLITE_DENY."""
        return int(action == SQLITE_ATTACH and database not in ("", ":memory:"))

    def patch_module(module: Any) -> None:
        module_name = getattr(module, "__name__", "")
        if module_name in UNAUDITED_FUNCTIONS:
            operation, names = UNAUDITED_FUNCTIONS[module_name]
            for name in names.split():
                if hasattr(module, name):
                    setattr(module, name, lambda *_, **__: block_operation(operation))
        if module_name == "_sqlite3":
            original_connect = module.connect

            def connect(*arguments: Any, **keywords: Any) -> Any:
                connection = original_connect(*arguments, **keywords)
                connection.set_authorizer(authorize_sql)
                return connection

            module.connect = connect

    def wrap_loader(execute: Callable[[Any], int]) -> Callable[[Any], int]:
        def execute_and_patch(module: Any) -> int:
            status = execute(module)
            patch_module(module)
            return status

        return execute_and_patch

    for name in (*UNAUDITED_FUNCTIONS, "_sqlite3"):
        patch_module(sys.modules.get(name))
    for name in ("exec_builtin", "exec_dynamic"):
        setattr(_imp, name, wrap_loader(getattr(_imp, name)))


def is_allowed_event(event: str, arguments: tuple[Any, ...]) -> bool:
    if event == "open":
        path, _, flags = arguments
        return not flags & WRITE_FLAGS or isinstance(path, int) or path == os.devnull
    return event == "sqlite3.connect" and arguments[0] == ":memory:"


def limit_memory() -> None:
    if sys.platform == "win32":
        import ctypes

        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with adjacent fields of one type merged into arrays.
        size_type, uint64, uint32 = ctypes.c_size_t, ctypes.c_uint64, ctypes.c_uint32

        class Limits(ctypes.Structure):
            _fields_ = (
                *(("times", uint64 * 2), ("flags", uint32), ("working_set", size_type * 2), ("processes", uint32)),
                *(
                    ("affinity", size_type),
                    ("classes", uint32 * 2),
                    ("counters", uint64 * 6),
                    ("memory", size_type * 4),
                ),
            )

        limits = Limits(flags=0x100 | 0x8, processes=1, memory=(MEMORY_LIMIT,))  # PROCESS_MEMORY | ACTIVE_PROCESS
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        kernel.SetInformationJobObject(job, 9, ctypes.byref(limits), ctypes.sizeof(limits))
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(-1))
    else:
        import resource

        if sys.platform == "linux":
            # The default follows `ulimit -s`, and the watchdog thread's stack counts against the limit.
            _thread.stack_size(THREAD_STACK_SIZE)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        try:
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_LIMIT, MEMORY_LIMIT))
        except (ValueError, OSError):
            return  # macOS has no such limit, and elsewhere a lower one is in force.


def require_free_memory() -> None:
    """Raises MemoryError if the interpreter itself leaves a solution too little under the limit."""
    bytes(MIN_FREE_MEMORY)


def exit_with_parent(keepalive_pipe: int) -> None:
    """`keepalive_pipe` is never written to. It closes when the parent exits, also if it is killed."""
    if sys.platform == "linux":
        import fcntl

        # The kernel then kills the whole process group, also in the middle of an uninterruptible C call.
        fcntl.fcntl(keepalive_pipe, fcntl.F_SETSIG, 9)
        fcntl.fcntl(keepalive_pipe, fcntl.F_SETOWN, -os.getpid())
        fcntl.fcntl(keepalive_pipe, fcntl.F_SETFL, os.O_ASYNC)
    else:

        def wait_for_parent(exit_process: Callable[[int], None] = os._exit) -> None:
            os.read(keepalive_pipe, 1)
            exit_process(1)

        _thread.start_new_thread(wait_for_parent, ())
