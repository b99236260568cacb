//! A download is a file in the user's folder for them.

use std::{
    fs::{self, File},
    io::{self, Write},
};

/// Saves a file among the user's downloads, under a name that is not taken, and says where.
pub fn download(stem: &str, extension: &str, bytes: &[u8]) -> io::Result<String> {
    let user = directories::UserDirs::new().ok_or(io::ErrorKind::NotFound)?;
    let downloads =
        user.download_dir().map_or_else(|| user.home_dir().join("Downloads"), Into::into);
    let folder = if downloads.is_dir() { &downloads } else { user.home_dir() };
    for copy in 1..1000 {
        let suffix = if copy == 1 { String::new() } else { format!("-{copy}") };
        let path = folder.join(format!("{stem}{suffix}.{extension}"));
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            file => {
                // Half a file would be taken for a whole one.
                file?.write_all(bytes).inspect_err(|_| _ = fs::remove_file(&path))?;
                return Ok(path.display().to_string());
            }
        }
    }
    Err(io::ErrorKind::AlreadyExists.into())
}
