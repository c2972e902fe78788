while True:
    print("1. Solid square")
    print("2. Hollow rectangle")
    print("3. Right triangle")
    print("4. Quit")
    pick = int(input("Enter your selection: "))

    if pick == 1:
        side = int(input("Enter side: "))
        for i in range(side):
            print("*" * side)
    elif pick == 2:
        width = int(input("Enter width: "))
        height = int(input("Enter height: "))
        for i in range(height):
            if i == 0 or i == height - 1:
                print("*" * width)
            else:
                print("*", end="")
                for j in range(width - 2):
                    print(" ", end="")
                print("*")
    elif pick == 3:
        height = int(input("Enter height: "))
        for i in range(height):
            print("*" * (i + 1))
    elif pick == 4:
        print("See you later")
        break
    else:
        print("Invalid selection")
    print()
