import random
t = list(range(1, 10))
def pr():
    for i in range(0, 9, 3):
        print(t[i], t[i + 1], t[i + 2], sep=" : ")
def over():
    for a, b, c in [(0,1,2), (3,4,5), (6,7,8), (0,4,8), (2,4,6)]:
        if t[a] == t[b] == t[c]:
            return "Human wins" if t[a] == "X" else "Computer wins"
    if t.count("X") + t.count("O") == 9:
        return "Its a tie"
while not over():
    pr()
    n = int(input("Enter a square: "))
    if n in t:
        t[n - 1] = "X"
    else:
        print("Bad square")
    if not over():
        n = random.choice([x for x in t if type(x) == int])
        print("Computer moves to", n)
        t[n - 1] = "O"
pr()
print(over())
