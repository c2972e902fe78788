while True:
    hour, minute = input("Departure hour and minute: ").split()
    hour = int(hour)
    minute = int(minute)
    if hour < 0 or hour > 23 or minute < 0 or minute > 59:
        print("Invalid time")
    else:
        break
trip = int(input("Trip minutes: "))
total = hour*60 + minute + trip
days = total // 1440
hour = total // 60 % 24
minute = total % 60
print("Trip takes", trip // 60, "hours and", trip % 60, "minutes")
print("Arrival time is %02d:%02d" % (hour, minute))
if hour > 12:
    print("or %d:%02d PM" % (hour - 12, minute))
elif hour == 0:
    print("or 12:%02d AM" % minute)
else:
    print("or %d:%02d AM" % (hour, minute))
if days == 0:
    print("Arrives the same day")
else:
    print("Arrives", days, "day(s) later")
