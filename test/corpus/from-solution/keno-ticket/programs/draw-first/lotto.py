import random
pool = list(range(1,13))
winners = []
for i in range(5):
    b = random.choice(pool)
    pool.remove(b)
    winners.append(b)
winners.sort()
mine = []
for word in ["first","second","third"]:
    x = int(input("Enter your " + word + " number: "))
    while x in mine or not 1 <= x <= 12:
        x = int(input("Thats not allowed, enter a different one: "))
    mine.append(x)
print()
print("And the numbers are... " + ", ".join(str(w) for w in winners))
hits = 0
for x in mine:
    if x in winners:
        print(x, "came up!")
        hits = hits + 1
pay = {0:0, 1:2, 2:10, 3:75}
print("you matched", hits, "of 3")
print("winnings: ${:.2f}".format(pay[hits]))
