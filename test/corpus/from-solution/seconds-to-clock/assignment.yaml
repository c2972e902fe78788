solution: solution
title: Seconds to clock
inputs:
  number of seconds: ["{0..59}", "{60..3599}", "{3600..86399}", "{86400..999999}", "{1000000..9999999}", "0", "60", "3600", "86399", "86400"]
optional: ["Time Converter", "seconds is:"]
