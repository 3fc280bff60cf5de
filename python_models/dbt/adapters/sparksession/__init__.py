"""dbt-spark on a PySpark session of its own, where Python models can run too.

The stock adapter runs Python models only on Databricks, and its session method corrupts seeds.
"""

from dbt.adapters.base.plugin import AdapterPlugin
from dbt.include import sparksession

from .adapter import SparkSessionAdapter
from .connections import SparkSessionCredentials

Plugin = AdapterPlugin(
    adapter=SparkSessionAdapter,  # type: ignore[arg-type]
    credentials=SparkSessionCredentials,
    include_path=sparksession.PACKAGE_PATH,
    dependencies=["spark"],
)
