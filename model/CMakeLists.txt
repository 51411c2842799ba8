# From the bottom up. No part here uses widgets, and the plain ones use no Qt at all.
tilewright_part(level FOLDER model/level TIER gui LINKS resources)
