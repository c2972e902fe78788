import random
p1 = 0
p2 = 0
print("BUMP GAME")
while p1 != 15 and p2 != 15:
    n = int(input("Player 1 do you want 1 or 2 dice: "))
    while n != 1 and n != 2:
        n = int(input("Invalid, try agian: "))
    r = random.randint(1, 6)
    if n == 2:
        r = r + random.randint(1, 6)
    print("Player 1 rolled a", r)
    if p1 + r > 15:
        print("Thats past home, no move")
    else:
        p1 = p1 + r
        if p1 == p2:
            print("Player 2 got bumped!")
            p2 = 0
    print("Player 1 postion:", p1)
    print("Player 2 postion:", p2)
    if p1 == 15:
        break
    n = int(input("Player 2 do you want 1 or 2 dice: "))
    while n != 1 and n != 2:
        n = int(input("Invalid, try agian: "))
    r = random.randint(1, 6)
    if n == 2:
        r = r + random.randint(1, 6)
    print("Player 2 rolled a", r)
    if p2 + r > 15:
        print("Thats past home, no move")
    else:
        p2 = p2 + r
        if p2 == p1:
            print("Player 1 got bumped!")
            p1 = 0
    print("Player 1 postion:", p1)
    print("Player 2 postion:", p2)
if p1 == 15:
    print("The winner is Player 1")
else:
    print("The winner is Player 2")
