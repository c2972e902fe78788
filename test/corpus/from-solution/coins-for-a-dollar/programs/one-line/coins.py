import random
w = l = 0
again = "y"
while again == "y":
    bal = 0
    while bal < 100:
        q, d, n = [random.choice(["Heads", "Tails"]) for _ in range(3)]
        if q == "Heads":
            bal += 25
        if d == "Heads":
            bal += 10
        if n == "Heads":
            bal += 5
        print(f"quarter={q}, dime={d}, nickel={n} -> {bal} cents")
    if bal == 100:
        w += 1
        print("WINNER!")
    else:
        l += 1
        print(f"Bust! Over by {bal - 100}")
    again = input("Go again? ")
print(f"You won {w} and lost {l}.")
