"""When the garbage collector looks at everything, which stops every table for a moment.

Left to itself it does so every few seconds under load, and finds next to nothing. Yet nothing else frees a
closed WebSocket, whose objects refer to each other. So it does when memory has really grown.
"""

import asyncio
import gc
import sys

# In Python's count of its small blocks. The system's count of bytes does not fall after a collection.
GROWTH = 1.1
LOOK_S = 1
# More than a move makes and drops again, so that its short-lived objects are not looked through.
OBJECTS_A_YOUNG_COLLECTION = 3500
YOUNG_COLLECTIONS_A_FULL_ONE = 100  # for garbage of many bytes in few blocks


async def collect_on_growth() -> None:
    gc.freeze()  # modules and routes stay for good, and need not be looked through
    gc.set_threshold(OBJECTS_A_YOUNG_COLLECTION, gc.get_threshold()[1], YOUNG_COLLECTIONS_A_FULL_ONE)
    gc.enable()
    least = sys.getallocatedblocks()
    while True:
        await asyncio.sleep(LOOK_S)
        if sys.getallocatedblocks() > least * GROWTH:
            gc.collect()
            least = sys.maxsize
        least = min(least, sys.getallocatedblocks())
