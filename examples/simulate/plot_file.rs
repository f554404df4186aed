//! Writes the plot so that a failure leaves the previous one whole.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// Leaves the path as it was, in case the run is interrupted.
pub fn check_writable(path: &Path) -> io::Result<()> {
    let is_new = !path.exists();
    File::options().append(true).create(true).open(path)?;
    if is_new {
        fs::remove_file(follow_links(path))
    } else {
        Ok(())
    }
}

/// Writes a draft beside the file and renames it. The file keeps its owner and its mode.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    let old = path.metadata().ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, text);
    }
    // With a handler, a limit on the size of files is an error, and the draft is removed.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default())?;

    let target = follow_links(path);
    let folder = target.parent().unwrap_or(Path::new("."));
    let mut draft = match tempfile::Builder::new().make_in(folder, |name| File::create_new(name)) {
        Err(error) if error.kind() == ErrorKind::PermissionDenied => return fs::write(path, text),
        draft => draft?,
    };
    draft.as_file_mut().write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    if old.is_some_and(|old| copy_owner_and_mode(&old, draft.as_file()).is_err()) {
        // Only root may give a file away. The draft has at least shown that the plot fits.
        drop(draft);
        return fs::write(path, text);
    }
    draft.persist(target)?;
    Ok(())
}

/// `canonicalize` would fail for a link whose target does not exist yet.
fn follow_links(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(MOST_LINKS + 1).last().unwrap_or_default()
}

fn copy_owner_and_mode(old: &Metadata, draft: &File) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        fchown(draft, Some(old.uid()), Some(old.gid()))?;
    }
    draft.set_permissions(old.permissions())
}
