"""RNA similarity and the walk for every disease, in NumPy and LAPACK on all cores.

Each argument is a folder with one kind's InfDisSim table and links. RNAs with equal disease sets are grouped,
and the walk is one direct solve, which at this size is several times quicker than iterating to 1e-10.
Each kind has a thread and its share of the cores, which takes half the time of leaving all threads to BLAS.
"""
import os
import sys
from concurrent.futures import ThreadPoolExecutor

os.environ["OPENBLAS_NUM_THREADS"] = str(max(1, os.cpu_count() // len(sys.argv[1:])))

import numpy as np
import scipy.linalg
import scipy.sparse
from take_turns import take_turns

RESTART, TOP = 0.7, 20


def load(folder):
    offsets, targets = (np.fromfile(f"{folder}/{name}", dtype=np.int32) for name in ("offsets", "targets"))
    table = np.fromfile(f"{folder}/table")
    diseases = round(table.size**0.5)
    return scipy.sparse.csr_array((np.ones(targets.size), targets, offsets)), table.reshape(diseases, diseases)


def group(links):
    """Each RNA's group, and the groups' links in order of degree."""
    bounds, data = (4 * links.indptr).tolist(), links.indices.astype(np.int32).tobytes()
    keys = [data[start:end] for start, end in zip(bounds, bounds[1:])]
    example = {key: rna for rna, key in enumerate(keys)}
    number = {key: at for at, key in enumerate(sorted(example, key=len))}
    return np.array([number[key] for key in keys]), links[[example[key] for key in number]]


def similarities(sets, table):
    degrees = np.diff(sets.indptr)
    best = np.empty(sets.shape)
    # Blocks of one degree, small enough for the cache: quicker than reduceat.
    starts = np.flatnonzero(np.diff(degrees, prepend=0))
    for first, last in zip(starts, [*starts[1:], len(degrees)]):
        step = max(1, 64 // degrees[first])
        for start in range(first, last, step):
            end = min(start + step, last)
            rows = sets.indices[sets.indptr[start] : sets.indptr[end]].reshape(end - start, -1)
            table[rows].max(axis=1, out=best[start:end])
    half = sets @ best.T
    total = half + half.T
    total /= degrees[:, None] + degrees
    return total


def largest(rows, count):
    """The columns and values of each row's largest entries, best first."""
    columns = np.argpartition(rows, -count, axis=1)[:, -count:]
    values = np.take_along_axis(rows, columns, 1)
    order = np.argsort(-values, axis=1)
    return np.take_along_axis(columns, order, 1), np.take_along_axis(values, order, 1)


def first_members(rows, weights):
    """The top values of each row, when each column stands for `weights` RNAs."""
    columns, values = largest(rows, TOP)
    reached = np.take_along_axis(weights, columns, 1).cumsum(axis=1)
    places = (reached[:, None, :] <= np.arange(TOP)[:, None]).sum(axis=2)
    return np.take_along_axis(values, np.minimum(places, TOP - 1), 1)


def score(links, table):
    of, sets = group(links)
    sizes = np.bincount(of).astype(float)
    similarity = similarities(sets, table)
    strengths = similarity @ sizes - 1
    pairs = len(of) * (len(of) - 1)
    mean = strengths @ sizes / pairs
    deviation = np.sqrt((np.einsum("ij,ij,j->i", similarity, similarity, sizes) - 1) @ sizes / pairs - mean**2)

    others = sizes - np.eye(len(sizes))
    np.fill_diagonal(similarity, sizes > 1)
    nearest = first_members(similarity, others)[of]

    damping, connected = 1 - RESTART, strengths > 1e-13
    seeds = sets.T.toarray()
    sources = seeds * connected
    sources *= (RESTART / (seeds @ (sizes * np.where(connected, 1, RESTART))))[:, None]
    similarity *= -damping
    np.fill_diagonal(similarity, (np.where(connected, strengths, 1) + damping) / sizes - damping)
    factor = scipy.linalg.cho_factor(similarity.T, overwrite_a=True, check_finite=False)
    scores = scipy.linalg.cho_solve(factor, sources.T, overwrite_b=True, check_finite=False).T
    scores *= strengths * connected / sizes
    scores[seeds > 0] = 0
    return np.array([mean, deviation]), nearest, first_members(scores, np.broadcast_to(sizes, scores.shape))


kinds = [load(folder) for folder in sys.argv[1:]]
threads = ThreadPoolExecutor(len(kinds))
take_turns(
    lambda: list(threads.map(lambda kind: score(*kind), kinds)),
    values=lambda results: np.concatenate([part.ravel() for result in results for part in result]),
)
