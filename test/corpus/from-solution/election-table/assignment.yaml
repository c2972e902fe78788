solution: solution
title: Election results
inputs:
  how many candidates: ["{2..5}"]
  name: [Adler, Brooks, Costa, Diaz, Evans, Fong, Gupta, Haas]
  votes: ["{1..900}", "{1..900}", "{1..900}", "200", "200", "-5"]
