"""The Python side of harness/python-peer.ts: it waits between runs, so that only one side works at a time."""
import json
import sys
import time

import numpy as np


def take_turns(work, **answers):
    """Times `work()` on request. Each of `answers` maps its last result to an array, which is saved as float64."""
    result = None
    for line in sys.stdin:
        request = json.loads(line)
        start = time.perf_counter()
        if "answer" in request:
            np.asarray(answers[request["answer"]](result), dtype=np.float64).tofile(request["file"])
        else:
            result = work()
        print(time.perf_counter() - start, flush=True)
