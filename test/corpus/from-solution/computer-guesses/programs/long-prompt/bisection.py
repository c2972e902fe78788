print("Please think of a secret number (1-100)")
bottom = 1
top = 100
steps = 1
while True:
    guess = int((bottom + top) / 2)
    print("Is your secret number " + str(guess) + "?")
    ans = input("Enter 'h' if thats too high. Enter 'l' if thats too low. Enter 'c' if I guessed corectly. ").lower()
    if ans not in ("h", "l", "c"):
        print("Sorry, bad input.")
        continue
    if ans == "c":
        print("Game over. It took me", steps, "tries to find", guess)
        break
    if ans == "l":
        bottom = guess + 1
    else:
        top = guess - 1
    if bottom > top:
        print("Hey, you are cheating! There is no such number.")
        break
    steps += 1
