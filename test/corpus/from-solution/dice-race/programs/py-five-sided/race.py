import random
name = input("Your name: ")
back = {9: 4, 17: 10, 26: 15}
def go(w, p):
    d = random.randrange(1, 6)
    p = min(p + d, 30)
    print(w, "throws", d)
    if p in back:
        print("Down the slide!")
        p = back[p]
    print(w, "stands on", p)
    return p
p = c = n = 0
while p < 30 and c < 30:
    input("Enter = roll ")
    n += 1
    p = go(name, p)
    if p < 30:
        c = go("Computer", c)
    print("." * (p - 1) + "P" + "." * (30 - p))
    print("." * (c - 1) + "C" + "." * (30 - c))
print(name if p == 30 else "Computer", "is the winner after", n, "rounds")
