solution: solution
title: Horse race
inputs:
  which horse: ["{1..4}", "{1..4}", "{1..4}", "0", "5"]
optional: ["Welcome to the races"]
