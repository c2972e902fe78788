solution: solution
title: Text shortener
inputs:
  message: ["see you at the station", "Apples and oranges are cheap", "Bring your sandals, Andy!", "I LOVE open air concerts", "my gym", "are you awake", "Meet in room 12 after lunch.", "umbrella", "quit", "quit"]
