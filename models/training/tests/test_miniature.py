"""Runs every command of training on a data folder of the project's own sentences, and has equa load what it writes."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
import torch

from equa_training import export
from equa_training.schema import SCORES

TRAINING = Path(__file__).parent.parent
PROJECT = TRAINING.parents[1]
EQUA = PROJECT / "target/debug/equa"
TREEBANK = """\
1	Parla	parlare	VERB	_	Mood=Ind|VerbForm=Fin	0	root	_	_
2-3	della	_	_	_	_	_	_	_	_
2	di	di	ADP	_	_	4	case	_	_
3	la	il	DET	_	Gender=Fem|Number=Sing	4	det	_	_
4	sindaca	sindaca	NOUN	_	Gender=Fem|Number=Sing	1	obl	_	_

"""


def run(module, *args, check=True):
    command = [sys.executable, "-m", module, *map(str, args)]
    return subprocess.run(command, cwd=TRAINING, check=check, stdout=subprocess.PIPE, stderr=None if check else -1)


def source_files():
    pairs = [line.split("\t") for line in (TRAINING / "labels/rated-pairs.tsv").read_text().splitlines()[:130]]
    rated = [
        {"sentence": text, "perception": {key: int(x) / 10 for key, x in zip(SCORES, tenths.split(), strict=True)}}
        for tenths, text in pairs
    ]
    return {
        "femicide/gold.full.jsonl": "\n".join(map(json.dumps, rated)),
        "femicide/silver.grouped_by_event.json": json.dumps({"1": rated[:10]}),
        "treebanks/it-own/own.conllu": TREEBANK,
        "wikinews-it/WN_train.tsv": "Il\tO\nsindaco\tO\nparla\tO\n.\tO\n\nPiove\tO\nancora\tO\noggi\tO\n",
        "edos/edos_labelled_aggregated.csv": "text\nNobody believed her.\n",
        "guest-misogyny/final_labels.csv": "body\nShe was right.\n",
    }


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    host = tmp_path_factory.mktemp("host")
    files = source_files()
    for name, text in files.items():
        (host / "own" / name).parent.mkdir(parents=True, exist_ok=True)
        (host / "own" / name).write_text(text)
    git = ["git", "-C", host / "own", "-c", "user.name=a", "-c", "user.email=a@example.org"]
    for args in (["init", "-q"], ["add", "."], ["commit", "-qm", "a"]):
        subprocess.run([*git, *args], check=True)
    (host / "sources.tsv").write_text("".join(f"own\tHEAD\t{Path(n).parent}\t{Path(n).name}\n" for n in files))
    run("equa_training.gather", host / "data", "--sources", host / "sources.tsv", "--host", host)
    return host / "data"


def test_labels_whose_sentences_are_missing_stop_a_full_training(data, tmp_path):
    assert (data / "wikinews-it/sentences.txt").read_text().splitlines()[0] == "Il sindaco parla."
    stopped = run("equa_training", "--data", data, "--work", tmp_path, "--miniature", check=False)
    assert stopped.returncode == 1
    assert b"lacks the sentences" in stopped.stderr


def test_a_miniature_training_writes_a_folder_that_equa_loads(data, tmp_path):
    models = tmp_path / "models"
    run("equa_training", "--data", data, "--partial", "--work", tmp_path, "--output", models, "--miniature")
    assert {path.name for path in models.iterdir()} == set(export.FILES)
    check = [EQUA, "--models", models, "check", "--format", "json", "--fail-on", "never", "-"]
    found = subprocess.run(check, input="⟦chi?⟧ ha parlato ieri.", text=True, capture_output=True, check=True)
    assert "unfilled-placeholder" in found.stdout


def test_teaching_changes_the_encoder_a_little_and_refits_the_judge(tmp_path):
    articles, taught = tmp_path / "articles.jsonl", tmp_path / "taught"
    articles.write_text("\n".join((PROJECT / "benches/written.jsonl").read_text().splitlines()[::6]))
    run("equa_training.teach", articles, "--output", taught, "--epochs", 1, "--equa", EQUA)
    before, after = (export.read_encoder(folder)[0].layers[-1].up.weight for folder in (TRAINING.parent, taught))
    assert not torch.equal(before, after)
    assert torch.allclose(before, after, atol=0.05)
    assert (taught / "judge.tsv").read_text() != (TRAINING.parent / "judge.tsv").read_text()
