"""A player for either game:  patience survey gaps --deals 1-100 --bot 'python3 example.py' --out bot.jsonl"""
import json
import random
import sys


def choose(state):
    """Moves a card if it can, to a Spoke for choice, and else turns or redeals."""
    cards = [move for move in state["legal"] if move not in ("turn", "redeal")]
    spokes = [move for move in cards if move.endswith("@spoke")]
    # Always taking the first would pass a 2 between two rows for ever.
    return random.choice(spokes or cards or state["legal"])


for line in sys.stdin:  # one line for each move, game after game
    state = json.loads(line)
    if not state["moves"]:  # a new game: play it alike whichever thread gets it
        random.seed(line)
    print(choose(state), flush=True)
