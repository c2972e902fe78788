import datetime

print("~ 24h to 12h ~")
while True:
    hour = int(input("Enter hour: "))
    minute = int(input("Enter minute: "))
    try:
        print("Converted time:", datetime.time(hour, minute).strftime("%I:%M %p"))
    except ValueError:
        print("Sorry, that time doesn't exist.")
    if input("Another one? [y/n] ").lower() != "y":
        break
