solution: solution
title: Primes up to a limit
inputs:
  upper limit: ["{3..30}", "{31..200}", "2", "13", "49", "97", "1", "0", "-5"]
optional: ["Prime Lister"]
