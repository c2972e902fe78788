import random
pct = int(input("Whats the players FT%? "))
while pct < 0 or pct > 100:
    pct = int(input("Not possible. Enter 0-100: "))
n = int(input("Games to simulate: "))
scores = []
for g in range(n):
    row = ""
    for s in range(10):
        if random.randint(0, 99) < pct:
            row += "O"
        else:
            row += "X"
    scores.append(row.count("O"))
    print("Game", g + 1, row, scores[-1], "made")
print()
print("Most:", max(scores))
print("Fewest:", min(scores))
print("Total:", sum(scores))
print("Average:", round(sum(scores) / n, 1))
