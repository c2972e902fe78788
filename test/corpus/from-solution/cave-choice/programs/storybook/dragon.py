import random
import time

def intro():
    print("\nTwo dark caves open in the cliff ahead. One dragon likes to share")
    print("his treasure. The other one is grumpy and hates visiters.")

def choose():
    c = input("Where do you go, 1 or 2? ")
    while c != "1" and c != "2":
        print("You bump into solid rock. Thats not a cave.")
        c = input("Where do you go, 1 or 2? ")
    return c

def enter(c):
    print("You tiptoe inside...")
    time.sleep(0.2)
    print("Two huge eyes open in the dark and...")
    time.sleep(0.2)
    if c == random.choice(["1", "2"]):
        loot = random.randrange(10, 51)
        print("He smiles at you!")
        print("You recieve " + str(loot) + " pieces of gold.")
        return loot
    print("ROAR! He runs you right out of the cave!")
    return 0

bag = 0
while True:
    intro()
    bag += enter(choose())
    if not input("Do you dare go again? (y or n) ").lower().startswith("y"):
        break
print("You head home with", bag, "gold in your bag. The End.")
