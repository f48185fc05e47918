"""Infinity, a 2d20 game: roll under a target number, count the successes, spend what is over."""
