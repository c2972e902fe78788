solution: solution
title: Body mass index
inputs:
  Weight in kg: ["{40.0..130.0}", "{40..130}", "74", "100", "120", "0", "-5"]
  Height in m: ["{1.40..1.99}", "{1.40..1.99}", "2.00", "0"]
  Another person: ["y", "n"]
