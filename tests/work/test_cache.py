import pytest

from bookgen.work import Cache


def test_a_value_outlives_its_cache_object(tmp_path):
    Cache(tmp_path / "new").put("key", {"é": [1, None]})
    assert Cache(tmp_path / "new").get("key") == {"é": [1, None]}
    assert Cache(tmp_path / "new").get("other") is None


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: b"\xff\xfe", lambda data: data.replace(b"[156", b"[7")],
)
def test_a_damaged_entry_is_ignored_with_one_note(tmp_path, damage):
    notes = []
    cache = Cache(tmp_path, notes.append)
    cache.put("key", [156])
    (file,) = tmp_path.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert [cache.get("key"), cache.get("key")] == [None, None]
    assert len(notes) == 1


def test_a_cache_that_cannot_be_written_is_only_a_note(tmp_path):
    (tmp_path / "file").touch()
    notes = []
    Cache(tmp_path / "file" / "cache", notes.append).put("key", 1)
    assert "cannot be written" in notes[0]
