"""Vampire Hunt. A model-written sample of a correct submission."""

import math
import random


def my_rand(low, high):
    """A whole number from low to high, both included."""
    return random.randint(low, high)


def find_distance(x1, y1, x2, y2):
    """The distance between two points."""
    return math.hypot(x1 - x2, y1 - y2)


def main():
    victim_x = my_rand(0, 9)
    victim_y = my_rand(0, 9)
    print("Welcome to the vampire hunt game!")
    if int(input("Would you like to cheat? (1 for yes, 0 for no): ")) == 1:
        print(f"Victim at {victim_x} {victim_y}")
    blood = my_rand(5, 10)
    print(f"You start with {blood} blood points.")

    while True:
        x, y = map(int, input("\nEnter your target x and y-coordinates (both 0-9): ").split())
        print(f"You are {find_distance(x, y, victim_x, victim_y):.2f} units from your victim.")
        if (x, y) == (victim_x, victim_y):
            print("You bit your victim! S/he is now a vampire.")
            return
        arrow = my_rand(0, 2)
        if arrow == 1:
            print("You were grazed by an arrow, oops.")
        elif arrow == 2:
            print("You were hit by an arrow, ouch.")
        blood -= arrow
        if blood <= 0:
            print("Sorry, you were shot too many times; game over")
            return
        print(f"You have {blood} blood points.")


if __name__ == "__main__":
    main()
