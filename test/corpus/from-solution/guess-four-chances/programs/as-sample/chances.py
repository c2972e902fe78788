import random
won = games = 0
again = "y"
while again == "y":
    n = random.randint(1, 15)
    used = 0
    games += 1
    while used < 4:
        g = int(input("Guess a number from 1 to 15: "))
        if g < 1 or g > 15:
            print("Out of range.")
            continue
        used += 1
        if g == n:
            print("You got it!")
            won += 1
            break
        print("Too high." if g > n else "Too low.")
    else:
        print(f"Out of chances. The number was {n}.")
    again = input("Play again (y/n)? ")
print(f"You won {won} of {games} games.")
