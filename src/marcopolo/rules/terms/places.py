"""The order of `data.PLACES`. A set of posts is a mask with a bit for each place below `WITH_POSTS`."""

CITIES = 7
FIRST_TOWN = 7
TOWNS = 6
BEIJING = 13
WITH_POSTS = 14
VENEZIA = 14
FIRST_OASIS = 15
COUNT = 25
TOWN_BITS = (1 << BEIJING) - (1 << FIRST_TOWN)
