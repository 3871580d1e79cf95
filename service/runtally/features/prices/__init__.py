"""Prices: turns token counts into credits, from a price table or a workspace's own prices."""
