from random import random

def throw(n):
    d = []
    while len(d) < n:
        d.append(int(random() * 6) + 1)
    d.sort()
    return d

def turn(name):
    total = 0
    for n in range(3, 0, -1):
        d = throw(n)
        print(name, "threw", *d, "- best is", d[-1])
        total = total + d[-1]
    print(name, "total is", total)
    return total

n = int(input("how many rounds "))
while n > 4 or n < 1:
    n = int(input("wrong, only 1-4. how many rounds "))
p = c = 0
for i in range(n):
    input("enter to play ")
    x = turn("player")
    y = turn("computer")
    if x > y:
        p += 1
        print("player wins round", x, "to", y)
    if y > x:
        c += 1
        print("computer wins round", y, "to", x)
    if x == y:
        print("tie at", x)
print("player", p, "computer", c)
if p > c:
    print("player wins match")
if c > p:
    print("computer wins match")
if c == p:
    print("match is a draw")
