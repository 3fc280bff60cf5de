"""What can happen in the hospital, and the ways staff tell it.

Topics have scenarios with and without an error that share their details, so that a classifier has
to learn more than the topic.
"""

from . import bedside, medicines, services

# The new pump is left out because it must not be drawn before it arrives.
TOPICS = {
    "fall": bedside.FALL,
    "skin": bedside.SKIN,
    "behaviour": bedside.BEHAVIOUR,
    "decline": bedside.DECLINE,
    "transfer": bedside.TRANSFER,
    "medication": medicines.MEDICATION,
    "infusion": medicines.INFUSION,
    "reaction": medicines.REACTION,
    "specimen": services.SPECIMEN,
    "systems": services.SYSTEMS,
    "imaging": services.IMAGING,
    "surgery": services.SURGERY,
}
