import random
import sys
VIEWS = ["A lizard darts by.", "The dunes shimmer.", "You pass some old bones."]
pos, bad_guys, water, thirst, sleepy = 0, -20, 3, 0, 0

def finish(text):
    print(text)
    print("THE END")
    sys.exit()

print("Howdy traveler! Your camel is named Humphrey.")
while True:
    print("Options: A=drink, B=walk, C=gallop, D=rest, E=status, Q=quit")
    ans = input("So whats the plan? ").upper()
    if ans == "Q":
        finish("Quitting already? ok")
    elif ans == "A":
        if water:
            water, thirst = water - 1, 0
            print("Glug glug, thats better.")
        else:
            print("Not a drop left.")
    elif ans == "E":
        print("The bandits are", pos - bad_guys, "miles away.")
        print("You've ridden", pos, "miles.")
        print("There's", water, "drinks in the canteen.")
    elif ans in ["B", "C", "D"]:
        if ans == "D":
            sleepy = 0
            print("Humphrey naps and wakes up rested.")
        else:
            far = random.choice(range(5, 13) if ans == "B" else range(10, 21))
            sleepy += 1 if ans == "B" else random.choice([1, 2, 3])
            pos += far
            thirst += 1
            print("Humphrey carries you", far, "miles.")
            print(random.choice(VIEWS))
        bad_guys += random.choice(range(7, 15))
        if pos >= 100:
            finish("You and Humphrey made it!! You win!")
        if thirst > 5:
            finish("You die of thirst.")
        if sleepy > 7:
            finish("Humphrey collapses in the sand.")
        if bad_guys >= pos:
            finish("The bandits catch you.")
        if thirst > 3:
            print("Boy are you thirsty.")
