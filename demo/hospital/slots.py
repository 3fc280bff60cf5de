"""The words that fill template slots, as options separated by `|`."""

from .planted import NEW_PUMP_MODEL

SLOTS = {
    "pt": "pt|pt|patient|patient|the patient|pt.",
    "staff": "RN|nurse|charge RN|float nurse|night RN|agency nurse|student nurse|primary RN",
    "doctor": "MD|resident|attending|provider|NP|on-call doctor|hospitalist|Dr. K|Dr. M|Dr. T",
    "time": "|".join(
        f"{h:02}{colon}{m:02}" for h in range(24) for m in (0, 15, 40) for colon in ("", ":")
    ),
    "minutes": "5 min|10 min|15 minutes|20 mins|30 min|half an hour",
    "hours": "2 hrs|3 hours|4h|5 hrs|6 hours|over an hour|most of the shift",
    "drug": (
        "metoprolol|warfarin|lorazepam|hydromorphone|oxycodone|digoxin|furosemide|apixaban|"
        "haloperidol|lisinopril|tacrolimus|morphine|glipizide|clonazepam|prednisone"
    ),
    "dose": "0.5 mg|1 mg|2 mg|2.5 mg",
    "high_dose": "5 mg|10 mg|20 mg|25 mg",
    "antibiotic": "vancomycin|cefazolin|ceftriaxone|pip-tazo|ampicillin|cipro|amoxicillin|Zosyn",
    "infusion": "heparin|insulin|potassium|TPN|magnesium|amiodarone|vancomycin|IV fluids|iron",
    "allergen": "PCN|penicillin|sulfa|latex|codeine|shellfish|contrast|peanut|NSAID",
    "food": "nut bar|fish entrée|fruit purée|egg salad|soy shake|cookie from the café",
    "reaction": (
        "hives|a raised itchy rash|lip swelling|wheezing and flushing|urticaria|throat tightness|"
        "itching all over|facial swelling|red welts|blotchy skin and cough|tongue tingling"
    ),
    "rescue": (
        "Benadryl 25 mg IV|diphenhydramine 50 mg p.o.|epi 0.3 mg IM|hydrocortisone|Benadryl|"
        "cetirizine|O2 and a neb|Solu-Medrol"
    ),
    "symptom": "nausea|dizziness|headache|chest pain|SOB|abd pain|chills|feeling warm|weakness",
    "finding": "BP <90|K 2.9|K 6.1|glucose 48|Hgb 6.8|INR 5.2|SpO2 84%|HR >130|temp 39.2°C|Na 121",
    "site": "L arm|R forearm|left hand|right wrist|R elbow|left shin|L hip|right knee",
    "pressure_site": "sacrum|coccyx|L heel|right heel|buttock|occiput|left ear|hip",
    "place": (
        "in the bathroom|beside the bed|in the hallway|by the chair|near the sink|in the shower"
    ),
    "test": "CBC|BMP|troponin|type and screen|blood culture|urine culture|PTT|lactate|biopsy",
    "scan": "CT|MRI|CT angio|x-ray|ultrasound|CT abd/pelvis",
    "origin": "PACU|the ED|ICU|dialysis|cath lab|an outside hospital|endoscopy|the ward",
    "system": (
        "EHR|eMAR|order entry|the lab interface|PACS|the charting system|the dispensing cabinet"
    ),
    "operation": "lap chole|knee replacement|hernia repair|laparotomy|hip pinning|cystoscopy",
    "new_pump": NEW_PUMP_MODEL,
}
