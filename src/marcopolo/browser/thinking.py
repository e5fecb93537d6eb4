"""Inside a thinker: a worker that runs one job after another. It loads only what its jobs need."""

import pickle
import traceback


def think(job: memoryview) -> bytes:
    """Whether the pickled job succeeded, and its result or its error."""
    try:
        return pickle.dumps((True, pickle.loads(job)()))
    except Exception as error:
        error.add_note(traceback.format_exc())
        return pickle.dumps((False, error))
