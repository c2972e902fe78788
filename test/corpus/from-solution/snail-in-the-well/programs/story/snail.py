import random

depth = int(input("How deep is the well? "))
while depth < 5 or depth > 20:
    print("It has to be between 5 and 20!")
    depth = int(input("How deep is the well? "))
pos = 0
day = 0
lost = 0
while pos < depth:
    day += 1
    up = random.randint(2, 5)
    pos += up
    print("On day", day, "the snail crawls up", up, "feet and is at", pos, "feet.")
    if pos < depth:
        down = random.randint(0, 2)
        pos -= down
        lost += down
        print("On night", day, "it slides down", down, "feet and is at", pos, "feet.")
print("The snail is free!")
print("It took", day, "days and it slid", lost, "feet in all.")
