solution: solution
title: Quiz
inputs:
  question: ["{-20..40}"]
