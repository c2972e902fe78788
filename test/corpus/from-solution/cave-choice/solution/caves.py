import random


def read_cave():
    while True:
        cave = int(input("Which cave (1 or 2)? "))
        if cave in (1, 2):
            return cave
        print("There is no such cave.")


print("You are in a land of dragons.")
total = 0
again = "y"
while again == "y":
    if read_cave() == random.randint(1, 2):
        gold = random.randint(10, 50)
        total += gold
        print(f"The dragon is friendly and gives you {gold} gold coins!")
    else:
        print("The dragon is angry and chases you away!")
    again = input("Play again (y/n)? ")
print(f"Total gold: {total}")
print("Farewell!")
