"""The luck study.

`plan` says who plays and how much, and `games` holds what a shard plays. `choices` is the method behind the cards'
share. `measure` runs the shards and turns them into findings with `estimates`. `conclusion` words the answer, and
`verdicts` judges the article's claims. `plots`, `report` with its `templates`, and `files` present the findings.
"""
