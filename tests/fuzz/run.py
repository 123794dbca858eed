"""Builds the fuzz targets, seeds them from the examples and the rules, and runs each. Prints a Markdown table."""

import argparse
import hashlib
import math
import os
import re
import struct
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[2]
LONGEST_INPUT = 8192
# The files that seed each target.
TARGETS = {
    "dockerfile": r"Dockerfile",
    "shell": r"\.sh$",
    "requirements": r"requirements.*\.txt$",
    "match_spec": r"(conda|env).*\.ya?ml$",
    "python": r"\.py$",
    "binary": r"\.(so|fatbin)$",
    "analysis": r"Dockerfile|\.(txt|ya?ml|toml|lock|sh|py|cfg)$",
}
Project = dict[str, bytes]


def projects(folders: list[Path]) -> Iterator[Project]:
    for rule in sorted((ROOT / "rules").glob("*.yaml")):
        for examples in (yaml.safe_load(rule.read_text()).get("examples") or {}).values():
            for example in examples:
                yield {name: str(text).encode() for name, text in example.items() if name != "options"}
    for top in [ROOT / "examples", *folders]:
        for folder, _, names in os.walk(top):
            paths = [Path(folder, name) for name in sorted(names)]
            yield {path.name: path.read_bytes() for path in paths if path.is_file() and path.stat().st_size < 1 << 16}


def seeds(target: str, folders: list[Path]) -> Iterator[bytes]:
    if target == "binary":
        entry = struct.pack("<HHIQ12xI32x8s", 2, 0, 64, 8, 75, b"payload.")
        yield struct.pack("<IHHQ", 0xBA55ED50, 1, 16, len(entry)) + entry
        yield Path("/bin/true").read_bytes()
    for project in projects(folders):
        chosen = {name: text for name, text in project.items() if re.search(TARGETS[target], name)}
        if target == "analysis":
            yield b"\f".join(name.encode() + b"\n" + text for name, text in chosen.items())[:LONGEST_INPUT]
        else:
            yield from (text[:LONGEST_INPUT] for text in chosen.values())
        if target == "shell":
            yield from re.findall(rb"^RUN ((?:.*\\\n)*.*)", project.get("Dockerfile", b""), re.M)


def fuzz(target: str, build: Path, seconds: int, folders: list[Path]) -> bool:
    corpus = build / "corpus" / target
    corpus.mkdir(parents=True, exist_ok=True)
    for seed in seeds(target, folders):
        (corpus / hashlib.sha1(seed).hexdigest()).write_bytes(seed)
    log = corpus.with_suffix(".log")
    status, runs, spent = 0, 0, 0.0
    # libFuzzer goes by the clock, so on a busy machine one run falls short.
    while status == 0 and spent < seconds:
        limit = f"-max_total_time={math.ceil(seconds - spent) + 10}"
        options = [limit, "-timeout=60", "-print_final_stats=1", f"-artifact_prefix={corpus}-"]
        with log.open("w") as output:
            fuzzer = subprocess.Popen([build / f"fuzz_{target}", *options, corpus], stderr=output)
            _, status, usage = os.wait4(fuzzer.pid, 0)
        runs += sum(map(int, re.findall(r"number_of_executed_units: (\d+)", log.read_text(errors="replace"))))
        spent += usage.ru_utime + usage.ru_stime
    print(f"| {target} | {runs:,} | {spent:.0f} | {f'see {log}' if status else 'nothing'} |", flush=True)
    return status == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "build-fuzz")
    parser.add_argument("--no-build", action="store_true", help="run the targets as they were last built")
    parser.add_argument("--seconds", type=int, default=600, help="of processor time, for each target")
    parser.add_argument("--seeds", type=Path, action="append", default=[], help="a folder of more real files")
    parser.add_argument("targets", nargs="*", default=list(TARGETS), help=", ".join(TARGETS))
    options = parser.parse_args()
    if not options.no_build:
        settings = ["CMAKE_CXX_COMPILER=clang++", "CMAKE_BUILD_TYPE=None", "CMAKE_CXX_FLAGS=-O1"]
        flags = [f"-D{setting}" for setting in [*settings, "GPULINT_FUZZ=ON", "GPULINT_TESTS=OFF"]]
        subprocess.run(["cmake", "-S", ROOT, "-B", options.build, "-G", "Ninja", *flags], check=True)
        subprocess.run(["ninja", "-C", options.build, *[f"fuzz_{name}" for name in options.targets]], check=True)
    print("| Target | Inputs | CPU seconds | Found |\n| --- | ---: | ---: | --- |")
    passed = [fuzz(name, options.build, options.seconds, options.seeds) for name in options.targets]
    sys.exit(0 if all(passed) else 1)


if __name__ == "__main__":
    main()
