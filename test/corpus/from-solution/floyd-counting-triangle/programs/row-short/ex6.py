rows = int(input("Enter the amount of rows: "))
num = 1
total = 0

for i in range(rows):
    total = 0
    for j in range(i):
        print(num, end=" ")
        total += num
        num += 1
    print()

print("last row sum:", total)
