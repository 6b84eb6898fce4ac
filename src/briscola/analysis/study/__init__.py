"""The luck study.

`plan` says who plays and how much, `games` holds what a shard plays, `measure` runs the shards and boils them
down to findings with `estimates`, and `verdicts` draws the conclusion and judges the published claims. `plots`,
`report` with its `templates`, and `files` present the findings, and read nothing else.
"""
