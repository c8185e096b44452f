"""How large a quiz may be. Each figure is well above real use and only bounds memory and layout."""

# A whole question bank, imported at once.
MAX_QUESTIONS = 10_000
MAX_ROUNDS = 1_000
MAX_TITLE = 200
# Room for a reading passage; also the limit for descriptions and explanations.
MAX_TEXT = 5_000
# An option, or the alt text of an image.
MAX_OPTION_TEXT = 1_000
# Six is what fits a phone, each with a shape and colour of its own.
MIN_OPTIONS = 2
MAX_OPTIONS = 6
# Pairs to match or gaps to fill: what a projector can show the answers to, in two columns.
MAX_PARTS = 20
# What one of those is picked from: an answer for each, and half as many wrong ones.
MAX_CHOICES = 30
# What a player may type, and so what an author may accept.
MAX_TYPED = 200
MAX_ACCEPTED = 100
# A word cloud: how many words one person gives, and a phrase that still reads as one.
MAX_WORDS = 5
MAX_WORD = 40
# A rating scale's highest step, and what one of its ends is called.
MAX_SCALE = 10
MAX_SCALE_LABEL = 60
# An hour. A question that needs longer is better untimed.
MAX_SECONDS = 3_600
# Seconds into a clip: more than fits in any file that may be uploaded.
MAX_CLIP_POINT = 36_000
MAX_POINTS = 100_000
# Far beyond Avogadro's number, and far from overflowing a float.
MAX_NUMBER = 1e100
