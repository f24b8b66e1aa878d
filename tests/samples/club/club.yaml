format: 1
pbem: 0.2.0
name: Rubicon Club
membership: open
deadline: 5d
missed: forfeit
away: 21d
zone: UTC
answer_within: 7d
most_members: 500
most_games: 500
games_each: 10
site: site
publish: ''
