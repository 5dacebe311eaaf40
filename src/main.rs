fn main() -> std::process::ExitCode {
    equa::cli::main()
}
