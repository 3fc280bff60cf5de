"""Incidents with medicines, the pumps that give them and reactions to them."""

from ..scenarios import scenario, topic

MEDICATION = topic(
    scenario(
        "error",
        weight=8,
        events="""
            {pt} [given|received] {drug} {high_dose} instead of {dose} [p.o.|IV|at {time}].
            {time} dose of [{drug}|{antibiotic}] [missed|omitted|given twice|charted but not given].
            {staff} gave {drug} meant for the [next bed|roommate|pt across the hall].
            {drug} [ordered|transcribed|dispensed] as [b.i.d.|q4h|t.i.d.], should have been
                [daily|PRN].
            Wrong [strength|drug|formulation] [stocked in|pulled from] the {drug} bin, caught at
                bedside.
            {drug} [given|continued] despite hold order and {finding}.
            Home {drug} [left off|duplicated on] the [admission|discharge] med list.
            {antibiotic} [ordered|sent up] without checking allergy list, stopped before first dose.
        """,
    ),
    scenario(
        weight=3,
        events="""
            {pt} [refused|spat out|vomited] {time} dose of {drug}.
            {pt} c/o {symptom} after {drug} {dose} given as ordered.
            [{drug}|{antibiotic}] on national shortage, alternative [ordered|dispensed] instead.
            {pt} found taking own {drug} from home, bottle [secured|sent to pharmacy].
            {drug} dose questioned by [family|{staff}], checked and not an error.
        """,
    ),
    scenario(
        "error",
        "technology",
        weight=0.6,
        events="""
            {system} [defaulted|auto-changed] {drug} to {high_dose} and it was given.
            Barcode [would not scan|scanner down], {staff} overrode and gave wrong {drug} dose.
        """,
    ),
    details="""
        [Pharmacist|Pharmacy] [consulted|reviewed the MAR|retimed the next dose].
        Order [clarified|verified|rewritten] with {doctor}.
        [Next dose held|Level drawn|Count correct|Med rec repeated] at {time}.
        {staff} had [5|6|7] pts and [an admission|several interruptions].
    """,
)

INFUSION = topic(
    scenario(
        "error",
        weight=5,
        events="""
            Pump programmed at [50|80|125] mL/hr instead of [5|8|12.5], {infusion} ran for {hours}.
            {infusion} [left clamped|never connected|not restarted] for {hours}.
            [Lines swapped|Wrong weight entered|Wrong bag hung] when {infusion} was set up.
        """,
    ),
    scenario(
        "technology",
        weight=2,
        events="""
            Pump [shut off|froze|lost its settings] during {infusion}, [biomed called|tagged out].
            [Pump|Syringe driver] showed [an error code|battery failure] and stopped {infusion}.
        """,
    ),
    scenario(
        weight=3,
        events="""
            IV in {site} [infiltrated|leaking|red and swollen] with {infusion} running.
            {pt} pulled out [IV|PICC|midline] while {infusion} was on the pump.
        """,
    ),
    details="""
        [New line placed|Tubing changed|Bag replaced] [by {staff}|at {time}].
        Rate [verified|checked against order] [by two RNs|with pharmacy].
        About [20|50|100|250] mL [left in bag|had infused].
    """,
)

REACTION = topic(
    scenario(
        "allergic_reaction",
        weight=5,
        events="""
            {pt} developed {reaction} {minutes} into {antibiotic}, [stopped and treated with|given]
                {rescue}.
            {reaction} [noted|reported] after
                [first dose of {drug}|platelets|chlorhexidine prep|{antibiotic}].
            {pt} ate a {food} then c/o {reaction}, {rescue} given.
            [Suspected anaphylaxis|Possible hypersensitivity] to {antibiotic}, BP <90, {rescue}
                given.
            {pt} [turned red|began scratching|felt strange and puffy] soon after [{drug}|{infusion}]
                started.
        """,
    ),
    scenario(
        "allergic_reaction",
        "error",
        weight=1.2,
        events="""
            [Ampicillin|Amoxicillin|Zosyn] given despite documented PCN allergy, {pt} had
                {reaction}.
            Wrong tray delivered, {pt} ate a {food} listed as an allergy and got {reaction}.
        """,
    ),
    scenario(
        weight=3,
        events="""
            {pt} c/o {symptom} {minutes} into {antibiotic}, felt to be a side effect, not allergy.
            [Rash|Redness|Itching] on {site} [from heat|from dry skin|under the cuff], {antibiotic}
                continued.
            {pt} developed [fever|chills|back pain] during transfusion, workup negative.
        """,
    ),
    details="""
        [Airway patent|Sats 94% RA|Lungs checked|Skin assessed], vitals q15 min.
        [Pharmacy|Team] to review [the chart|allergy list|meds].
        Symptoms [eased|unchanged|improving] after {minutes}.
    """,
)

NEW_PUMP = topic(
    scenario(
        "technology",
        weight=1,
        events="""
            New {new_pump} pump [rebooted|restarted itself|went dark] during {infusion}.
            {new_pump} pump gave a false occlusion alarm and [paused|stopped] {infusion} for
                {minutes}.
            Touchscreen on the {new_pump} pump [froze|would not unlock], unable to titrate
                {infusion}.
            {infusion} interrupted at {time}, {new_pump} pump showing cassette fault.
        """,
    ),
    details="""
        [Swapped for an old pump|Sent to biomed|Vendor rep contacted].
        [Second|Third|Another] {new_pump} problem this week.
        Cassette reseated [twice|x3], [no better|same message].
    """,
)
