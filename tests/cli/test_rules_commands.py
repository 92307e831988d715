import subprocess
import sys

import pytest

from game import Move, deal
from game.cli.main import main
from game.cli.site.sources import ROOT

START = str(deal(1))


def test_deal(capsys):
    assert main(["deal", "#001", "32,000", "--variant", "Double"]) == 0
    assert capsys.readouterr().out == f"{deal(1, 'double')}\n{deal(32000, 'double')}\n"


def test_moves(capsys):
    assert main(["moves", START.lower()]) == 0
    assert sorted(capsys.readouterr().out.split()) == sorted(map(str, deal(1).moves()))


@pytest.mark.parametrize("moves", [["6.5-7", "6.1-3"], ["6.5-7 6.1-3"]])
def test_play(capsys, moves):
    assert main(["play", START, *moves]) == 0
    assert capsys.readouterr().out == f"{deal(1).play(Move.parse('6.5-7')).play(Move.parse('6.1-3'))}\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["deal", "1", "x"], "“x” is not a deal number"),
        (["deal", "-3"], "“-3” is not a deal number"),
        (["deal"], "NUMBER"),
        (["deal", "1", "--variant", "spider"], "unknown variant"),
        (["moves", START[:-3]], "missing 6H"),
        (["play", START, "6.5-7", "1.1-2"], "move 2, 1.1-2, is illegal: wrong rank, 3D does not go on 8C"),
        (["play", START, "up\nwards"], "is not a move"),
        (["--port", "70000"], "not a port"),
        (["shuffle"], "invalid choice"),
    ],
)
def test_bad_input_gives_one_line_and_status_2(capsys, arguments, cause):
    assert main(arguments) == 2
    output = capsys.readouterr()
    assert output.out == "" and cause in output.err and output.err.count("\n") == 1


def test_the_program_needs_only_the_standard_library():
    result = subprocess.run(
        [sys.executable, "-S", "-m", "game", "deal", "1"], cwd=ROOT, capture_output=True, text=True
    )
    assert result.stdout == START + "\n"
