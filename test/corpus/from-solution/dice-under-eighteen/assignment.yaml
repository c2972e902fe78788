solution: solution
title: Close to eighteen
inputs:
  roll again: ["y", "n"]
