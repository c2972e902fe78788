g = []
while True:
    try: s = int(input("score? "))
    except ValueError:
        print("thats not a number")
        continue
    if s == -1: break
    if s > 100: print("nice try, over 100")
    else:
        g.append(s)
        print("total so far", sum(g))
if not g: print("no scores :(")
else:
    a = sum(g) / len(g)
    print("count", len(g), "\naverage", round(a, 1), "\nhighest", max(g), "\nlowest", min(g))
    print("letter grade", "A" if a >= 90 else "B" if a >= 80 else "C" if a >= 70 else "D" if a >= 60 else "F")
