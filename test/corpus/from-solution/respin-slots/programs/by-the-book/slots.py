import random
symbols = ["cherry", "lemon", "bell", "star"]
credits = 10
while True:
    credits -= 3
    r = [random.choice(symbols) for i in range(3)]
    print("Reels:", r[0], r[1], r[2])
    n = int(input("Respin which reel (1-3, 0 for none)? "))
    if n != 0:
        r[n - 1] = random.choice(symbols)
        print("Reels:", r[0], r[1], r[2])
    if r[0] == r[1] == r[2]:
        print("Three of a kind! You win 9.")
        credits += 9
    elif r[0] == r[1] or r[1] == r[2] or r[0] == r[2]:
        print("A pair. You win 2.")
        credits += 2
    else:
        print("No match.")
    print("Credits:", credits)
    if credits < 3:
        print("Not enough credits.")
        break
    if input("Play again (y/n)? ").lower() != "y":
        break
print("You leave with", credits, "credits.")
