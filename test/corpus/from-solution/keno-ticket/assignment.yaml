solution: solution
title: Keno ticket
inputs:
  Pick: ["{1..12}", "{1..12}", "{1..12}", "{1..12}", "0", "13"]
optional: ["Mini keno"]
