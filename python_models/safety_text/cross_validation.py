"""Score each fold of the train rows with learners fitted on the other folds."""

import pyarrow as pa
import pyarrow.compute as pc

from .build import Build
from .engines import Frame
from .progress import log
from .tasks import TaskSource
from .training import fit_models

SCHEMA = pa.schema(
    {
        "model_id": pa.string(),
        "label": pa.string(),
        "method": pa.string(),
        "n_folds": pa.int32(),
        "fold": pa.int32(),
        "score": pa.float64(),
        "is_positive": pa.bool_(),
    }
)

# A label is left out where some fold would leave it no term, or only one class, to learn from.
PLANNED = """
    select * from {plan} as plan
    where skip_reason is null and method not in ('relative_risk', 'keywords') and label in (
        select label from {terms} group by label
        having count(distinct fold) = (select count(distinct fold) from {examples})
    )
"""


def cross_validate(build: Build, plan: Frame, source: TaskSource) -> Frame:
    engine, n_folds = build.engine, build.settings["cross_validation_folds"]
    frames = {"plan": plan, "terms": source.terms, "examples": source.examples}
    planned = engine.fetch(engine.query(PLANNED, **frames)).to_pylist()
    stored = build.stored(SCHEMA).filter(f"n_folds = {n_folds}").select("model_id").distinct()
    done = set(engine.fetch(stored)["model_id"].to_pylist())
    # An ensemble needs its members again, so a label is fitted whole.
    labels = {entry["label"] for entry in planned if entry["model_id"] not in done}
    wanted = [entry for entry in planned if entry["label"] in labels]

    tables = [SCHEMA.empty_table()]
    for fold in range(1, n_folds + 1) if wanted else []:
        log(f"cross-validating fold {fold} of {n_folds}")
        for entry, model, _ in fit_models(wanted, planned, source, without_fold=fold):
            held = source.examples_of(source.rows(entry["label"]).filter(pc.field("fold") == fold))
            if len(held.answers) and entry["model_id"] not in done:
                same = entry | {"n_folds": n_folds, "fold": fold}
                columns = [pa.repeat(same[name], len(held.answers)) for name in SCHEMA.names[:-2]]
                columns += [model.score(held.texts), held.answers]
                tables.append(pa.table(columns, SCHEMA.names).cast(SCHEMA))
    return engine.frame(pa.concat_tables(tables))
