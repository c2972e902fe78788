from random import random
COINS = {"quarter": 25, "dime": 10, "nickel": 5}

def game():
    purse = 0
    while purse < 100:
        print("Flipping the coins...")
        for coin, worth in COINS.items():
            if random() < 0.5:
                purse += worth
                print(f"  Your {coin} is heads! +{worth}")
            else:
                print(f"  Your {coin} is tails.")
        print(f"Your purse holds {purse} cents.")
    return purse

print("Can you hit exactly 100 cents? Let's see!")
good = bad = 0
while True:
    end = game()
    if end == 100:
        good += 1
        print("A perfect dollar, you win!!")
    else:
        bad += 1
        print(f"Aww, you lose. That's {end - 100} cents too many.")
    print(f"(record so far {good}-{bad})")
    if input("Try your luck again? [y/n] ").lower() != "y":
        break
print("Total wins:", good)
print("Total losses:", bad)
print("Come back soon!")
