solution: solution
title: Five-letter clues
inputs:
  your guess: [crane, plant, shore, brick, mound, least, stale, eerie, cat, planet]
optional: ["Guess the five-letter word"]
