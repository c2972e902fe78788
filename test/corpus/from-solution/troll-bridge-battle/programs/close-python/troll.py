import random

health = 30
troll = 25
potions = 2
turns = 0
print("A troll blocks the bridge!")
while True:
    print(f"Your health: {health}  Troll health: {troll}  Potions: {potions}")
    print("1) Attack  2) Potion  3) Run")
    choice = int(input("Your choice: "))
    if choice not in (1, 2, 3):
        print("Invalid choice.")
        continue
    if choice == 2 and potions == 0:
        print("You have no potions left.")
        continue
    turns += 1
    if choice == 1:
        if random.randint(1, 4) == 1:
            print("You miss.")
        else:
            damage = random.randint(5, 10)
            troll -= damage
            print(f"You hit the troll for {damage} damage.")
            if troll <= 0:
                print("You win!")
                break
    elif choice == 2:
        potions -= 1
        health = min(30, health + 8)
        print("You drink a potion.")
    elif random.randint(1, 3) == 1:
        print("You escape!")
        break
    else:
        print("You fail to get away.")
    damage = random.randint(3, 8)
    health -= damage
    print(f"The troll hits you for {damage} damage.")
    if health <= 0:
        print("You lose.")
        break
print(f"Turns used: {turns}")
