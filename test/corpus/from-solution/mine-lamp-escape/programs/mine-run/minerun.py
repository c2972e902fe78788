import random

distance = 40
oil = 8
health = 6
turns = 0

print("== Mine Run ==")
while True:
    print("Distance left:", distance, "| Oil:", oil, "| Health:", health)
    action = input("Walk (w), run (r), search (s) or give up (q)? ")

    if action == "q":
        print("You gave up!")
        break

    oil = oil - 1

    if action == "w":
        steps = random.randint(3, 6)
        distance = distance - steps
        turns = turns + 1
        print("You walked " + str(steps) + " meters")
    elif action == "r":
        steps = random.randint(6, 10)
        distance = distance - steps
        turns = turns + 1
        print("You ran " + str(steps) + " meters")
        if random.randint(1, 3) == 3:
            damage = random.randint(2, 4)
            health = health - damage
            print("Rocks fell!! You took " + str(damage) + " damage")
    elif action == "s":
        turns = turns + 1
        if random.randint(0, 1) == 1:
            oil = oil + 3
            print("You found 3 oil")
        else:
            print("You didn't find anything")
    else:
        print("Please type a valid letter")

    if health <= 0:
        print("You collapsed!")
        break
    elif distance <= 0:
        print("You escaped!")
        break
    elif oil <= 0:
        print("Your lamp went out!")
        break

print("Turns:", turns)
