import random
c = 50
r = 0
stop = False
while not stop:
    print("chips =", c)
    b = int(input("bet: "))
    if b == 0:
        stop = True
    elif b < 0 or b > c:
        print("not allowed")
    else:
        g = input("u o or s: ")
        c = c - b
        x = random.randrange(6) + 1
        y = random.randrange(6) + 1
        print("sum is", x + y, "from", x, "and", y)
        r = r + 1
        if g == "u" and x + y < 7:
            c = c + 2 * b
            print("you win", b)
        elif g == "o" and x + y > 7:
            c = c + 2 * b
            print("you win", b)
        elif g == "s" and x + y == 7:
            c = c + 5 * b
            print("you win", 4 * b)
        else:
            print("you lose", b)
        if c == 0:
            print("no more chips")
            stop = True
print("rounds =", r)
print("final chips =", c)
