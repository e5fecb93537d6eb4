"""What a server loads as it starts. `forking.py` imports this once, in the process that it forks.

So none of these modules may read the environment as it loads.
"""

import gc
from importlib import import_module

from marcopolo.server.routes import all_routers

# A server imports these only once it needs them.
for module in (
    "alembic.command",
    "marcopolo.alerts.sender",
    "marcopolo.cli.serve",
    "marcopolo.database.opening",
    "marcopolo.database.postgres",
    "marcopolo.jobs.processes",
    "marcopolo.server.running",
):
    import_module(module)
all_routers()
gc.freeze()  # or each server would copy the memory that it shares, as it looks for garbage
