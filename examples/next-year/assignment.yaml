game: vampire-hunt
title: Project 3, a smaller cave
rules: { caveSize: 8, bloodMax: 12 }
points: { wording: 20, method-headers: 0 }
names: { myRand: roll }
messages:
  welcome: Welcome to the cave!
  reveal: "Your victim hides in row {y}, column {x}."
  distance: "The scent is {distance} steps away."
  blood: "Blood left: {blood}"
