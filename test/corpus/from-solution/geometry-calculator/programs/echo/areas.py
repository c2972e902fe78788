import math

while True:
    print("[1] circle  [2] rectangle  [3] triangle  [4] quit")
    pick = input("> ")
    if pick == "4":
        break
    elif pick == "1":
        r = float(input("radius? "))
        if r < 0:
            print("no negatives please")
        else:
            print(f"A circle with radius {r} has area {math.pi * r ** 2:.2f}")
    elif pick == "2":
        l = float(input("length? "))
        w = float(input("width? "))
        if l < 0 or w < 0:
            print("no negatives please")
        else:
            print(f"A {l} by {w} rectangle has area {l * w:.2f}")
    elif pick == "3":
        b = float(input("base? "))
        h = float(input("height? "))
        if b < 0 or h < 0:
            print("no negatives please")
        else:
            print(f"A triangle with base {b} and height {h} has area {b * h / 2:.2f}")
    else:
        print("huh? pick again")
