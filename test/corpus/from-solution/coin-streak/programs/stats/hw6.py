import random
money = 100
best = 100
flips = 0
print("COIN STREAK\nStarting purse: 100 dollars")
while True:
    print("Enter bet (0 to stop)")
    b = int(input())
    if b == 0:
        break
    if b < 0 or b > money:
        print("Bet refused, you have", money, "dollars")
        continue
    print("Enter h for heads or t for tails")
    g = input()
    n = random.randint(1, 2)
    flips += 1
    side = "Heads" if n == 1 else "Tails"
    if (n == 1 and g == "h") or (n == 2 and g == "t"):
        money = money + b
        print(side + "! You won and now have", money, "dollars")
    else:
        money = money - b
        print(side + "! You lost and now have", money, "dollars")
    best = max(best, money)
    if money == 0:
        print("You went broke")
        break
print("Final purse:", money, "| Highest purse:", best, "| Flips:", flips)
