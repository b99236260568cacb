//! A file that appears only once it is whole.

use std::{
    fs::File,
    io::{self, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

/// To drop it without [`Self::finish`] leaves the folder as it was.
pub(super) enum WholeFile {
    /// Written beside its path, and then renamed.
    Draft { draft: NamedTempFile, path: PathBuf },
    /// A pipe or a device, which a rename would replace.
    Stream(File),
}

impl WholeFile {
    pub fn create(path: &Path) -> io::Result<Self> {
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return File::create(path).map(Self::Stream);
        }
        // A link keeps pointing at the file.
        let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().unwrap_or(&path);
        // Opened by hand, because a temporary file is by default private to its owner.
        let create = |draft: &Path| File::create_new(draft);
        let draft = tempfile::Builder::new().prefix(".hanoi-").make_in(folder, create)?;
        Ok(Self::Draft { draft, path })
    }

    /// Returns the size of the file.
    pub fn finish(self) -> io::Result<u64> {
        let file = match self {
            Self::Draft { draft, path } => draft.persist(path)?,
            Self::Stream(file) => file,
        };
        Ok(file.metadata()?.len())
    }

    fn file(&self) -> &File {
        match self {
            Self::Draft { draft, .. } => draft.as_file(),
            Self::Stream(file) => file,
        }
    }
}

impl Write for WholeFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file().flush()
    }
}
