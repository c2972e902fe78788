import random
print("The dead are walking. A helicopter comes in 5 days.")
hp = 10
wood = 2
day = 1
while True:
    print("\n======= DAY", day, "=======")
    print("Health:", hp)
    print("Planks:", wood)
    print("1. Search for planks")
    print("2. Get some sleep")
    print("3. Give up")
    c = int(input("What do you do? "))
    while c not in [1, 2, 3]:
        print("You cant do that")
        c = int(input("What do you do? "))
    if c == 1:
        n = random.randint(1, 3)
        wood += n
        print("You dig through a shed and come back with", n, "planks")
    elif c == 2:
        hp += 3
        if hp > 10:
            hp = 10
        print("You take a nap and feel better")
    else:
        print("You walk out into the horde. The end.")
        break
    print("The sun goes down...")
    z = random.randint(1, 6)
    print("A group of", z, "zombies shows up!")
    if z <= wood:
        wood -= z
        print("None of them get in.")
    else:
        print("They break in! You take", (z - wood) * 2, "damage.")
        hp -= (z - wood) * 2
        wood = 0
    if hp <= 0:
        print("You were eaten on night", day)
        break
    if day == 5:
        print("The helicopter is here! You made it with", hp, "health")
        break
    day += 1
