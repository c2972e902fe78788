def collatz(n):
    seq = [n]
    while n > 1:
        if n % 2 == 0:
            n = n // 2
        else:
            n = n * 3 + 1
        seq.append(n)
    return seq

go = "y"
while go == "y":
    start = int(input("Give me a positive interger: "))
    while start <= 0:
        start = int(input("That isnt positive, try again: "))
    s = collatz(start)
    print(s)
    print("It took", len(s) - 1, "steps and the highest it got was", max(s))
    go = input("another one? y/n ")
