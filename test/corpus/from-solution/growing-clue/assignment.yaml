solution: solution
title: The growing clue
inputs:
  your guess: [candle, camera, castle, market, marble, magnet, CANDLE, Camera, Market, MAGNET, carpet]
  another word: ["y", "y", "Y", "n", "N"]
