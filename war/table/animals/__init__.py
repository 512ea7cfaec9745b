"""The animals: their parts, their outfits and how they move."""
