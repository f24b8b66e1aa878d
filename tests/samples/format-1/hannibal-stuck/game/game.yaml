format: 1
pbem: 0.1.0
terms:
  id: 912de322cbacb9a66498e09df38bd683
  name: game
  game: hannibal
  options: {scenario: war, sieges: phalanx}
  players:
    carthage: {name: Player A}
    rome: {name: Player B}
  blind: false
  referee: 8ef621ad983c7a647af1e1eda4ee6c7d2ddb0765abc06e5a9426d3eb5b71f0b7
  encrypt_to: afb241ec5ef2400f78d9b5b601ae983c6707a970a0db8e0a828b089f733c666d
  commitment: 3a137f2de88b6bd51970c77210f6af5b25c8c3948e4ee8c1406a46e2b0a770a9
signature: 2dbfb6f94d61bdc60baa4ec51ed52e18ba519764eb2a9a09529487252f5b0fdcfcf25c1726599a81ab610401c4ded3b9c13c5c29cdf2cf4d739fe76401a24409
