//! A download is a file in the user's folder for them.

use std::{
    fs::File,
    io::{self, Write},
};

/// Saves text among the user's downloads, under a name that is not taken, and says where.
pub fn download(stem: &str, extension: &str, text: &str) -> io::Result<String> {
    let user = directories::UserDirs::new().ok_or(io::ErrorKind::NotFound)?;
    let downloads =
        user.download_dir().map_or_else(|| user.home_dir().join("Downloads"), Into::into);
    let folder = if downloads.is_dir() { &downloads } else { user.home_dir() };
    for copy in 1..1000 {
        let suffix = if copy == 1 { String::new() } else { format!("-{copy}") };
        let path = folder.join(format!("{stem}{suffix}.{extension}"));
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            file => return file?.write_all(text.as_bytes()).map(|()| path.display().to_string()),
        }
    }
    Err(io::ErrorKind::AlreadyExists.into())
}
