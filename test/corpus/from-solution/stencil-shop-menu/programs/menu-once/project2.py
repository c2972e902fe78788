print("SHAPES")
print("1 = square, 2 = empty rectangle, 3 = triangle, 4 = quit")

choice = input("> ")
while choice != "4":
    if choice == "1":
        s = int(input("side? "))
        for a in range(s):
            for b in range(s):
                print("*", end="")
            print()
    elif choice == "2":
        w = int(input("how wide? "))
        h = int(input("how tall? "))
        for a in range(h):
            if a == 0 or a == h-1 or w <= 2:
                print("*" * w)
            else:
                print("*" + " " * (w-2) + "*")
    elif choice == "3":
        h = int(input("how tall? "))
        for a in range(h):
            for b in range(a+1):
                print("*", end="")
            print()
    else:
        print("i dont know that one")
    choice = input("> ")
