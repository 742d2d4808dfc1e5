//! Defers Ctrl-C while a temporary file or directory exists, so that none remains.

use std::io::{self, IsTerminal};
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock};

use signal_hook::{consts, flag, low_level};

/// Runs `operation` with termination signals blocked. A pending signal is delivered afterwards.
#[cfg(unix)]
pub(crate) fn defer_signals<T>(operation: impl FnOnce() -> T) -> T {
    use nix::sys::signal::Signal::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    use nix::sys::signal::{SigSet, SigmaskHow};

    let termination_signals = SigSet::from_iter([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ]);
    let previous_mask = termination_signals.thread_swap_mask(SigmaskHow::SIG_BLOCK);
    let result = operation();
    // These calls fail only on invalid arguments.
    let _ = previous_mask.and_then(|previous_mask| previous_mask.thread_set_mask());
    result
}

/// Runs `operation`. A Ctrl-C during it terminates the process afterwards, so the REPL must not use this.
#[cfg(windows)]
pub(crate) fn defer_signals<T>(operation: impl FnOnce() -> T) -> T {
    catch_termination(|_| operation())
}

/// Runs `operation` with a flag that a termination signal raises. That signal ends the process afterwards.
///
/// The handlers stay installed, so the REPL must not use this.
pub(crate) fn catch_termination<T>(operation: impl FnOnce(&Arc<AtomicBool>) -> T) -> T {
    static STATE: LazyLock<SignalState> = LazyLock::new(SignalState::install_handlers);
    let is_outermost = STATE.is_idle.swap(false, SeqCst);
    let result = operation(&STATE.is_terminating);
    STATE.is_idle.store(is_outermost, SeqCst);
    if is_outermost && STATE.is_terminating.load(SeqCst) {
        let _ = low_level::emulate_default_handler(STATE.signal.load(SeqCst) as i32);
    }
    result
}

#[derive(Default)]
struct SignalState {
    /// While this is set, a signal has its default action.
    is_idle: Arc<AtomicBool>,
    is_terminating: Arc<AtomicBool>,
    signal: Arc<AtomicUsize>,
}

impl SignalState {
    fn install_handlers() -> Self {
        let state = Self { is_idle: Arc::new(true.into()), ..Self::default() };
        #[cfg(unix)]
        let hangup = Some(consts::SIGHUP);
        #[cfg(windows)]
        let hangup = None;
        // `nohup` ignores SIGHUP, and redirects standard error from the terminal.
        let hangup = hangup.filter(|_| io::stderr().is_terminal());
        for &signal in consts::TERM_SIGNALS.iter().chain(&hangup) {
            // These calls fail only on a signal that cannot be caught.
            let _ = flag::register_conditional_default(signal, Arc::clone(&state.is_idle));
            let _ = flag::register_usize(signal, Arc::clone(&state.signal), signal as usize);
            let _ = flag::register(signal, Arc::clone(&state.is_terminating));
        }
        state
    }
}
