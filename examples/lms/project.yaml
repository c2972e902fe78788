game: vampire-hunt
title: Project 3
due: 2027-10-05 11:00
timeZone: America/Chicago
latePenalty: { percentPerDay: 10 }
