solution: solution
title: High card for stakes
inputs:
  Your bet: ["{1..10}", "{1..25}", "{1..25}", "50", "{40..120}", "-5", "0"]
optional: ["Welcome to High Card"]
