num = int(input("Number: "))
steps = 0
if num < 1:
    print("error, too low")
else:
    print(num, end=" ")
    while num != 1:
        if num % 2 == 0:
            num = num / 2
        else:
            num = num * 3 + 1
        steps = steps + 1
        print(num, end=" ")
    print()
    print("steps:", steps)
