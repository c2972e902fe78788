import random
s = 21
while True:
    print("There are", s, "sticks")
    t = int(input("Take 1, 2 or 3: "))
    if 1 <= t <= min(3, s):
        s -= t
    else:
        print("Illegal move")
    if s == 0:
        print("You lose")
        break
    c = random.randint(1, min(3, s))
    print("Computer takes", c)
    s -= c
    if s == 0:
        print("You win")
        break
