def get_size():
    while True:
        try:
            size = int(input("What size table would you like (1 to 12)? "))
        except ValueError:
            print("Whole numbers only please.")
            continue
        if size < 1:
            print("That's too small.")
        elif size > 12:
            print("That's too big.")
        else:
            return size

print("Welcome to the times table maker!")
size = get_size()
print(f"\nHere is your {size} x {size} table:\n")
for row in range(1, size + 1):
    line = ""
    for col in range(1, size + 1):
        line += str(row * col).rjust(5)
    print(line)
print("\nHappy studying!")
