format: 1
pbem: 0.2.0
terms:
  id: 7fa36efc4d9f6c23e9069a945f39439c
  name: game
  game: julius-caesar
  options: {deployment: historical, tournament: 'yes'}
  players:
    player-A: {name: Ann}
    player-B: {name: Bob}
  blind: false
  referee: 2296e5863506c3955bd0aa387be427877021d25ab5da940f829bc6e5e037bfc9
  encrypt_to: 15ee85e7f6e5f75cb1fa0426a1f80016afb43164d90012db6fa1d29980c4294c
  commitment: 48494ecdd99f8a6673b8c9464a464404631828dfb8d57b400fb453f4a306ac63
  sides: bid
signature: d1611a77078c4427842967dd4adb539fd79d30cbd6757415883fe42174e77cf30c121e353c29b5985ddf89f7f4baddff1c2f461271af7df5dc9b525395611500
