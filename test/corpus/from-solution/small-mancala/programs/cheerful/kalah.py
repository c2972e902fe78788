import random
names = ["Player One", "Player Two"]
rows = [[3, 3, 3, 0], [3, 3, 3, 0]]
def finished():
    return any(max(r[:3]) == 0 for r in rows)
def ask(t):
    c = int(input(names[t] + ", what pit do you want to empty?\n> "))
    if c in range(1, 4) and rows[t][c - 1]:
        return c - 1
    print("Oops! Pick a pit from 1-3 that has seeds in it.")
    return ask(t)
print("=" * 30 + "\n  Lets play Mancala!\n" + "=" * 30)
print("End in your store and you get an extra turn. Most seeds wins.")
t = 0
while not finished():
    for n, r in zip(names, rows):
        print(f"{n}  ({r[0]}) ({r[1]}) ({r[2]})  [[{r[3]}]]")
    c = ask(t)
    n, rows[t][c] = rows[t][c], 0
    for step in range(1, n + 1):
        k = (c + step) % 7
        rows[t if k < 4 else 1 - t][k % 4] += 1
    print(random.choice(["Plink plink...", "Interesting move.", "Sowing..."]))
    if k != 3:
        t = 1 - t
    elif not finished():
        print("Woohoo, you get to go again!")
s = [sum(r) for r in rows]
print(f"{names[0]} collected {s[0]} and {names[1]} collected {s[1]}.")
print("You tied!" if s[0] == s[1] else names[s.index(max(s))] + " is the champion!")
print("Thanks for playing :)")
