"""Windows and macOS start workers afresh, so every job and result must survive pickling."""

import pickle
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import bookgen

ENTRIES = (
    "{shape: rectangle 3x5, count: true, difficulty: auto}",
    "{pieces: hexiamonds, task: (2 2)}",
    "{record: similar hole, hole: square 1, pieces: tetrominoes, expect: impossible}",
    "{nine-hex: 823406719, expect: 3}",
    "{game: touch, pieces: hexiamonds, problem: best move, seed: 3, turns: 4}",
    "{survey: molecules, pieces: oct-dominoes, without: [0], show: none}",
)


class Pickling(ThreadPoolExecutor):
    """Sends all that a process pool would, without the seconds that one takes to start."""

    def submit(self, function, *arguments):
        def job(sent):
            function, arguments = pickle.loads(sent)
            return pickle.loads(pickle.dumps(function(*arguments)))

        return super().submit(job, pickle.dumps((function, arguments)))


def test_every_kind_can_be_sent_to_a_worker(book_of):
    with Pickling(2) as executor:
        pdf, *_ = bookgen.load(book_of(*ENTRIES)).build(executor=executor, cache=False, effort=0.1)
    assert Path(pdf).is_file()
