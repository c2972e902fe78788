import random
def card():
    n = random.randrange(1, 11)
    if n == 8:
        return "jack", 0.5
    elif n == 9:
        return "knight", 0.5
    elif n == 10:
        return "king", 0.5
    return str(n), n
w = 0
l = 0
while True:
    t = 0
    while True:
        name, v = card()
        t = t + v
        print("you drew " + name)
        if t > 7.5:
            print("you have " + str(t) + " thats a bust")
            break
        if input("you have " + str(t) + ", more? ") != "y":
            break
    dt = 0
    if t <= 7.5:
        while dt < 5.5:
            name, v = card()
            dt = dt + v
            print("dealer drew " + name)
        print("dealer has " + str(dt))
        if dt > 7.5:
            print("dealer bust")
    if t > 7.5 or t <= dt <= 7.5:
        print("dealer won")
        l = l + 1
    else:
        print("you won")
        w = w + 1
    if input("again? ") != "y":
        break
print("won", w)
print("lost", l)
print("thats", round(100 * w / (w + l)), "percent")
