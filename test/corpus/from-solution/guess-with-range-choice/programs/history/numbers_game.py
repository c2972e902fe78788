import random
print("Welcome to guess my number")
print("I will tell you if you are too high or too low.")
playing = True
while playing:
    high = int(input("How high should I go? "))
    my_number = random.choice(range(1, high + 1))
    guesses = []
    while my_number not in guesses:
        guesses.append(int(input("What is your guess? ")))
        if guesses[-1] > my_number:
            print("Nope, thats above my number")
        elif guesses[-1] < my_number:
            print("Nope, thats below my number")
    print("Good job! You guessed my number in " + str(len(guesses)) + " guesses!")
    print("You tried:", guesses)
    playing = input("Keep playing? (y or n) ") == "y"
