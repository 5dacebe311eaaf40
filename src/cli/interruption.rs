//! Lets Ctrl-C end a command between two writes, so that no temporary file is left behind.

use std::io;

use crate::files;

/// The statuses that a shell gives to a command which these signals ended.
const INTERRUPTED: i32 = 130;
#[cfg(unix)]
const TERMINATED: i32 = 143;

/// From now on, an interruption waits for the files that are being written.
pub fn wait_for_writes() -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
    let signal = {
        let _inside = runtime.enter();
        next_signal()?
    };
    std::thread::spawn(move || {
        let status = runtime.block_on(signal);
        let _no_more_writes = files::finish_writes();
        std::process::exit(status)
    });
    Ok(())
}

#[cfg(unix)]
fn next_signal() -> io::Result<impl Future<Output = i32>> {
    use tokio::signal::unix::{SignalKind, signal};

    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => INTERRUPTED,
            _ = terminate.recv() => TERMINATED,
        }
    })
}

#[cfg(windows)]
fn next_signal() -> io::Result<impl Future<Output = i32>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
        INTERRUPTED
    })
}
