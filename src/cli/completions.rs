//! `onslaught completions`

use super::failure::Failure;
use super::streams;

#[derive(clap::Args)]
pub struct Args {
    shell: clap_complete::Shell,
}

pub fn execute(args: &Args, mut commands: clap::Command) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut commands, "onslaught", &mut script);
    Ok(streams::print(&String::from_utf8_lossy(&script))?)
}
