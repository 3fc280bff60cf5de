"""Incidents in the laboratory, IT, radiology and theatre."""

from ..scenarios import scenario, topic

SPECIMEN = topic(
    scenario(
        "error",
        weight=7,
        events="""
            {test} [arrived unlabelled|mislabeled|had another pt's label|sent in wrong container].
            {test} [left at the desk|sat in the fridge|not collected] for {hours}.
            {test} [collected from|resulted on] the wrong pt, ID band not checked.
            Label and requisition for {test} did not match.
        """,
    ),
    scenario(
        weight=3,
        events="""
            {test} [insufficient|could not be obtained], {pt} a difficult collection.
            {pt} [fainted|declined|felt unwell] during {test} collection.
            {test} leaked in transit, label and packing were correct.
        """,
    ),
    scenario(
        "technology",
        weight=0.8,
        events="""
            [Analyzer|Tube station|Label printer] [went down|jammed], {test} delayed {hours}.
        """,
    ),
    details="""
        [Recollect|Repeat sample] [requested|sent] at {time}.
        [Lab|Tech] [called the floor|cancelled the test|credited the order].
        Result was needed for [discharge|dosing|the morning list].
    """,
)

SYSTEMS = topic(
    scenario(
        "technology",
        weight=7,
        events="""
            {system} [down|unavailable|frozen] for {hours}, [paper forms used|could not see orders].
            Unplanned downtime at {time}, no access to {system}.
            After the upgrade {system} [crashes|times out|hides {test} results].
        """,
    ),
    scenario(
        "technology",
        "error",
        weight=2,
        events="""
            Orders [dropped|duplicated] when {system} came back up, {drug} dose [missed|repeated].
        """,
    ),
    scenario(
        "error",
        weight=2,
        events="""
            {doctor} entered [orders|a note] on the wrong chart in {system}.
        """,
    ),
    details="""
        [Help desk|IT|Super user] [called|contacted], [no ETA|ticket opened].
        [Two|Several|All] pts on the list [affected|rechecked].
    """,
)

IMAGING = topic(
    scenario(
        "error",
        weight=4,
        events="""
            {scan} done on wrong [side|pt|body part], had to be repeated.
            {scan} [ordered|started] without [creatinine|consent|safety screening].
        """,
    ),
    scenario(
        "allergic_reaction",
        weight=2,
        events="""
            {pt} had {reaction} {minutes} after [IV contrast|gadolinium|iohexol], {rescue} given.
            [Sneezing|A few bumps on chest|Itchy eyes] following contrast injection.
        """,
    ),
    scenario(
        weight=4,
        events="""
            [20|40|75] mL contrast extravasated into {site}, swelling, ice applied.
            {pt} [anxious|c/o {symptom}|vomited] [after contrast|on the table], {scan} paused.
        """,
    ),
    scenario(
        "technology",
        weight=1,
        events="""
            [Scanner|Injector|Console] [faulted|locked up] midway through {scan}, images lost.
        """,
    ),
    details="""
        Radiologist [assessed pt|made aware|reviewed].
        [Observed|Held] in department for {minutes}.
        Exam [rebooked|completed] at {time}.
    """,
)

SURGERY = topic(
    scenario(
        "error",
        weight=5,
        events="""
            [Sponge|Needle|Instrument] count [incorrect|not done] at close of {operation}.
            Consent for {operation} [unsigned|listed the wrong procedure], found at time-out.
            [Pre-op {antibiotic} not given|Wrong implant opened|Unsterile tray used] for
                {operation}.
        """,
    ),
    scenario(
        weight=5,
        events="""
            Unexpected [bleeding|difficult airway|arrhythmia] during {operation}, counts correct.
            {operation} [cancelled|postponed],
                [pt had eaten|emergency case took the room|{finding}].
        """,
    ),
    scenario(
        "technology",
        weight=1,
        events="""
            [Video tower|Cautery unit|Anesthesia machine] [cut out|failed] during {operation}.
        """,
    ),
    details="""
        [Surgeon|Anesthesia|Circulator] [aware|spoke with family|documented].
        List ran {minutes} late.
        [X-ray taken|Team debriefed|Checklist reviewed] afterwards.
    """,
)
