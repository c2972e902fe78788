import random
tr = random.randint(1, 5)
tc = random.randint(1, 5)
r = c = n = 0
while r != tr and c != tc:
    r = int(input("row: "))
    c = int(input("column: "))
    n += 1
    if r > tr: print("go north")
    elif r < tr: print("go south")
    elif c > tc: print("go west")
    elif c < tc: print("go east")
print("treasure found, digs:", n)
