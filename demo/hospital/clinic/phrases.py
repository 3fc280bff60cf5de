"""The sentences of the clinic's notes. A note takes one from each part of its author's service."""

from ..templates import lines

SLOTS = {
    "weeks": "two|three|four|six|eight|twelve",
    "tumour": "breast|colon|lung|rectal|ovarian|gastric|bladder|prostate|pancreatic",
    "regimen": "paclitaxel|FOLFOX|carboplatin|gemcitabine|docetaxel|capecitabine|pembrolizumab",
    "disorder": "CLL|myeloma|ITP|MDS|lymphoma|anemia|thrombosis|polycythemia|neutropenia",
    "complaint": "fatigue|nausea|neuropathy|cough|insomnia|back pain|constipation|dry mouth|cramps",
    "degree": "mild|some|less|more|occasional|worse|ongoing|new",
}

ONCOLOGY = tuple(
    map(
        lines,
        (
            """
            [Here for|Due for|Seen before|Completed] [next|second|third|last] cycle of {regimen}.
            [Stage II|Stage III|Metastatic|Resected] {tumour} cancer, [on|after] {regimen}.
            """,
            """
            [Reports|Describes|Has|Mentions] {degree} {complaint}.
            [Tolerating|Coping with|Managing] [treatment|infusions] [well|fairly|poorly].
            """,
            """
            [Port|Scar|Infusion] site [clean|healed|tender], lungs [clear|coarse].
            [CT|PET|MRI] shows [stable|smaller|unchanged] [disease|nodules|lesions].
            Tumor markers [falling|flat|rising|pending].
            """,
            """
            [Continue|Hold|Reduce|Resume] [chemotherapy|dose], [restage|rescan] in {weeks} weeks.
            [Return|Review|Follow up] in {weeks} weeks.
            """,
        ),
    )
)

HEMATOLOGY = tuple(
    map(
        lines,
        (
            """
            [Known|Longstanding|Relapsed|Suspected] {disorder}, [under observation|off therapy].
            [Routine|Early|Planned] [review|check] of {disorder}.
            """,
            """
            [Denies|No|Without] [bleeding|bruising|fevers|night sweats|infections].
            [Reports|Describes|Has|Mentions] {degree} {complaint}.
            """,
            """
            [No palpable|Small|Shotty] lymph nodes, spleen [not felt|enlarged|normal].
            [Platelets|Hemoglobin|Ferritin|Neutrophils] [low|steady|improved|recovering].
            [Smear|Marrow|Light chains] [reviewed|awaited|reassuring].
            """,
            """
            [Repeat|Recheck|Monitor] [CBC|counts|iron studies] in {weeks} weeks.
            [Return|Review|Follow up] in {weeks} weeks.
            """,
        ),
    )
)

# Each author has one, as people do.
HABITS = lines(
    """
    Questions answered.
    Agrees with plan.
    Will call if worse.
    Family present.
    Medicines reconciled.
    Letter sent.
    Risks discussed.
    Leaflet given.
    Nurse to phone.
    Team updated.
    Goals revisited.
    Consent on file.
    """
)
