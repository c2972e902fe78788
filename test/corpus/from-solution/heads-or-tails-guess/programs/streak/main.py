import random

def flip():
    if random.random() >= 0.5:
        return "HEADS"
    return "TAILS"

print("Can you predict the coin?")
n = score = streak = best = 0
go = "y"
while go == "y":
    n += 1
    guess = input("Flip " + str(n) + " - h or t? ").upper()
    print("Flipping...")
    side = flip()
    print(side + "!")
    if side[0] == guess:
        score += 1
        streak += 1
        best = max(best, streak)
        print("Nice, you called it.")
    else:
        streak = 0
        print("Nope, better luck next time.")
    go = input("Another one? (y/n) ")
print("Number of flips:", n)
print("Number correct:", score)
print("Longest streak:", best)
