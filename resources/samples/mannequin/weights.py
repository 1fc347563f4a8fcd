"""Skin weights as functions of a point in the neutral stance, so that layered sheets always move together."""

from collections.abc import Callable

from .maths import Vec, smoothstep
from .skeleton import JOINTS

Weights = dict[str, float]
Skinning = Callable[[Vec], Weights]


def handed_over(weights: Weights, joint: str, share: float) -> Weights:
    """Gives a joint that share of the whole."""
    result = {name: weight * (1 - share) for name, weight in weights.items()}
    result[joint] = result.get(joint, 0.0) + share
    return result


def along_chain(first: str, *links: tuple[str, float]) -> Skinning:
    """Passes from each joint to the next around that one's height, over the given distance to either side.

    The distance is positive for a chain that runs up, and negative for one that runs down.
    """

    def skinning(point: Vec) -> Weights:
        weights = {first: 1.0}
        for joint, spread in links:
            height = JOINTS[joint].position.y
            weights = handed_over(weights, joint, smoothstep(height - spread, height + spread, point.y))
        return weights

    return skinning


def strongest(weights: Weights) -> Weights:
    """At most four joints, heaviest first, adding up to 1."""
    kept = [(name, weight) for name, weight in sorted(weights.items(), key=lambda item: -item[1])[:4] if weight > 1e-3]
    total = sum(weight for _, weight in kept)
    return {name: weight / total for name, weight in kept}
