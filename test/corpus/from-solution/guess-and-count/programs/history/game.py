import random

def main():
    print("Hi! Let's play a game. I pick a number from 1 to 30,")
    print("and I will tell you if you are too high or too low.")
    answer = random.choice(range(1, 31))
    guesses = []
    while answer not in guesses:
        g = int(input("What do you think it is?\n"))
        guesses.append(g)
        if g > answer:
            print("That's too high.")
        elif g < answer:
            print("That's too low.")
    print("You got it! Guesses used:", len(guesses))
    print("You tried", guesses)
    if len(guesses) < 6:
        print("Pretty quick!")

main()
