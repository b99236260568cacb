//! A file that appears only once it is whole.

use std::{
    fs::File,
    io::{self, Seek, Write},
    path::{Path, PathBuf},
};

/// To drop it without [`Self::finish`] leaves the folder as it was.
pub(super) struct WholeFile {
    /// A draft with no name, which vanishes however the process ends.
    file: File,
    /// `None` for a pipe or a device. A rename would replace it, so it is written directly.
    destination: Option<PathBuf>,
    size: u64,
}

impl WholeFile {
    pub fn create(path: &Path) -> io::Result<Self> {
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return Ok(Self { file: File::create(path)?, destination: None, size: 0 });
        }
        // A link keeps pointing at the file.
        let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let file = tempfile::tempfile_in(folder_of(&path))?;
        Ok(Self { file, destination: Some(path), size: 0 })
    }

    /// Returns the size of the file.
    pub fn finish(mut self) -> io::Result<u64> {
        if let Some(path) = &self.destination {
            // Opened by hand, because a temporary file is by default private to its owner.
            let create = |copy: &Path| File::create_new(copy);
            let mut copy =
                tempfile::Builder::new().prefix(".hanoi-").make_in(folder_of(path), create)?;
            self.file.rewind()?;
            io::copy(&mut self.file, copy.as_file_mut())?;
            copy.persist(path)?;
        }
        Ok(self.size)
    }
}

impl Write for WholeFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes).inspect(|&written| self.size += written as u64)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}
