low = 1
high = 100
n = 1
print("Think of a number from 1 to 100.")
while True:
    if low > high:
        print("Your answers cannot all be true.")
        break
    guess = (low + high) // 2
    print(f"My guess is {guess}.")
    r = input("Too high, too low or correct (h/l/c)? ")
    if r == "c":
        print(f"Your number is {guess}.")
        print(f"Guesses made: {n}")
        break
    elif r == "h":
        high = guess
        n += 1
    elif r == "l":
        low = guess + 1
        n += 1
    else:
        print("I did not understand that.")
