import random

print("Welcome to my number game :)")
play = "y"
while play == "y":
    number = random.randint(1, 100)
    guesses = []
    while number not in guesses:
        g = int(input("what number am i thinking of (1-100)? "))
        guesses.append(g)
        if g < number:
            print("nope, bigger")
        elif g > number:
            print("nope, smaller")
        if 0 < abs(g - number) <= 3:
            print("(so close tho)")
    print("thats it! you needed", len(guesses), "tries")
    print("your guesses were", guesses)
    play = input("again? y/n ").lower()
print("bye bye")
