import random
print("Commands: 1 search, 2 rest, 3 give up")
health = 10
planks = 2
day = 1
state = "playing"
while state == "playing":
    print("day", day, "health", health, "planks", planks)
    cmd = int(input("command: "))
    if cmd == 3:
        state = "quit"
    elif cmd != 1 and cmd != 2:
        print("unknown command")
    else:
        if cmd == 1:
            new = int(random.random() * 3) + 1
            print("you got", new, "planks")
            planks = planks + new
        if cmd == 2:
            gain = min(3, 10 - health)
            print("you healed", gain)
            health = health + gain
        zombies = int(random.random() * 6) + 1
        print(zombies, "zombies attack you")
        if planks >= zombies:
            print("barricade held")
            planks = planks - zombies
        else:
            loss = 2 * (zombies - planks)
            print("you lost", loss, "health")
            health = health - loss
            planks = 0
        if health <= 0:
            state = "dead"
        elif day == 5:
            state = "saved"
        else:
            day = day + 1
if state == "quit":
    print("you gave up")
if state == "dead":
    print("you died on night", day)
if state == "saved":
    print("you got rescued, health left:", health)
