"""The sentences of ward notes. Angle brackets mark a risk factor."""

from ..templates import lines

HISTORY = lines("""
    Admitted with [pneumonia|cellulitis|chest pain|a GI bleed|sepsis|heart failure|pancreatitis].
    Presents with [fever and cough|abdominal pain|dyspnea|syncope|a fall at home|vomiting].
""")
EXAMINATION = lines("""
    [Lungs clear|Crackles at both bases|Mild wheeze], [abdomen soft|no edema|pulse regular].
    Hx of [hypertension|diabetes|COPD|CKD|atrial fibrillation]. Lives [alone|with family].
""")
PLAN = lines("""
    Plan: [IV fluids|antibiotics|diuresis|telemetry], [labs in am|CT today|PT consult].
""")
ROUTINE = lines("""
    [VSS|Afebrile|BP stable|Sats 96% on room air].
    [Ate half of|Finished|Tolerated] [breakfast|lunch|dinner].
    [Walked in hall|Up to chair|Resting in bed] [with assist|this shift].
    [IV site clean|Dressing dry|Skin intact|Voiding well].
    [Meds given|Labs drawn|Antibiotic hung] [as ordered|on time].
    [Family visited|Call bell in reach|Slept in naps].
""")
# Mentions that a word list must not count, and that carry no span.
REASSURING = lines("""
    Denies [hallucinations|suicidal ideation|alcohol use|anxiety].
    No [agitation|confusion|signs of withdrawal|paranoia] [noted|seen].
""")
MONITORING = lines("""
    [1:1 sitter at bedside|Sitter in room|On 1:1 observation|Detained for evaluation].
    Asking to leave against medical advice.
""")
AFTERMATH = lines("""
    Security called after pt <[struck a nurse|threw a chair|threatened staff]>. Sitter ordered.
""")

RISK_FACTORS = {
    "aggressive_behavior": lines("""
        Pt <[yelling at staff|cursing at staff|slamming doors|throwing items]> [overnight|at times].
        [Became|Remains] <[agitated|combative|hostile|irritable]> [with care|this evening].
        Chart notes a <history of [assault|violence]>.
    """),
    "cognition": lines("""
        [Seems|More] <[confused|disoriented|forgetful]> [today|after dark].
        <Oriented to self only> on [waking|rounds].
        Possible <[delirium|memory loss]>.
    """),
    "mood_symptoms": lines("""
        [Appears|Says they feel] <[anxious|depressed|hopeless]>.
        Reports <[anxiety|depression|panic attacks|suicidal ideation]>[|, psychiatry aware].
    """),
    "psychotic_symptoms": lines("""
        Pt <[hearing voices|responding to internal stimuli|paranoid]> [at night|per family].
        Describes <[visual hallucinations|delusions]>.
    """),
    "acute_substance_use": lines("""
        Signs of <[alcohol|opioid] withdrawal>[|, Ativan given].
        Admits recent <[methamphetamine use|IV drug use|heavy drinking]>.
    """),
    "unmet_needs": lines("""
        States <[pain is not controlled|nobody listens]>.
        <[Upset|Frustrated|Angry] about [the wait|the diet|delayed discharge]>.
    """),
    "noncompliance": lines("""
        <Refused [medications|labs|vitals|imaging]> [twice|despite teaching].
        Pt <[pulled out IV|removed telemetry]>.
    """),
    "high_care_utilization": lines("""
        Known for <[frequent ED visits|multiple admissions]> this year.
        Has a <prior [psychiatric hospitalization|incarceration]>.
    """),
}
RISK_WEIGHTS = {
    "aggressive_behavior": 5,
    "cognition": 3,
    "mood_symptoms": 3,
    "psychotic_symptoms": 2,
    "acute_substance_use": 3,
    "unmet_needs": 3,
    "noncompliance": 4,
    "high_care_utilization": 2,
}
