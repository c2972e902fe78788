PAIRS = [(1000, "M"), (900, "CM"), (500, "D"), (400, "CD"), (100, "C"), (90, "XC"),
         (50, "L"), (40, "XL"), (10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I")]

def roman(n):
    out = ""
    for value, letters in PAIRS:
        out += letters * (n // value)
        n %= value
    return out

choice = 0
while choice != 4:
    print("1) Binary  2) Hexadecimal  3) Roman numerals  4) Quit")
    choice = int(input("Your choice: "))
    if choice in (1, 2, 3):
        n = int(input("Enter a number (1-3999): "))
        if n < 1 or n > 3999:
            print("That number is out of range.")
        elif choice == 1:
            print(f"{n} in binary is {n:b}")
        elif choice == 2:
            print(f"{n} in hexadecimal is {n:X}")
        else:
            print(f"{n} in Roman numerals is {roman(n)}")
    elif choice != 4:
        print("Invalid choice.")
print("Goodbye!")
