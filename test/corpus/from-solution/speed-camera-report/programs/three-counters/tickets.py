print("Speed Camera Program\n")
speedLimit = int(input("Enter the speed limit:"))
small = medium = big = num = added = top = 0
low = 1000
done = False
while not done:
    mph = int(input("Enter a cars speed or 0:"))
    if mph == 0: done = True
    elif mph < 0: print("Negitive speed ignored")
    else:
        num += 1
        added += mph
        top = max(top, mph)
        low = min(low, mph)
        if mph <= speedLimit: print("Safe driver")
        elif mph <= speedLimit + 10: small += 1; print("Small fine - $40")
        elif mph <= speedLimit + 20: medium += 1; print("Medium fine - $90")
        else: big += 1; print("Big fine - $200")
        print(f"({num} so far)")
if num == 0: print("There were no cars")
else:
    print(f"\nTotal cars = {num}\nTotal speeders = {small+medium+big}\nSlowest = {low}\nFastest = {top}")
    print(f"Average = {added/num:.1f}\nAll fines = ${small*40+medium*90+big*200:,}")
