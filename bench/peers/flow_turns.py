"""Runs information_flow.py for the `flow` benchmark. Its answers have the diseases in order of id."""
import os
import sys

import numpy as np
import pandas as pd
import scipy.sparse as sp

import information_flow as peer
from take_turns import take_turns

weights, annotations = peer.load(*sys.argv[1:3])
names = pd.read_csv(sys.argv[2], sep="\t", keep_default_na=False).disease.unique()
by_id = np.argsort(list(names))


def exact(stride):
    """For every stride-th disease: the same solver in double precision, run to far below the tolerance."""
    peer.TOLERANCE = 1e-9
    scale = sp.diags(np.asarray(weights.sum(1) + annotations.sum(1)).ravel() ** -0.5)
    step = (peer.DAMPING * scale @ weights @ scale).tocsr()
    sources = (scale @ annotations).tocsc()[:, by_id[::stride]]
    with peer.ThreadPoolExecutor(os.cpu_count()) as pool:
        panels = pool.map(lambda j: peer.solve(step, sources[:, j:j + 32]), range(0, sources.shape[1], 32))
        flows = np.vstack(list(panels))
    return flows @ flows.T


take_turns(
    lambda: peer.all_cosines(weights, annotations),
    cosines=lambda cosines: cosines[np.ix_(by_id, by_id)],
    exact=lambda _: exact(int(sys.argv[3])),
)
