import random


def ask_count():
    while True:
        count = int(input("How many dice (1-6)? "))
        if 1 <= count <= 6:
            return count
        print("Please choose from 1 to 6 dice.")


again = "y"
while again == "y":
    total = 0
    for number in range(1, ask_count() + 1):
        face = random.randint(1, 6)
        total += face
        print(f"Die {number}: {face}")
    print(f"Total: {total}")
    again = input("Roll again (y/n)? ")
print("Thanks for rolling!")
