SHAPES = {
    1: ("circle", ["radius"], lambda r: 3.14159 * r * r),
    2: ("rectangle", ["length", "width"], lambda a, b: a * b),
    3: ("triangle", ["base", "height"], lambda a, b: a * b / 2),
}

def menu():
    print()
    for key in SHAPES:
        print(f"{key}. Area of a {SHAPES[key][0]}")
    print("4. Quit")
    return int(input("Selection: "))

choice = menu()
while choice != 4:
    if choice in SHAPES:
        name, parts, formula = SHAPES[choice]
        print("You chose " + name + ".")
        sizes = [float(input("Type the " + p + ": ")) for p in parts]
        if min(sizes) < 0:
            print("Invalid measurement, returning to menu.")
        else:
            print("Area:", format(formula(*sizes), ",.2f"))
    else:
        print("Invalid selection, returning to menu.")
    choice = menu()
print("Thanks for using my calculator")
