solution: solution
title: Words from a rack
inputs:
  your word: [paint, rain, ten, sprint, pirates, stair, Rain, PAINT, ten, pear, at, ox, street, apple, train, brain, done, DONE]
