solution: solution
title: Word tally
inputs:
  enter a sentence: ["The cat saw the dog.", "to be or not to be", "hello", "Run, run, RUN!", "red  fish   blue fish", "Is it raining? It is.", "a man and a banana", "we all live near green hills"]
optional: ["Word frequencies"]
