"""Incidents in bedside care."""

from ..scenarios import scenario, topic

FALL = topic(
    scenario(
        weight=8,
        events="""
            {pt} found [on the floor|sitting on floor|kneeling] {place} at {time}.
            {pt} [lost balance|slipped|tripped on own slippers] {place} and landed on {site}.
            {pt} c/o {symptom} while walking and was [lowered|eased] to the floor by {staff}.
            Heard a [thud|shout|crash], {pt} had got up alone and fallen {place}.
            [Unwitnessed|Witnessed|Assisted] fall {place}, {pt} says "my legs gave way".
        """,
    ),
    scenario(
        "error",
        weight=2,
        events="""
            {pt} fell {place}, bed alarm had [been left off|not been reset] after care.
            High risk {pt} left alone {place} despite 1:1 order and [fell|slid to the floor].
            [Brakes not locked|Rail left down|Wrong sling used], {pt} fell onto {site}.
        """,
    ),
    details="""
        [Denies|Unsure about|No] head strike, neuro checks [started|q4h|WNL].
        [Non-slip socks on|Call bell in reach|Walker across the room|Floor was dry].
        Helped back to bed [x2 staff|with the lift|by {staff}].
        Morse score [35|45|60|85], last rounded on {minutes} before.
    """,
)

SKIN = topic(
    scenario(
        weight=8,
        events="""
            [Stage 1|Stage 2|Unstageable|Deep tissue] pressure injury to {pressure_site}
                [on admission|seen during bath].
            Skin tear to {site} [when tape removed|while repositioning], skin very fragile.
            [Non-blanching redness|Blister|Open area] on {pressure_site} despite q2h turns.
        """,
    ),
    scenario(
        "error",
        weight=2,
        events="""
            {pt} not turned for {hours}, new [stage 2|breakdown] on {pressure_site}.
            [Air mattress never ordered|Skin checks missed], wound on {pressure_site} now worse.
        """,
    ),
    details="""
        Measures [0.5|1|2.5|4] x [1|1.5|3] cm, [photo taken|no drainage].
        [Foam dressing|Barrier cream|Gauze] applied, wound care [consulted|to see].
        Braden [9|11|13|16], [poor intake|incontinent|bedbound].
    """,
)

BEHAVIOUR = topic(
    scenario(
        weight=9,
        events="""
            {pt} became [agitated|combative|verbally abusive] and [struck|threatened|kicked]
                {staff}.
            {pt} left [AMA|before being seen|the unit to smoke] at {time}.
            Visitor [shouting at|filming|arguing with] {staff} about
                [the wait|pain meds|visiting hours].
        """,
    ),
    scenario(
        "error",
        weight=1,
        events="""
            1:1 sitter [not assigned|pulled] despite order, {pt} wandered off for {minutes}.
        """,
    ),
    details="""
        Security [called|on scene|stood by] [at {time}|for {minutes}].
        [De-escalation|Redirection|PRN lorazepam 0.5 mg] [worked|tried|had little effect].
        Hx of [dementia|delirium|ETOH withdrawal].
    """,
)

DECLINE = topic(
    scenario(
        weight=6,
        events="""
            {pt} found [drowsy|diaphoretic|hard to rouse] with {finding}, protocol followed.
            Sudden {symptom} at {time}, {finding}, escalated right away.
        """,
    ),
    scenario(
        "error",
        weight=4,
        events="""
            {finding} at {time} not [acted on|rechecked|escalated] for {hours}.
            Vitals [skipped|not done] overnight, {pt} later found with {finding}.
        """,
    ),
    scenario(
        "technology",
        weight=0.8,
        events="""
            [Telemetry|Central monitor] [lost signal|went blank] for {minutes}, then showed HR >130.
        """,
    ),
    details="""
        [ECG|ABG|Stat labs|Chest x-ray] [done|ordered], [O2 applied|bolus started].
        Early warning score [5|6|7|9], was [1|2|3] before.
    """,
)

TRANSFER = topic(
    scenario(
        "error",
        weight=6,
        events="""
            {pt} arrived from {origin}
                [without oxygen|with no ID band|with an empty O2 tank|with wrong chart].
            Orders not released after transfer from {origin}, {antibiotic} [missed|late].
            {pt} sent from {origin} [unmonitored|unescorted|to the wrong unit] with {finding}.
        """,
    ),
    scenario(
        weight=4,
        events="""
            {pt} waited {hours} in {origin}, no [bed|transport] available.
            {pt} c/o {symptom} on the way from {origin}, escort responded promptly.
            [Dentures|Glasses|Hearing aids] missing after move from {origin}.
        """,
    ),
    details="""
        [Bed manager|Transport|House supervisor] contacted at {time}.
        {staff} [assessed on arrival|stayed with pt|took a full set of vitals].
        Room was [not ready|still being cleaned|ready].
    """,
)
