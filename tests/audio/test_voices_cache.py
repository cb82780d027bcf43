import os
import random
import resource

import pytest

from audio.voices.cache import SpeechCache

SOUND = random.Random(1).randbytes(10_000)


def test_a_sound_comes_back_under_its_own_key(tmp_path):
    SpeechCache(tmp_path).put("a", SOUND)
    assert SpeechCache(tmp_path).get("a") == SOUND
    assert SpeechCache(tmp_path).get("b") is None


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-3], lambda data: bytes(len(data)), lambda data: data[:-1] + b"?"]
)
def test_a_damaged_file_is_a_miss_and_is_replaced(tmp_path, damage):
    cache = SpeechCache(tmp_path)
    cache.put("a", SOUND)
    (file,) = tmp_path.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert cache.get("a") is None
    cache.put("a", SOUND)
    assert cache.get("a") == SOUND


def test_it_stays_under_its_limit_and_drops_what_was_used_longest_ago(tmp_path):
    cache = SpeechCache(tmp_path, limit=100_000)
    for number in range(40):
        before = set(tmp_path.iterdir())
        cache.put(str(number), SOUND)
        (new,) = set(tmp_path.iterdir()) - before
        os.utime(new, (0, number))
        assert cache.get("0") == SOUND  # The first is the one in constant use.
        assert sum(file.stat().st_size for file in tmp_path.iterdir()) <= 100_000
    assert [cache.holds(key) for key in ("0", "1", "39")] == [True, False, True]


def test_a_folder_that_cannot_be_made_is_no_cache(tmp_path):
    (tmp_path / "file").touch()
    cache = SpeechCache(tmp_path / "file/speech")
    cache.put("a", SOUND)
    cache.clear()
    assert cache.get("a") is None


def test_a_write_that_fails_halfway_leaves_nothing(tmp_path):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        SpeechCache(tmp_path).put("a", SOUND)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert list(tmp_path.iterdir()) == []
