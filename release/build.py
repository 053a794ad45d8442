#!/usr/bin/env python3
"""Builds what a release ships, for the system that it runs on. docs/install.md describes the files.

server      an archive with the binary, and the wheel `tiltyard-server`; needs Rust, unless --binary is given
python      the Python client's wheel; needs pip
javascript  the JavaScript client's package; needs npm
"""

import argparse
import base64
import hashlib
import json
import os
import platform
import shutil
import struct
import subprocess
import sys
import tarfile
import tomllib
import zipfile
from pathlib import Path

from train import train

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = tomllib.loads((ROOT / "Cargo.toml").read_text(encoding="utf-8"))["package"]
VERSION: str = PACKAGE["version"]
PARTS = ["server", "python", "javascript"]

SYSTEM = {"Darwin": "macos"}.get(platform.system(), platform.system().lower())
MACHINE = platform.machine().lower()
EXECUTABLE = "tiltyard.exe" if SYSTEM == "windows" else "tiltyard"
OLDEST_MACOS = "11.0"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", default=PARTS, metavar="PART", help="what to build (default: all three)")
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="the folder for the files (default: dist)")
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--binary", type=Path, help="package this binary, and build none")
    source.add_argument("--pgo", action="store_true", help="build twice, guided by a profile of the first build")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()}; choose from {', '.join(PARTS)}")
    if options.binary and not options.binary.is_file():
        parser.error(f"there is no file {options.binary}")
    if options.pgo and SYSTEM == "windows":
        parser.error("--pgo needs Linux or macOS, where a signal stops the server cleanly")

    out = options.out.resolve()
    out.mkdir(parents=True, exist_ok=True)
    # The clients come first, so that a missing tool is found before the long build.
    if "python" in options.parts:
        add_checksum(python_client(out))
    if "javascript" in options.parts:
        add_checksum(javascript_client(out))
    if "server" in options.parts:
        binary = options.binary or (compile_with_profile() if options.pgo else compile_server([]))
        if (said := run(binary.resolve(), "--version")).split()[:2] != ["tiltyard", VERSION]:
            sys.exit(f"error: {binary} is {said!r}, and this is the source of tiltyard {VERSION}")
        add_checksum(archive(binary, out))
        add_checksum(wheel(binary, out))


def run(program: str | Path, *arguments: str | Path, folder: Path = ROOT, env: dict[str, str] | None = None) -> str:
    """Returns what the program prints. If it is missing or fails, the script ends."""
    # On Windows, `which` also finds a batch file such as npm.cmd.
    path = shutil.which(program) or sys.exit(f"error: {program} is not installed, or cannot be run")
    env = os.environ | (env or {})
    done = subprocess.run([path, *arguments], cwd=folder, env=env, stdout=subprocess.PIPE, check=False)
    output = done.stdout.decode(errors="replace").strip()
    if done.returncode != 0:
        sys.exit(f"{output}\nerror: {program} exited with status {done.returncode}".lstrip())
    return output


def compile_server(flags: list[str]) -> Path:
    if SYSTEM != "macos":  # Apple supports no static binaries.
        flags = ["-Ctarget-feature=+crt-static", *flags]
    # With an explicit target, the flags stay off the build scripts and the macros.
    target = run("rustc", "--print", "host-tuple")
    env = {"CARGO_ENCODED_RUSTFLAGS": "\x1f".join(flags), "MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    run("cargo", "build", "--locked", "--profile", "dist", "--target", target, env=env)
    return target_directory() / target / "dist" / EXECUTABLE


def compile_with_profile() -> Path:
    # The system's own llvm-profdata is seldom of the same LLVM as rustc, so it is used only if it is named.
    rustups = Path(run("rustc", "--print", "target-libdir")).with_name("bin") / "llvm-profdata"
    profdata = shutil.which(os.environ.get("LLVM_PROFDATA") or rustups) or sys.exit(
        "error: --pgo needs llvm-profdata; run `rustup component add llvm-tools`, or put its path in LLVM_PROFDATA"
    )
    # The folder is in the flags, so a fixed one lets Cargo reuse the first build.
    folder = target_directory() / "profiles"
    instrumented = compile_server([f"-Cprofile-generate={folder}"])
    shutil.rmtree(folder, ignore_errors=True)
    train(instrumented)
    if not (samples := list(folder.glob("*.profraw"))):
        sys.exit(f"error: the training left no profile in {folder}")
    run(Path(profdata).absolute(), "merge", "--output", profile := folder / "merged.profdata", *samples)
    return compile_server([f"-Cprofile-use={profile}"])


def target_directory() -> Path:
    return Path(json.loads(run("cargo", "metadata", "--no-deps", "--format-version", "1"))["target_directory"])


def archive(binary: Path, out: Path) -> Path:
    name = f"tiltyard-{VERSION}-{SYSTEM}-{MACHINE}"
    files = {EXECUTABLE: binary, "LICENSE": ROOT / "LICENSE"}
    if SYSTEM == "linux":
        files |= {f"deploy/{file.name}": file for file in sorted((ROOT / "deploy").iterdir())}
    if SYSTEM == "windows":
        with zipfile.ZipFile(path := out / f"{name}.zip", "w", zipfile.ZIP_DEFLATED) as zipped:
            for inner, file in files.items():
                zipped.write(file, f"{name}/{inner}")
        return path
    with tarfile.open(path := out / f"{name}.tar.gz", "w:gz", compresslevel=6) as tar:
        for inner, file in files.items():
            # A new entry, so that the builder's user and permissions stay out of it.
            entry = tarfile.TarInfo(f"{name}/{inner}")
            entry.size, entry.mtime = file.stat().st_size, int(file.stat().st_mtime)
            entry.mode = 0o755 if file == binary else 0o644
            with file.open("rb") as content:
                tar.addfile(entry, content)
    return path


def wheel(binary: Path, out: Path) -> Path:
    """A wheel with one script and no module, so that it installs beside the client, `tiltyard`."""
    name, content = f"tiltyard_server-{VERSION}", binary.read_bytes()
    platforms = wheel_platforms(content)
    script, info = f"{name}.data/scripts/{EXECUTABLE}", f"{name}.dist-info"
    files = {
        script: content,
        f"{info}/licenses/LICENSE": (ROOT / "LICENSE").read_bytes(),
        f"{info}/METADATA": lines(
            "Metadata-Version: 2.4",
            "Name: tiltyard-server",
            f"Version: {VERSION}",
            f"Summary: {PACKAGE['description']}",
            f"License-Expression: {PACKAGE['license']}",
            "License-File: LICENSE",
        ),
        f"{info}/WHEEL": lines(
            "Wheel-Version: 1.0",
            "Generator: tiltyard",
            "Root-Is-Purelib: false",
            *(f"Tag: py3-none-{it}" for it in platforms),
        ),
    }
    record = [f"{inner},sha256={record_hash(data)},{len(data)}" for inner, data in files.items()]
    files[f"{info}/RECORD"] = lines(*record, f"{info}/RECORD,,")
    with zipfile.ZipFile(path := out / f"{name}-py3-none-{'.'.join(platforms)}.whl", "w") as zipped:
        for inner, data in files.items():
            entry = zipfile.ZipInfo(inner)
            entry.external_attr = (0o100755 if inner == script else 0o100644) << 16
            zipped.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return path


def wheel_platforms(binary: bytes) -> list[str]:
    if SYSTEM == "windows":
        return [f"win_{MACHINE}"]
    if SYSTEM == "macos":
        return [f"macosx_{OLDEST_MACOS.replace('.', '_')}_{MACHINE}"]
    if SYSTEM != "linux" or binary[:6] != b"\x7fELF\x02\x01":
        sys.exit("error: a wheel is made only for Windows, macOS and 64-bit little-endian Linux")
    if needs_a_dynamic_linker(binary):
        print("warning: the binary is not static, so its files suit only systems like this one", file=sys.stderr)
        return [f"linux_{MACHINE}"]
    # It brings its own C library, so it runs beside either kind.
    return [f"manylinux_2_17_{MACHINE}", f"musllinux_1_1_{MACHINE}"]


def needs_a_dynamic_linker(elf: bytes) -> bool:
    """Whether it has a program header of the type PT_INTERP, which is 3."""
    (start,), (size, count) = struct.unpack_from("<Q", elf, 32), struct.unpack_from("<HH", elf, 54)
    return any(struct.unpack_from("<I", elf, start + size * index) == (3,) for index in range(count))


def lines(*texts: str) -> bytes:
    return "".join(f"{text}\n" for text in texts).encode()


def record_hash(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")


def python_client(out: Path) -> Path:
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", out, ROOT / "clients/python")
    return out / f"tiltyard-{VERSION}-py3-none-any.whl"


def javascript_client(out: Path) -> Path:
    run("npm", "ci", "--silent", "--ignore-scripts", folder=ROOT / "clients/js")
    run("npm", "pack", "--silent", "--pack-destination", out, folder=ROOT / "clients/js")
    return out / f"tiltyard-{VERSION}.tgz"


def add_checksum(file: Path) -> None:
    """Writes FILE.sha256, in the form that `sha256sum --check` reads."""
    if not file.is_file():
        sys.exit(f"error: {file.name} was not made; does its package have the version {VERSION}?")
    digest = hashlib.sha256(file.read_bytes()).hexdigest()
    file.with_name(f"{file.name}.sha256").write_bytes(lines(f"{digest}  {file.name}"))
    print(file)


if __name__ == "__main__":
    main()
