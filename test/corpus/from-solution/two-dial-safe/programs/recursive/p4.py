from random import randrange
L = randrange(1, 7)
R = randrange(1, 7)

def word(g, s):
    return "right" if g == s else "higher" if g < s else "lower"

def attempt(n):
    if n > 4:
        print("the combination was", L, R)
        print("alarm!!! game over")
        return
    print("attempt", n, "of 4")
    parts = input("numbers? ").split()
    a = int(parts[0])
    b = int(parts[1])
    if a not in range(1, 7) or b not in range(1, 7):
        print("1 to 6 only")
        attempt(n)
    elif a == L and b == R:
        print("safe opened, tries:", n)
        if n == 1:
            print("wow first try")
    else:
        print("dial 1:", word(a, L))
        print("dial 2:", word(b, R))
        attempt(n + 1)

attempt(1)
