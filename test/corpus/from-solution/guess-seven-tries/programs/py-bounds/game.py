import random
n = random.choice(range(1, 51))
lo, hi = 1, 50
for i in range(1, 8):
    g = int(input(f"#{i} (its between {lo} and {hi}): "))
    if g < n:
        print("too low")
        lo = max(lo, g + 1)
    elif g > n:
        print("too high")
        hi = min(hi, g - 1)
    else:
        print("yesss you got it")
        quit()
print("nope, it was", n)
