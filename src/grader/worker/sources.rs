//! The Python modules that `bootstrap.py` makes importable in a worker.

macro_rules! embed_python_modules {
    ($($path:literal),*) => { &[$([$path, include_str!(concat!("python/", $path, ".py"))]),*] };
}

/// Each module's path without `.py`, and its source. A subpackage needs an entry `NAME/__init__`.
pub(super) const PYTHON_MODULES: &[[&str; 2]] = embed_python_modules![
    "__init__",
    "access",
    "aliases",
    "detectors/__init__",
    "detectors/attributes",
    "detectors/constructors",
    "detectors/containers",
    "detectors/members",
    "detectors/methods",
    "detectors/mistake",
    "detectors/names",
    "driver",
    "errors",
    "evidence",
    "examples",
    "exception_info",
    "explain",
    "forward_annotations",
    "helpers",
    "instrumentation",
    "integrity",
    "loader",
    "protocol",
    "repairs/__init__",
    "repairs/definitions",
    "repairs/detected",
    "repairs/patch",
    "repairs/patcher",
    "repairs/patterns",
    "repairs/search",
    "repairs/small_edits",
    "repairs/symptoms",
    "repairs/syntax",
    "runner",
    "sandbox",
    "shadowing",
    "solution",
    "source_copy",
    "suggestion",
    "suppression",
    "tracing",
    "trial",
    "watchdog"
];
