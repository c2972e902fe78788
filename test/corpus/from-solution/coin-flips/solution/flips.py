import random

print("Coin flipper")
n = int(input("How many flips (1-50)? "))
while not 1 <= n <= 50:
    print("That is out of range.")
    n = int(input("How many flips (1-50)? "))
flips = [random.choice("HT") for _ in range(n)]
run = longest = 1
for i in range(1, n):
    run = run + 1 if flips[i] == flips[i - 1] else 1
    longest = max(longest, run)
print("Flips:", " ".join(flips))
print("Heads:", flips.count("H"))
print("Tails:", flips.count("T"))
print("Longest run:", longest)
