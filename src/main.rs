fn main() -> std::process::ExitCode {
    onslaught::main()
}
