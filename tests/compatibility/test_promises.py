from tests.compatibility.promises import promises, recorded


def test_every_promise_is_kept_and_recorded():
    kept, made = promises(), recorded()
    assert sorted(made - kept) == [], "released names, flags and JSON keys must keep working"
    assert sorted(kept - made) == [], "record these: python -m tests.compatibility.promises"
