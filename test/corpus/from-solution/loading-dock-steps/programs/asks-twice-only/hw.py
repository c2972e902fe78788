h = int(input("Enter the height: "))

if h < 1 or h > 10:
    print("Invalid height, must be 1-10")
    h = int(input("Enter the height: "))

for row in range(h):
    for col in range(h - row - 1):
        print(' ', end='')
    for col in range(row + 1):
        print('#', end='')
    print()
