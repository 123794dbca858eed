"""Writes cmake/common_functions.ld: the functions that checks of the given paths run, the most used first.

It needs valgrind, and an optimised build that is not stripped. A list that is out of date costs memory and time at each
start, and changes no result.
"""

import argparse
import re
import subprocess
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# A prefix also matches the compiler's clones of a function, and outlasts a change of its last parameters.
LONGEST_PREFIX = 112
LEAST_SHARE = 0.02
HEADING = """\
/* Written by tools/order_functions.py. The system maps a program in windows of 64 KiB, so what most checks run is kept
   together. */
SECTIONS { .text.common : {
*(.text.startup .text.startup.*)
"""


def functions_run(binary: Path, path: Path, options: list[str]) -> set[str]:
    with tempfile.NamedTemporaryFile("r") as profile:
        tracer = ["valgrind", "--tool=callgrind", "--demangle=no", f"--callgrind-out-file={profile.name}"]
        command = [*tracer, str(binary), "check", *options, path.name]
        subprocess.run(command, cwd=path.parent, capture_output=True, check=False)
        return set(re.findall(r"^c?fn=\(\d+\) (\w+)", profile.read(), re.MULTILINE))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, help="real files to check, beside the examples")
    parser.add_argument("--binary", type=Path, default=ROOT / "build/gpulint")
    options = parser.parse_args()
    binary = options.binary.resolve()
    symbols = subprocess.run(["nm", "--defined-only", binary], capture_output=True, text=True, check=True).stdout
    own = set(re.findall(r" [tTwW] (\w+)", symbols))
    paths = [*(path for path in sorted((ROOT / "examples").iterdir()) if path.is_dir()), *options.paths]
    ways = [["--gpu", "T4", "--driver", "535"], ["--gpu", "A100", "--format", "json"], ["--vm", "Standard_NC6s_v3"], []]
    users: defaultdict[str, set[int]] = defaultdict(set)
    with ThreadPoolExecutor(2) as pool:
        runs = [pool.submit(functions_run, binary, path.resolve(), ways[i % len(ways)]) for i, path in enumerate(paths)]
        for number, run in enumerate(runs):
            for name in run.result() & own:
                # A constructor or destructor has two names, and its section the other one.
                users[re.sub(r"(?<=[CD])[12](?=[EI])", "?", name)[:LONGEST_PREFIX]].add(number)
    # In coarse bands of use. The functions of one feature have the same users, and so come together.
    common = [name for name in users if len(users[name]) >= LEAST_SHARE * len(paths)]
    common.sort(key=lambda name: ((len(paths) // len(users[name])).bit_length(), sorted(users[name]), name))
    lines = "".join(f"*(.text.{name}*)\n" for name in common)
    (ROOT / "cmake/common_functions.ld").write_text(HEADING + lines + "} } INSERT BEFORE .text;\n")


if __name__ == "__main__":
    main()
