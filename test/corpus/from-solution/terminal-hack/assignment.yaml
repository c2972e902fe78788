solution: solution
title: Terminal hack
inputs:
  enter password: [CRANE, CRATE, GRAPE, TRACE, BRAVE, SLATE, PLANT, STONE, crane, grape, slate, stone, HOUSE, apple]
optional: ["Security terminal"]
