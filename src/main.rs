fn main() -> std::process::ExitCode {
    // SAFETY: no other thread exists yet.
    unsafe { std::env::set_var(equa::model::NO_TELEMETRY, "1") };
    equa::cli::main()
}
