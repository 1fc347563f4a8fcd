# The sample character.
