n = int(input("Enter a number: "))
if n <= 0:
    print("Invalid input")
else:
    count = 0
    print(n)
    while n != 1:
        if n % 2 == 0:
            n = n // 2
            print(n)
            count += 1
        else:
            n = 3*n + 1
            print(n)
            count += 1
    print("It took", count, "steps")
