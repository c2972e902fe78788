num = int(input("Number to factor: "))
if num < 2:
    print("Error: too small")
else:
    left = num
    found = []
    d = 2
    while left > 1:
        if left % d == 0:
            found.append(d)
            left = left // d
        else:
            d += 1
    print("The prime factors of", num, "are", found)
    print("That is", len(found), "in total")
