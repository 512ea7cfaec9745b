"""Words that must be on the screen at a stop of the tour, by chapter."""

from tests.support import tour

SAID = {
    tour.a_war: {
        "first-tap": ["Fox", "Bear", "Space", "F", "Flips left: 50", "26", "26", "26", "26"],
        "war-show": ["25", "25", "25", "25", "Flips left: 49"],
        "war-war": ["WAR!"],
        "war-rest": ["WAR!", "2 cards"],
        "war-drum": ["10 cards", *"WARWAR"],
        "war-loot": ["Fox wins 10 cards!"],
    },
    tour.hard_cases: {
        "triple-war": ["TRIPLEWAR!"],
        "fourfold-war": ["Fox wins 34 cards!"],
        "last-card": ["Last card!"],
        "stays-in": ["No cards left: the 9 stays in"],
        "stand-off": ["A tie on the last cards: you each keep yours"],
    },
    tour.moments: {
        "head-start": ["A head start for Fox!"],
        "moment-joker": ["Joker!"],
        "moment-underdog": ["The underdog wins!"],
        "out": ["Out of cards"],
    },
    tour.learning: {
        "who-won-counted": ["Who won?", *"121234"],
        "who-won-ladder": ["Sam, who won?", "A", "K", "Q", "J", "10", "6"],
        "ladder": ["9", "9", ">", "4", "4"],
        "sums": ["7 × 8 = ?", "8", "16", "24", "32", "40", "48", "56"],
    },
    tour.helping: {
        "example": ["7 + 8 = 15", "15", "15"],
        "help-add": ["10 + 10 = ?", "20", "20"],
        "help-tens": ["Who won?", "89", "98"],
        "help-fractions": ["Who won?", "7/8", "8/9"],
    },
    tour.learnt: {
        "path-stars": ["Practise", "Tens and ones", "Fractions"],
        "practise": ["Your tricky ones are in this deal!"],
        "progress-2": ["89 or 98", "7/8 or 8/9", "Learnt", "1/2 or 2/4"],
    },
    tour.ratscrew: {
        "ratscrew-challenge": ["2 chances left", "J Q K A"],
        "ratscrew-wrong-slap": ["K and 7 do not match: pay a card"],
        "ratscrew-slap-2": ["Sandwich!"],
        "ratscrew-slap-4": ["Sandwich!"],
    },
    tour.pick_war: {
        "pick-first-turn": ["I", "O", "P", "Flips left: 26"],
        "pick-rest": ["WAR!", "4 cards"],
        "pick-result": ["An idea"],
        "pick-for-two": ["Pick War is for two."],
    },
    tour.endings: {
        "result": ["Fox wins!", "Every card is in one pile.", "Well played!", "52", "0"],
        "result-story": ["Biggest war", "198 flips · Deal 12"],
        "result-draw": ["A draw: you both win!"],
    },
}
