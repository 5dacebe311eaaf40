"""Assembles the data folder from the repositories in `sources.tsv`, each at its commit."""

import argparse
import shutil
import subprocess
import tempfile
from pathlib import Path

from .corpora import lines
from .text import detokenise

SOURCES = Path(__file__).parent.parent / "sources.tsv"


def _untagged(tagged: Path) -> None:
    """KIND has a token and its tag on each line, and an empty line after each sentence."""
    blocks = tagged.read_text(encoding="utf-8").split("\n\n")
    sentences = (" ".join(line.split("\t")[0] for line in block.splitlines()) for block in blocks)
    tagged.with_name("sentences.txt").write_text("\n".join(map(detokenise, sentences)), encoding="utf-8")


def gather(sources: Path, host: str, data: Path) -> None:
    for repository, commit, folder, patterns in (line.split("\t") for line in lines(sources) if line[0] != "#"):
        (data / folder).mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as clone:
            subprocess.run(["git", "clone", "-q", "--no-checkout", f"{host}/{repository}", clone], check=True)
            subprocess.run(["git", "-C", clone, "checkout", "-q", commit], check=True)
            for pattern in patterns.split():
                if not [shutil.copy(path, data / folder) for path in Path(clone).rglob(pattern)]:
                    print(f"{repository} has no {pattern}: put it in {data / folder} yourself")
    for tagged in data.glob("wikinews-it/*.tsv"):
        _untagged(tagged)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--sources", type=Path, default=SOURCES)
    parser.add_argument("--host", default="https://github.com")
    args = parser.parse_args()
    gather(args.sources, args.host, args.data)


if __name__ == "__main__":
    main()
