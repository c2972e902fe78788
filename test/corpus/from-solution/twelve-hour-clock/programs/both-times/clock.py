again = "y"
while again == "y":
    h = int(input("Hours (0-23): "))
    m = int(input("Minutes (0-59): "))
    if h < 0 or h > 23 or m < 0 or m > 59:
        print("Invalid time")
    else:
        if h == 0:
            h2, half = 12, "AM"
        elif h < 12:
            h2, half = h, "AM"
        elif h == 12:
            h2, half = 12, "PM"
        else:
            h2, half = h - 12, "PM"
        print(f"{h:02d}:{m:02d} is the same as {h2}:{m:02d} {half}")
    again = input("Again? ")
