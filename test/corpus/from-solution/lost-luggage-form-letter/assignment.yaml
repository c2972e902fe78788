solution: solution
title: Lost luggage letter
inputs:
  passenger name: ["Captain Turnip", "Pickle", "Doctor Von Waffle", "Noodle"]
  bag color: ["orange", "red", "indigo", "black", "amber", "umber", "emerald", "yellow"]
  city where: ["Buenos Aires", "Oslo", "Salt Lake City", "Nairobi"]
  days late: ["1", "{2..7}", "8", "{9..20}", "0", "-2"]
  bag fee: ["{10.00..59.99}", "35", "0"]
optional: ["Sincerely"]
