"""The components for the rules to read: compiled, `component_tables` as C arrays."""

from marcopolo.rules import component_tables

BAZAAR_DICE = component_tables.BAZAAR_DICE
BAZAAR_REWARD = component_tables.BAZAAR_REWARD
INCOME_REWARD = component_tables.INCOME_REWARD
TILE_REWARD = component_tables.TILE_REWARD
BEIJING_VP = component_tables.BEIJING_VP
POST_VP = component_tables.POST_VP
GOAL_PLACES_VP = component_tables.GOAL_PLACES_VP
GOAL_VP = component_tables.GOAL_VP
GOAL_POSTS = component_tables.GOAL_POSTS
CONTRACT_COST = component_tables.CONTRACT_COST
CONTRACT_REWARD = component_tables.CONTRACT_REWARD
CARD_REWARD = component_tables.CARD_REWARD
COUNTS_POSTS = component_tables.COUNTS_POSTS
COUNTS_COMPLETED = component_tables.COUNTS_COMPLETED
ONE_TRADE_ONLY = component_tables.ONE_TRADE_ONLY
NEEDS_TOWN = component_tables.NEEDS_TOWN
TRADE_COST = component_tables.TRADE_COST
TRADE_REWARD = component_tables.TRADE_REWARD
FIRST_TRADE = component_tables.FIRST_TRADE
SLOT_CITY = component_tables.SLOT_CITY
STEP_FARE = component_tables.STEP_FARE
NEIGHBOUR_COUNT = component_tables.NEIGHBOUR_COUNT
NEIGHBOUR = component_tables.NEIGHBOUR
TOLL_COINS = component_tables.TOLL_COINS
TOLL_CAMELS = component_tables.TOLL_CAMELS
