"""Sentences that can turn up in a report on any topic."""

from .templates import lines

OPENINGS = lines("""
    [47|58|63|71|79|84|90] [y/o|yo|yr old] [M|F] [admitted with|here for|with]
        [CHF|sepsis|COPD|a UTI|pneumonia|DKA|CVA].
    {pt} is [POD 1|POD 3|A&O x3|NPO|on contact isolation|on telemetry|opioid naïve].
    [Late entry|Noted on rounds|Found on chart review|Reported by family|Writer was covering].
    [Night|Day|Evening|Weekend] shift, [unit full|short staffed|high acuity|approx {time}].
""")

HANDOFF_FAILURES = lines("""
    [This|The change in plan|The new order|The risk] was [not mentioned|left out|never passed on]
        [in report|at handoff|at handover|at shift change].
    [Oncoming|Receiving|Covering] [nurse|team|staff] [not told|never informed|had no idea|unaware]
        [of the history|of the plan|about the precautions].
    No [report|hand-off|SBAR|call|sign-out] [received|given]
        [from {origin}|before the break|between shifts].
    {doctor} [says|states] nobody [called|told the team|relayed the message].
    [Verbal|Phone|Bedside] [report|handover] was [rushed|incomplete|cut short|about a different pt].
    [Day and night|Medical and surgical|The two] teams each [thought|assumed] the other
        [had it covered|was following up].
    Message left [with the clerk|on a sticky note|on voicemail] [did not reach|never got to]
        {staff}.
    [Writer|I] only [learned|heard] of the [plan|earlier episode] from [family|the chart], hours
        into the shift.
    [Miscommunication|Mixed messages|Information lost] between {staff} and {doctor}.
""")

# These share the words of a failed hand-off, so that a keyword list alone scores poorly.
SOUND_HANDOFFS = lines("""
    [Report|Handoff|SBAR|Handover] [given to|reviewed with] [oncoming|receiving|covering]
        [nurse|team].
    [This|The risk|The plan] was [mentioned|passed on|covered]
        [in report|at handoff|at shift change].
    [Family|Next of kin] not [told|informed|called] yet, [message left|no answer].
    No [issues|gaps|concerns] with [hand-off|communication|report].
""")

TECHNOLOGY_FAILURES = lines("""
    [Scanner|Workstation|Call system|Monitor|Badge reader]
        [was not working|had frozen|kept rebooting|was offline] at the time.
    {system} [was lagging|had logged everyone out|showed stale data|would not load].
    [Alert|Alarm|Page] never [fired|came through|reached the phone],
        [cause unknown|wifi drops there].
""")

SOUND_TECHNOLOGY = lines("""
    [Monitor|Scanner|Call system|Alarm|Equipment]
        [checked and working|tested OK|was working at the time].
    [Documented|Charted|Note entered] in [the EHR|eMAR|the system].
    [Biomed|IT] found no [fault|malfunction].
""")

ALLERGY_MENTIONS = lines("""
    No [rash or hives|itching or swelling|wheezing, no rash|s/s of allergic reaction].
    [Hx of|History of|Known|Chart lists] {allergen}
        allergy[| (hives)| (rash as a child)| (anaphylaxis)].
    Allergy band [missing|on|in place|replaced].
    {pt} denies [itching|throat tightness|SOB or rash|any allergies].
    [NKDA|Takes Benadryl at home for sleep|Old rash on {site} unchanged].
""")

CLOSINGS = lines("""
    {doctor} [notified|aware|paged|at bedside|informed at {time}].
    [Manager|Supervisor|Charge nurse|Family] [notified|aware|updated].
    [Will continue to monitor|No new orders|Care plan updated|Discussed at huddle].
    [Please review|This isn't the first time|Needs follow-up|Pt's daughter is upset|Apology given].
""")

OUTCOMES = {
    "no harm": lines("""
        No [harm|injury|adverse effect] [noted|seen|to pt].
        [VSS|Vitals stable|Pt at baseline|Pt comfortable|No change in condition].
    """),
    "minor harm": lines("""
        [Extra monitoring|Repeat labs|Closer observation] [needed|ordered] for {hours}.
        {pt} c/o {symptom}, [settled|resolved|better] [by morning|with rest|after treatment].
    """),
    "major harm": lines("""
        [Rapid response|RRT|Code team] called,
            [higher level of care needed|pt intubated|pressors started].
        [Stay extended|Discharge delayed] by [several days|a week],
            [risk management aware|disclosed to family].
    """),
}
