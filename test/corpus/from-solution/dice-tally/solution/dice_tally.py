import random

MAX_ROLLS = 30


def read_rolls():
    while True:
        rolls = int(input(f"How many rolls (1-{MAX_ROLLS})? "))
        if 1 <= rolls <= MAX_ROLLS:
            return rolls
        print(f"The number must be from 1 to {MAX_ROLLS}.")


def main():
    print("Dice Tally")
    tally = [0] * 13
    for number in range(1, read_rolls() + 1):
        first = random.randint(1, 6)
        second = random.randint(1, 6)
        tally[first + second] += 1
        print(f"Roll {number}: {first} + {second} = {first + second}")
    print("Results")
    for total in range(2, 13):
        print(f"Sum {total}: {tally[total]}")


main()
