//! The page and its client are compiled into the binary, so a new file must bring a new build.

fn main() {
    println!("cargo::rerun-if-changed=web");
    println!("cargo::rerun-if-changed=clients/js/src");
}
