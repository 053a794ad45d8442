#!/usr/bin/env python3
"""Installs the server's archive and wheel from a folder that build.py filled, and plays on each."""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from contextlib import closing
from pathlib import Path

import play
from build import EXECUTABLE, MACHINE, ROOT, SYSTEM, VERSION


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "dist")
    folder = parser.parse_args().folder.resolve()
    name = f"tiltyard-{VERSION}-{SYSTEM}-{MACHINE}"
    archive = folder / f"{name}.{'zip' if SYSTEM == 'windows' else 'tar.gz'}"
    expect(archive.is_file(), f"there is no {archive}; run release/build.py first")

    for file in [archive, *folder.glob("tiltyard_server-*.whl")]:
        line = f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n"
        expect(Path(f"{file}.sha256").read_text() == line, f"the checksum of {file.name} is wrong")

    with tempfile.TemporaryDirectory() as scratch:
        # So that neither cargo nor anything else on this machine can help.
        os.environ["PATH"] = scratch

        print("The archive")
        shutil.unpack_archive(archive, scratch)
        check(Path(scratch, name, EXECUTABLE))

        print("The wheel")
        venv.create(environment := Path(scratch, "venv"))
        pip = [sys.executable, "-m", "pip", "--python", str(environment), "--quiet", "install", "--no-index"]
        subprocess.run([*pip, "--find-links", folder, f"tiltyard-server=={VERSION}"], cwd=scratch, check=True)
        check(environment / ("Scripts" if SYSTEM == "windows" else "bin") / EXECUTABLE)


def check(binary: Path) -> None:
    with play.serve(binary) as address, closing(play.Client(address)) as client:
        expect(client.call("/")["version"] == VERSION, "it has another version")
        summary = play.first_fight(client)
        expect("defeated" in summary, f"the fight has no winner: {summary}")
        print(f"  {summary}")
    with play.serve(binary, "--rules", "wilds") as address, closing(play.Client(address)) as client:
        client.sign_up("Ada")
        battle = play.team_battle(client, client.call("/teams", {"name": "Reds"})["id"])
        expect(battle["status"] == "finished", f"the team battle did not finish: {battle['summary']}")
        print(f"  {battle['summary']}")


def expect(holds: bool, otherwise: str) -> None:
    if not holds:
        sys.exit(f"error: {otherwise}")


if __name__ == "__main__":
    main()
