"""What the fork server does once: import the large libraries, and compile the macros."""

import gc
import tempfile
from importlib import import_module

from dbt.cli.main import dbtRunner
from dbt_common.clients.jinja import template_cache
from dbt_common.tests import enable_test_caching

for name in ("pandas", "pyarrow.compute", "scipy.optimize", "torch._dynamo", "xgboost"):
    import_module(name)

enable_test_caching()
with tempfile.TemporaryDirectory() as scratch:
    command = ["parse", "--quiet", "--target-path", scratch, "--log-level-file", "none"]
    for macro in dbtRunner().invoke(command).result.macros.values():
        template_cache.get_node_template(macro)
gc.freeze()
gc.set_threshold(100_000)
