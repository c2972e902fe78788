n = int(input("Enter size: "))
while n < 1 or n > 9:
    print("Out of range!")
    n = int(input("Enter size: "))

print("\nRamp:")
for i in range(1, n+1):
    print(" "*(n-i) + "*"*i)

print("\nPyramid:")
for i in range(1, n+1):
    row = ""
    for j in range(i):
        row += chr(ord("A")+j)
    for j in range(i-2, -1, -1):
        row += chr(ord("A")+j)
    print(" "*(n-i) + row)

print("\nFrame:")
print("*"*n)
for i in range(n-2):
    print("*" + " "*(n-2) + "*")
print("*"*n)
