num = int(input("Enter size of hourglass: "))
char = input("Enter a character: ")

# top
for i in range(num, 0, -1):
    for j in range(num-i):
        print(" ", end="")
    for j in range(i):
        print(char, end=" ")
    print()

# bottom
for i in range(1, num+1):
    for j in range(num-i):
        print(" ", end="")
    for j in range(i):
        print(char, end=" ")
    print()
