import random
d = list("JJQQKK")
random.shuffle(d)
v = ["-"] * 6
t = p = 0
while t < 12 and p < 3:
    t += 1
    print("Turn", t)
    print(*v)
    a = int(input("Pick one: ")) - 1
    b = int(input("Pick two: ")) - 1
    if v[a] != "-" or v[b] != "-":
        print("Can't pick those")
        continue
    print("Cards:", d[a], d[b])
    if d[a] == d[b]:
        print("Got a pair")
        v[a] = v[b] = d[a]
        p += 1
    else:
        print("Not a pair")
print(f"You won in {t} turns" if p == 3 else f"You lost with {p} pairs")
print("Answer:", *d)
