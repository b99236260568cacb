//! Running `hanoi` as a script would.

use assert_cmd::Command;

pub const BINARY: &str = env!("CARGO_BIN_EXE_hanoi");

/// The command with these arguments, split at spaces, and no display.
pub fn hanoi(arguments: &str) -> Command {
    let mut command = Command::new(BINARY);
    command.args(arguments.split_whitespace()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

/// The standard output of a run that must succeed.
pub fn output(arguments: &str) -> String {
    String::from_utf8(hanoi(arguments).assert().success().get_output().stdout.clone()).unwrap()
}

/// Asserts that a run ends with exit code 2 and a message that holds `cause`.
pub fn assert_refused(arguments: &str, cause: &str) {
    let run = hanoi(arguments).assert().code(2).stdout("");
    let message = String::from_utf8_lossy(&run.get_output().stderr);
    assert!(message.contains(cause), "hanoi {arguments}: {message}");
}

#[cfg(unix)]
pub fn press_ctrl_c(child: &std::process::Child) {
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).assert().success();
}
