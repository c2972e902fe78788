import random

rounds = int(input("Enter rounds (1-10): "))
while rounds > 10 or rounds < 1:
    rounds = int(input("Not valid, enter rounds (1-10): "))
switch = 0
switch_w = 0
stay = 0
stay_w = 0
for r in range(1, rounds + 1):
    print("* Round", r, "*")
    car = random.randint(1, 3)
    door = int(input("Which door do you want? "))
    while door not in (1, 2, 3):
        door = int(input("Not valid, which door do you want? "))
    goats = [1, 2, 3]
    goats.remove(car)
    random.shuffle(goats)
    print("The host opens door", goats[0], "- goat!")
    ans = input("Do you want to switch? ")
    if ans == "y":
        door = [d for d in (1, 2, 3) if d != door and d != goats[0]][0]
        switch += 1
    else:
        stay += 1
    print("Your door is", door)
    print("The car was behind", car)
    if door == car:
        print("You win")
        if ans == "y":
            switch_w += 1
        else:
            stay_w += 1
    else:
        print("You lose")
print("Switched:", switch, "Wins:", switch_w)
print("Stayed:", stay, "Wins:", stay_w)
