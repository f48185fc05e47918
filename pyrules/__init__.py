"""The resolver for Infinity (2d20) and Revolution D100.

It has no page, storage, clock or global randomness: dice and choices are passed in.

>>> from pyrules.links import resolve
>>> resolve("#/infinity/test?tn=12&focus=2&difficulty=2&dice=2,12").verdict
'Success · 1 Momentum'
"""
