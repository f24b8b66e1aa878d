format: 1
pbem: 0.2.0
tournament:
  name: spring
  referee: 6811f6684d04e3529d1b62ed1eba5e0c2f4803938a8be9bdbfcd27afaa8852ad
  system: swiss
  proposal:
    game: caesar
    options: {}
    pace:
      allow: 5d
      zone: UTC
      missed: forfeit
      remind: 24h
      holidays: []
      away: 21d
    sides: chosen
    seat: ''
  places: 3
  starts: null
  round_length: 180d
  swiss_rounds: 1
  knockout: 2
  entrants: [Ann, Bob, Cy]
  dropped: [Cy]
  rounds:
  - began: '2027-01-01T08:28:02Z'
    closes: '2027-06-30T08:28:02Z'
    pairings:
    - game: spring-r1-ann-bob
      id: fee45128f7604c84cf04ccab8eac0c7d
      players: [Ann, Bob]
    byes: [Cy]
    knockout: false
  - began: '2027-01-01T08:28:03Z'
    closes: '2027-06-30T08:28:03Z'
    pairings:
    - game: spring-r2-cy-ann
      id: ac067dacd96f8e2e39af37ecd57f9e93
      players: [Cy, Ann]
    byes: []
    knockout: true
  awards:
    spring-r2-cy-ann: {by: drop-out, winner: Ann, drawn: false, reason: ''}
  forfeits: []
  ended: true
signature: d3c792618317e9612937ef76de4e972ce12a5b16d45350dca8fe53f66ebe8b76cb63cf038ac9ded7a14fae6b006d70453ec20d3359d80d888a6b73750b083a09
