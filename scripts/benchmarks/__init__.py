"""Benchmarks. Each module but `timing` is an area, with `measure(folder) -> Iterator[Result]`."""
