from random import randint

def ask():
    n = int(input("flips? "))
    if n < 1 or n > 50:
        print("cant do that many")
        return ask()
    return n

n = ask()
coins = ["HT"[randint(0, 1)] for i in range(n)]
print("here are your", n, "flips")
for i in range(0, n, 10):
    print(*coins[i:i + 10])
runs = [1]
for a, b in zip(coins, coins[1:]):
    if a == b:
        runs[-1] += 1
    else:
        runs.append(1)
print("heads:", coins.count("H"), "| tails:", coins.count("T"))
print("most in a row:", max(runs))
print("bye!")
