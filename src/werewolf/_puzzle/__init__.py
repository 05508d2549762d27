"""One Night tables whose claims have exactly one answer.

Every card of the wolves' side is dealt to a player, who lies. Everyone else tells their whole night truly.
"""
