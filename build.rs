//! The page is compiled into the binary, so a file added to it must bring a new build.

fn main() {
    println!("cargo::rerun-if-changed=web");
}
