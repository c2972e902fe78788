import random

def side():
    return "heads" if random.randint(0, 1) == 0 else "tails"

results = []
playing = True
while playing:
    balance = 0
    print("Starting balance: 0 cents")
    while balance < 100:
        gained = 0
        for name, cents in [("Quarter", 25), ("Dime", 10), ("Nickel", 5)]:
            face = side()
            print(name, "-", face)
            if face == "heads":
                gained = gained + cents
        balance = balance + gained
        print("This round:", gained, "cents. New balance:", balance, "cents.")
    if balance > 100:
        print("You ended on", balance, "which is", balance - 100, "over, so you lost.")
        results.append("L")
    else:
        print("You ended on 100 so you won.")
        results.append("W")
    playing = input("Play another game (y/n): ") == "y"
print("Games you won:", results.count("W"))
print("Games you lost:", results.count("L"))
