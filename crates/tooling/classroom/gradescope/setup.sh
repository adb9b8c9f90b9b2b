#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image. It installs Rust, builds the grader
# from the source beside this script, and leaves both in /autograder/queens.
set -euo pipefail
umask 022

root=${AUTOGRADER_ROOT:-/autograder}
installed=$root/queens
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

if ! command -v cc >/dev/null || ! command -v curl >/dev/null; then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
    ca-certificates curl gcc libc6-dev
fi

# One version of Rust and a lock file, so that this zip gives the same grades whenever it is built.
if ! command -v cargo >/dev/null || [[ $(rustc --version) != "rustc @TOOLCHAIN@ "* ]]; then
  export RUSTUP_HOME=$work/rustup CARGO_HOME=$work/cargo PATH=$work/cargo/bin:$PATH
  curl --proto '=https' --tlsv1.2 --retry 3 -sSf https://sh.rustup.rs |
    sh -s -- -y --profile minimal --default-toolchain @TOOLCHAIN@ --no-modify-path
fi

cargo build --release --locked --manifest-path "$root/source/grader/Cargo.toml" --target-dir "$work/target"

rm -rf "$installed"
mkdir -p "$installed/rust"
sysroot=$(rustc --print sysroot)
cp -R "$sysroot/bin" "$sysroot/lib" "$installed/rust"
chmod -R a+rX "$installed"
# Others may run the grader but not read it, which also closes its memory to them.
install -m 711 "$work/target/release/autograder" "$installed/autograder"
chmod 700 "$root/source"
