//! Writes over a file whole, or not at all.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, Seek, Write};
use std::path::Path;
use std::sync::{PoisonError, RwLock, RwLockWriteGuard};

use atomic_write_file::AtomicWriteFile;

/// Shared by the writes that are under way.
static WRITING: RwLock<()> = RwLock::new(());

/// Gives a file new bytes, through any link and keeping its permissions.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_if(path, bytes, || Ok(()))
}

/// As [`replace`], unless `last_look` fails. That runs as late as it can.
pub fn replace_if<E: From<io::Error>>(
    path: &Path,
    bytes: &[u8],
    last_look: impl FnOnce() -> Result<(), E>,
) -> Result<(), E> {
    write_over(path, |out| out.write_all(bytes), last_look)
}

/// As [`replace`], for more bytes than should be held at once.
pub fn replace_with(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let buffered = |out: &mut dyn Write| {
        let mut out = BufWriter::new(out);
        write(&mut out).and_then(|()| out.flush())
    };
    write_over(path, buffered, || Ok(()))
}

fn write_over<E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    last_look: impl FnOnce() -> Result<(), E>,
) -> Result<(), E> {
    let metadata = path.metadata().ok();
    // A device or a pipe, such as /dev/stdout, has nothing to lose and cannot be renamed over.
    if metadata.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        return Ok(write(&mut File::create(path)?)?);
    }
    let _writing = WRITING.read().unwrap_or_else(PoisonError::into_inner);
    if metadata.as_ref().and_then(shared_inode).is_some() {
        let mut bytes = Vec::new();
        write(&mut bytes)?;
        last_look()?;
        return Ok(overwrite(path, &bytes)?);
    }
    let mut file = AtomicWriteFile::open(path.canonicalize().as_deref().unwrap_or(path))?;
    write(&mut file)?;
    file.sync_all()?;
    last_look()?;
    Ok(file.commit()?)
}

/// Waits for the writes that are under way, and lets none start while the result is held.
pub fn finish_writes() -> RwLockWriteGuard<'static, ()> {
    WRITING.write().unwrap_or_else(PoisonError::into_inner)
}

/// What the hard links to a file have in common, if it has several.
pub fn shared_inode(metadata: &Metadata) -> Option<(u64, u64)> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        (metadata.nlink() > 1).then(|| (metadata.dev(), metadata.ino()))
    }
    #[cfg(not(unix))]
    {
        let _ = metadata;
        None
    }
}

/// Writes in place, as a rename would leave the file's other names with the old text.
fn overwrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::read(path)?;
    let mut file = File::options().write(true).open(path)?;
    let mut write = |bytes: &[u8]| {
        file.rewind()?;
        file.write_all(bytes)?;
        file.set_len(bytes.len() as u64)?;
        file.sync_all()
    };
    // The old text still has its room, even on a full disk.
    write(bytes).inspect_err(|_| drop(write(&old)))
}
