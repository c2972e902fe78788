lo, hi = 1, 100
made = set()
print("Think of a number from 1 to 100!")
while lo <= hi:
    mid = (lo + hi) // 2
    made.add(mid)
    print("My guess is", mid)
    a = input("Too high, too low or correct (h/l/c)? ")
    if a == "h":
        hi = mid - 1
    elif a == "l":
        lo = mid + 1
    elif a == "c":
        print("Your number is", mid)
        print("Guesses made:", len(made))
        break
    else:
        print("I did not understand that.")
else:
    print("Your answers cannot all be true.")
