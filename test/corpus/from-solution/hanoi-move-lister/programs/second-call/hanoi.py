def hanoi(n, source, target, spare):
    if n == 1:
        print("Move disk 1 from", source, "to", target)
        return 1
    x = hanoi(n-1, source, spare, target)
    print("Move disk", n, "from", source, "to", target)
    y = hanoi(n-1, source, target, spare)
    return x+y+1

disks = int(input("How many disks? "))
if disks > 6 or disks < 1:
    print("Invalid number of disks")
else:
    t = input("Target peg? ")
    s = "B"
    if t == "B": s = "C"
    print("Total moves:", hanoi(disks, "A", t, s))
