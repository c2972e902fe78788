n = int(input("size: "))
c = input("symbol: ")
for i in range(-n+1, n):
    amount = abs(i)+1
    #print(i, amount)
    print(" "*(n-amount), end="")
    for j in range(amount):
        print(c, end=" ")
    print()
