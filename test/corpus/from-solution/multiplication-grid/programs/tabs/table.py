n = int(input("How big? "))
while n < 1 or n > 12:
    print("Invalid number!")
    n = int(input("Try again: "))
for i in range(1, n + 1):
    for j in range(1, n + 1):
        print(i * j, end="\t")
    print()
