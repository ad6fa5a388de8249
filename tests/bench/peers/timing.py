import json
import statistics
import time


def print_race(contenders, calls=1, rounds=15):
    """Prints the median milliseconds and the result of each contender, as measure.js gives them."""
    results = {}
    for name, work in contenders.items():
        times = []
        while len(times) <= rounds and (len(times) < 4 or times[1] * calls < 400):
            start = time.perf_counter()
            for _ in range(calls):
                value = work()
            times.append((time.perf_counter() - start) * 1000 / calls)
        results[name] = {"ms": statistics.median(times[1:]), "value": value}
    print(json.dumps(results))
