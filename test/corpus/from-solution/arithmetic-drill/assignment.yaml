solution: solution
title: Arithmetic drill
inputs:
  how many questions: ["{1..20}", "{1..20}", "{1..20}", "{1..20}", "{1..20}", "{1..20}", "{1..20}", "{1..20}", "{1..20}", "{-20..-1}", "0", "{21..31}"]
  question: ["{0..144}"]
