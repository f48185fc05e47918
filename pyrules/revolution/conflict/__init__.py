"""The Conflict: pools of Resolution Points, worn down by opposed rolls.

`plan` describes one as data, `start` puts it on the table, and `state` is how it stands and how it ended.
`exchange`, `bonuses` and `ending` know nothing of the board, since Basic Combat is a Conflict too.
"""
