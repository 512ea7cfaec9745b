"""What a screen reader calls each present."""

from war.words import N_, _

_NAMES = {
    "party": N_("Party hat"),
    "wizard": N_("Wizard’s hat"),
    "chef": N_("Chef’s hat"),
    "flowers": N_("Crown of flowers"),
    "pirate": N_("Pirate’s hat"),
    "bobble": N_("Bobble hat"),
    "propeller": N_("Propeller cap"),
    "explorer": N_("Explorer’s hat"),
    "unicorn": N_("Unicorn’s horn"),
    "strawberry": N_("Strawberry hat"),
    "tophat": N_("Top hat"),
    "cowboy": N_("Cowboy hat"),
    "firefighter": N_("Firefighter’s helmet"),
    "toadstool": N_("Toadstool hat"),
    "round": N_("Round glasses"),
    "stars": N_("Star glasses"),
    "hearts": N_("Heart glasses"),
    "goggles": N_("Goggles"),
    "mask": N_("Mask"),
    "daisies": N_("Daisy glasses"),
    "butterfly": N_("Butterfly mask"),
    "snorkel": N_("Snorkel"),
    "bowtie": N_("Bow tie"),
    "scarf": N_("Scarf"),
    "medal": N_("Medal"),
    "garland": N_("Garland"),
    "beads": N_("Beads"),
    "bandana": N_("Bandana"),
    "bell": N_("Bell"),
    "ruff": N_("Frilly collar"),
    "necktie": N_("Necktie"),
    "cloud": N_("Cloud pillow"),
    "doughnut": N_("Doughnut pillow"),
    "watermelon": N_("Watermelon pillow"),
    "rainbow": N_("Rainbow pillow"),
    "lilypad": N_("Lily pad pillow"),
    "star": N_("Star pillow"),
    "log": N_("Log pillow"),
    "whale": N_("Whale pillow"),
    "ladybird": N_("Ladybird pillow"),
}


def present_name(present: str) -> str:
    return _(_NAMES[present])
