import random
print("ADDING GAME")
level = int(input("choose level: "))
if level == 1:
    lo, hi = 0, 9
elif level == 2:
    lo, hi = 10, 99
else:
    lo, hi = 100, 999
points = 0
for q in range(10):
    a = random.randint(lo, hi)
    b = random.randint(lo, hi)
    count = 0
    while count <= 3:
        if int(input(f"{a} + {b} = ")) == a + b:
            print("nice")
            points += 1
            break
        print("thats wrong")
        count += 1
print("you scored", points)
