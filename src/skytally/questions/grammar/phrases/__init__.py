"""From tokens to phrases with typed values: quantities, places, conditions."""
