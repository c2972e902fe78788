limit = int(input("Speed limit: "))
cars = []
fines = []
s = int(input("Speed (0 to stop): "))
while s != 0:
    if s < 0: print("Ignored.")
    else:
        cars.append(s)
        if s <= limit: print("OK")
        else:
            if s - limit <= 10: fines.append(40)
            elif s - limit <= 20: fines.append(90)
            else: fines.append(200)
            print("Fine: $" + str(fines[-1]))
    s = int(input("Speed (0 to stop): "))
if len(cars) == 0: print("No cars recorded.")
else:
    print("Cars:", len(cars))
    print("Speeding:", len(fines))
    print("Slowest:", min(cars))
    print("Fastest:", max(cars))
    print("Average: %.1f" % (sum(cars) / len(cars)))
    print("Total fines: $" + str(sum(fines)))
