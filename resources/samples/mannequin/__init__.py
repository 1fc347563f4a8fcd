"""Generates Sinew's sample character. Metres and degrees; Y is up, the figure faces +Z and its left is +X."""
