//! The real binary, run in scratch folders as a user runs it.

mod audit;
mod check;
mod commands;
mod fix;
mod inputs;
mod records;
mod report;
mod repository;
mod score;
mod shielded;

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

const DRAFT: &str = "Ieri ha parlato l'avvocatessa Marta Neri.\n";
const MENDED: &str = "Ieri ha parlato l'avvocata Marta Neri.\n";
const EQUA: &str = env!("CARGO_BIN_EXE_equa");

/// A folder whose settings ask for English, whatever the system's language.
struct Desk(tempfile::TempDir);

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Desk {
    fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        desk.write("equa.toml", "language = 'en'\nexclude = ['archive/']");
        files.iter().for_each(|(name, text)| desk.write(name, text));
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The arguments are parted by spaces.
    fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command.env("NO_COLOR", "1").env_remove("EQUA_LOG");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn start(&self, arguments: &str) -> Child {
        self.command(EQUA, arguments).spawn().unwrap()
    }

    fn equa(&self, arguments: &str) -> Run {
        self.pipe("", arguments)
    }

    fn pipe(&self, input: &str, arguments: &str) -> Run {
        Run::of(&mut self.command(EQUA, arguments), input)
    }

    /// With a file size limit of 0, every write fails as it does on a full disk.
    #[cfg(unix)]
    fn on_a_full_disk(&self, arguments: &str) -> Run {
        let script = format!("trap '' XFSZ; ulimit -f 0; exec \"$0\" {arguments}");
        Run::of(self.command("sh", "-c").args([&script, EQUA]), "")
    }

    fn git(&self, arguments: &str) {
        let author = "-c user.name=Test -c user.email=test@example.org -c commit.gpgsign=false";
        Run::of(&mut self.command("git", &format!("{author} {arguments}")), "").exits(0);
    }
}

impl Run {
    fn of(command: &mut Command, input: &str) -> Self {
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        Self::end_of(child)
    }

    fn end_of(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        Self { status: output.status.code().unwrap(), out, err }
    }

    #[track_caller]
    fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    fn prints(self, words: &str) -> Self {
        assert!(self.out.contains(words), "no {words:?} in:\n{}", self.out);
        self
    }

    #[track_caller]
    fn tells(self, words: &str) -> Self {
        assert!(self.err.contains(words), "no {words:?} in:\n{}", self.err);
        self
    }

    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Each finding as `path:line`.
    fn places(&self) -> Vec<String> {
        let place = |f: &Value| format!("{}:{}", f["path"].as_str().unwrap(), f["line"]);
        self.json().iter().map(place).collect()
    }
}
