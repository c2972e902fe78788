import sys
from random import randrange


def get_positive(prompt):
    while True:
        try:
            n = int(input(prompt))
            if n > 0:
                return n
        except ValueError:
            pass


answer = randrange(get_positive("Level: ")) + 1
while True:
    g = get_positive("Guess: ")
    if g == answer:
        print("Just right!")
        sys.exit()
    print("Too large!" if g > answer else "Too small!")
