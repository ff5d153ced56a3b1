from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier


def at_once(*requests):
    """Call these together, each on a thread of its own, and return their results in order."""
    start = Barrier(len(requests))

    def send(request):
        start.wait()
        return request()

    with ThreadPoolExecutor(len(requests)) as threads:
        return list(threads.map(send, requests))


def tally(responses):
    """How many got each status of success, and each code of refusal."""
    return Counter(response.json().get("code", response.status_code) for response in responses)
